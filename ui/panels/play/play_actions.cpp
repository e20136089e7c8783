#include "ui/panels/play/play_actions.h"

#include "ui/theme/icons.h"
#include "ui/widgets/actions.h"

namespace grundyscope {

QAction* makePlayAction(QObject* parent, const QString& name, const QString& text, const QString& tip,
                        const QList<QKeySequence>& keys, const QString& icon)
{
    QAction* action = makeAction(parent, name, text, tip);
    placeIn(Menu::Edit, action);
    action->setShortcuts(keys);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    action->setToolTip(tipWithShortcut(*action));
    action->setIconVisibleInMenu(false);
    if (!icon.isEmpty()) action->setIcon(themedIcon(icon));
    return action;
}

QToolButton* makePlayButton(QAction* action)
{
    auto* button = new QToolButton;
    button->setObjectName(action->objectName() + "Button");
    button->setDefaultAction(action);
    button->setToolButtonStyle(action->icon().isNull() ? Qt::ToolButtonTextOnly : Qt::ToolButtonTextBesideIcon);
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

} // namespace grundyscope
