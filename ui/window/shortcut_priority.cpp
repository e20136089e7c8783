#include "ui/window/shortcut_priority.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>

namespace grundyscope {
namespace {

bool hasOwnStep(const QObject* field, bool isUndo)
{
    if (qobject_cast<const QAbstractSpinBox*>(field)) field = field->findChild<QLineEdit*>();
    if (const auto* line = qobject_cast<const QLineEdit*>(field))
        return line->isModified() && (isUndo ? line->isUndoAvailable() : line->isRedoAvailable());
    if (const auto* editor = qobject_cast<const QPlainTextEdit*>(field))
        return isUndo ? editor->document()->isUndoAvailable() : editor->document()->isRedoAvailable();
    return false;
}

} // namespace

ShortcutPriority::ShortcutPriority(QWidget& window) : QObject(&window)
{
    qApp->installEventFilter(this);
}

bool ShortcutPriority::eventFilter(QObject* watched, QEvent* event)
{
    // A widget claims a key by accepting this event. A key that is no shortcut still reaches it afterwards.
    if (event->type() != QEvent::ShortcutOverride || !watched->isWidgetType()) return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (qobject_cast<QMenu*>(watched) && key.modifiers() == Qt::NoModifier && key.key() <= Qt::Key_Z) {
        event->accept();
        return true;
    }

    if (static_cast<QWidget*>(watched)->window() != parent()) return false;
    if (!key.modifiers().testFlag(Qt::ControlModifier) || key.key() < Qt::Key_A || key.key() > Qt::Key_Z) return false;

    switch (key.key()) {
    case Qt::Key_A:
    case Qt::Key_C:
    case Qt::Key_V:
    case Qt::Key_X: return false;
    case Qt::Key_Y:
    case Qt::Key_Z: return !hasOwnStep(watched, key.matches(QKeySequence::Undo));
    default: return true;
    }
}

} // namespace grundyscope
