#include "ui/widgets/actions.h"

#include "ui/theme/icons.h"

#include <QWidget>

namespace grundyscope {

constexpr auto menuProperty = "menuPlace";

QAction* makeAction(QObject* parent, const QString& name, const QString& text, const QString& tip,
                    const QKeySequence& shortcut, const std::function<void()>& run)
{
    auto* action = new QAction(text, parent);
    action->setObjectName(name);
    action->setToolTip(tip);
    action->setStatusTip(tip);
    action->setShortcut(shortcut);
    if (run) QObject::connect(action, &QAction::triggered, parent, run);
    return action;
}

QAction* makeSeparator(QObject* parent)
{
    auto* separator = new QAction(parent);
    separator->setSeparator(true);
    return separator;
}

void offer(QWidget& panel, Menu menu, const QList<QAction*>& actions)
{
    for (QAction* action : actions) action->setProperty(menuProperty, static_cast<int>(menu));
    panel.addActions(actions);
}

Menu menuOf(const QAction* action)
{
    return static_cast<Menu>(action->property(menuProperty).toInt());
}

QAction* addMenuEntry(QWidget& panel, Menu menu, const QString& name, const QString& text, const QString& tip,
                      const QKeySequence& shortcut, const std::function<void()>& run)
{
    QAction* action = makeAction(&panel, name, text, tip, shortcut, run);
    offer(panel, menu, {action});
    return action;
}

QString tipWithShortcut(const QAction& action)
{
    const QString keys = action.shortcut().toString(QKeySequence::NativeText);
    return keys.isEmpty() || action.toolTip().contains(keys) ? action.toolTip() : action.toolTip() + " (" + keys + ")";
}

void giveButtonIcon(QAction* action, const QString& icon)
{
    if (!icon.isEmpty()) action->setIcon(themedIcon(icon));
    action->setIconVisibleInMenu(false);
    action->setToolTip(tipWithShortcut(*action));
}

void giveTwoIcons(QAction* action, const QString& unchecked, const QString& checked)
{
    action->setCheckable(true);
    action->setIcon(themedIcon(unchecked));
    action->setToolTip(tipWithShortcut(*action));
    QObject::connect(action, &QAction::toggled, action,
                     [=](bool isOn) { action->setIcon(themedIcon(isOn ? checked : unchecked)); });
}

} // namespace grundyscope
