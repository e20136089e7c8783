#pragma once

#include "ui/document/document.h"

namespace grundyscope {

/// The fields of ExportSettings, which go to the study as they change. `title` is that of a figure that is given none.
QWidget* makeSettingsForm(Document& document, const QString& title, bool offersSeries);

/// Which axes are logarithmic, and how far the value axis goes. They belong to the view.
QWidget* makeAxesForm(Document& document);

} // namespace grundyscope
