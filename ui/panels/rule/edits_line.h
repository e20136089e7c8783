#pragma once

#include <QWidget>

namespace grundyscope {

class Document;

/// "12 edits · Clear", under the formulas that those edits override. It takes no room while there are none.
QWidget* makeEditsLine(Document& document);

} // namespace grundyscope
