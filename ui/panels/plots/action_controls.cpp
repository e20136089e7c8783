#include "ui/panels/plots/action_controls.h"

#include "ui/theme/icons.h"
#include "ui/widgets/actions.h"

#include <QCheckBox>
#include <QComboBox>
#include <QListView>
#include <QToolButton>

namespace grundyscope {

QComboBox* makeColoringBox(const QList<QAction*>& colorings)
{
    auto* box = new QComboBox;
    box->setObjectName("coloringBox");
    box->setAccessibleName(QObject::tr("Color"));
    box->setPlaceholderText(QObject::tr("by rule"));
    for (QAction* action : colorings) {
        const int index = box->count();
        box->addItem(action->iconText());
        box->setItemData(index, action->toolTip(), Qt::ToolTipRole);
        const auto follow = [box, action] {
            if (action->isChecked()) box->setToolTip(QObject::tr("The color of the dots. ") + action->toolTip());
        };
        QObject::connect(action, &QAction::toggled, box, follow);
        follow();
        const auto offer = [box, action, index] {
            static_cast<QListView*>(box->view())->setRowHidden(index, !action->isVisible());
        };
        QObject::connect(action, &QAction::visibleChanged, box, offer);
        offer();
    }
    QObject::connect(box, &QComboBox::activated, box, [colorings](int index) { colorings[index]->trigger(); });
    return box;
}

QCheckBox* makeCheckBox(const QString& text, QAction* action)
{
    auto* box = new QCheckBox(text);
    box->setToolTip(tipWithShortcut(*action));
    box->setChecked(action->isChecked());
    QObject::connect(box, &QCheckBox::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::toggled, box, &QCheckBox::setChecked);
    return box;
}

QToolButton* makeIconButton(QAction* action, const QString& icon)
{
    if (action->icon().isNull()) action->setIcon(themedIcon(icon));
    action->setIconVisibleInMenu(false);
    action->setToolTip(tipWithShortcut(*action));
    auto* button = new QToolButton;
    button->setObjectName(action->objectName() + "Button");
    button->setAccessibleName(action->iconText());
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    return button;
}

} // namespace grundyscope
