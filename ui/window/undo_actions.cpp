#include "ui/window/undo_actions.h"

#include "ui/document/document.h"
#include "ui/panels/widgets/actions.h"
#include "ui/panels/widgets/icons.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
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

QString stepText(const QString& verb, QString step)
{
    return step.isEmpty() ? verb : verb + " " + step.replace("&", "&&");
}

} // namespace

UndoActions::UndoActions(Document& document, QWidget& window)
    : QObject(&window),
      document_(document),
      undo_(makeAction(this, "undo", {}, tr("Undo the last change to the inputs"), QKeySequence::Undo)),
      redo_(makeAction(this, "redo", {}, tr("Redo the change that was undone")))
{
    undo_->setIcon(themedIcon("arrow-counterclockwise"));
    redo_->setIcon(themedIcon("arrow-clockwise"));
    redo_->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});

    connect(undo_, &QAction::triggered, &document, [&document] {
        document.flushTyping();
        document.undoStack().undo();
    });
    connect(redo_, &QAction::triggered, &document, [&document] {
        document.flushTyping();
        document.undoStack().redo();
    });
    connect(&document.undoStack(), &QUndoStack::indexChanged, this, &UndoActions::showSteps);
    connect(qApp, &QApplication::focusChanged, this, [this, &window](QWidget* old, QWidget* now) {
        if (old) old->removeEventFilter(this);
        if (now && now->window() == &window) now->installEventFilter(this);
    });
    showSteps();
}

bool UndoActions::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride) return false;
    const QKeySequence keys(static_cast<QKeyEvent*>(event)->keyCombination());
    const bool isUndo = undo_->shortcuts().contains(keys);
    return (isUndo || redo_->shortcuts().contains(keys)) && !hasOwnStep(watched, isUndo);
}

void UndoActions::showSteps()
{
    const QUndoStack& stack = document_.undoStack();
    undo_->setEnabled(stack.canUndo());
    redo_->setEnabled(stack.canRedo());
    undo_->setText(stepText(tr("&Undo"), stack.undoText()));
    redo_->setText(stepText(tr("&Redo"), stack.redoText()));
}

} // namespace grundyscope
