#include "ui/window/shortcut_priority.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QPlainTextEdit>

namespace grundyscope {
namespace {

/// A menu passes a letter that it has no use for on to the bar.
bool isMenu(const QObject* object)
{
    return qobject_cast<const QMenu*>(object) != nullptr || qobject_cast<const QMenuBar*>(object) != nullptr;
}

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
    connect(qApp, &QApplication::focusChanged, this, [this, &window](QWidget*, QWidget* now) {
        if (now && now->window() == &window) now->installEventFilter(this);
    });
    for (QWidget* widget : window.findChildren<QWidget*>())
        if (isMenu(widget)) widget->installEventFilter(this);
}

bool ShortcutPriority::eventFilter(QObject* watched, QEvent* event)
{
    // A widget claims a key by accepting this event. A key that is no shortcut still reaches it afterwards.
    if (event->type() != QEvent::ShortcutOverride) return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (isMenu(watched) && key.modifiers() == Qt::NoModifier && key.key() <= Qt::Key_Z) {
        event->accept();
        return true;
    }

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
