#pragma once

#include <QWidget>

namespace grundyscope {

class Document;

/// Opens a dialog that asks whether one heap of the set-up has a rule of its own, and which. OK is an undo step.
void askForOwnRule(Document& document, std::size_t heap, QWidget* parent);

} // namespace grundyscope
