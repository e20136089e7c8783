#include "ui/window/undo_actions.h"

#include "ui/document/document.h"
#include "ui/theme/icons.h"
#include "ui/widgets/actions.h"

#include <QWidget>

namespace grundyscope {
namespace {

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
    placeOnToolBar(ToolSlot::Undo, undo_);
    placeOnToolBar(ToolSlot::Redo, redo_);
    undo_->setIcon(themedIcon("arrow-counterclockwise"));
    redo_->setIcon(themedIcon("arrow-clockwise"));
    redo_->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});

    connect(undo_, &QAction::triggered, this, [this] {
        document_.typing().flush();
        document_.undoStack().undo();
        showSteps();
    });
    connect(redo_, &QAction::triggered, &document, [&document] {
        document.typing().flush();
        document.undoStack().redo();
    });
    connect(&document.undoStack(), &QUndoStack::indexChanged, this, &UndoActions::showSteps);
    connect(&document.typing(), &Typing::queued, this, [this] { undo_->setEnabled(true); });
    showSteps();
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
