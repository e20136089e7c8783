#pragma once

#include <QAction>

#include <functional>

namespace grundyscope {

class Document;
class HeapBoard;

/// Adds an action of the Play tab to `owner`, for the Edit menu. Its keys work only while the focus is within the tab.
QAction* addPlayAction(QWidget& owner, const QString& name, const QString& text, const QString& tip,
                       const QList<QKeySequence>& keys, const QString& icon, const std::function<void()>& perform);

/// Adds those that resize, add and remove the board's chosen heap or give it a rule. Each is an undo step.
void addHeapActions(HeapBoard& board, Document& document);

} // namespace grundyscope
