#pragma once

#include <QMenu>

/// The actions of a menu bar, toolbar or panel, with those of its submenus.
inline QList<QAction*> entriesOf(const QWidget& menu)
{
    QList<QAction*> entries;
    for (QAction* action : menu.actions()) {
        if (const QMenu* submenu = action->menu())
            entries += entriesOf(*submenu);
        else if (!action->isSeparator())
            entries += action;
    }
    return entries;
}
