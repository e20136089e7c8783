#pragma once

#include "ui/document/document.h"

namespace grundyscope {

/// The fields of ExportSettings, which go to the study as they change. `title` is that of a figure that is given none.
/// Plots also get their series, and their axes, which belong to the view.
QWidget* makeSettingsForm(Document& document, const QString& title, bool isOfPlots);

} // namespace grundyscope
