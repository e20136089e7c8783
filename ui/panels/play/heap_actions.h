#pragma once

#include <QAction>

namespace grundyscope {

class Document;
class HeapBoard;

/// The actions that resize, add and remove the board's chosen heap or give it a rule. Each is an undo step.
QList<QAction*> makeHeapActions(Document& document, HeapBoard& board);

/// The ready positions. Each brings its rule along, in one undo step.
QList<QAction*> makeReadyPositionActions(Document& document, QObject* parent);

} // namespace grundyscope
