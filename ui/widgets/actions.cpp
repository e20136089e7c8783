#include "ui/widgets/actions.h"

namespace grundyscope {
namespace {

constexpr auto menuProperty = "menuPlace";
constexpr auto toolSlotProperty = "toolSlot";

} // namespace

QAction* makeAction(QObject* parent, const QString& name, const QString& text, const QString& tip,
                    const QKeySequence& shortcut)
{
    auto* action = new QAction(text, parent);
    action->setObjectName(name);
    action->setToolTip(tip);
    action->setStatusTip(tip);
    action->setShortcut(shortcut);
    return action;
}

QAction* makeSeparator(QObject* parent)
{
    auto* separator = new QAction(parent);
    separator->setSeparator(true);
    return separator;
}

void placeIn(Menu menu, QAction* action)
{
    action->setProperty(menuProperty, static_cast<int>(menu));
}

Menu menuOf(const QAction* action)
{
    return static_cast<Menu>(action->property(menuProperty).toInt());
}

void placeOnToolBar(ToolSlot slot, QAction* action)
{
    action->setProperty(toolSlotProperty, static_cast<int>(slot));
}

ToolSlot toolSlotOf(const QAction* action)
{
    return static_cast<ToolSlot>(action->property(toolSlotProperty).toInt());
}

QString tipWithShortcut(const QAction& action)
{
    const QString keys = action.shortcut().toString(QKeySequence::NativeText);
    return keys.isEmpty() || action.toolTip().contains(keys) ? action.toolTip() : action.toolTip() + " (" + keys + ")";
}

} // namespace grundyscope
