#include "ui/widgets/controls.h"

#include "ui/theme/text_size.h"

#include <QAction>
#include <QHeaderView>
#include <QLabel>
#include <QListWidget>
#include <QTableView>
#include <QToolButton>

namespace grundyscope {

QToolButton* makeButtonFor(QAction* action)
{
    QToolButton* button = named(new QToolButton, action->objectName() + "Button", action->iconText());
    button->setDefaultAction(action);
    return button;
}

QToolButton* makeFlatButton(QAction* action, Qt::ToolButtonStyle style)
{
    QToolButton* button = makeButtonFor(action);
    button->setToolButtonStyle(style);
    button->setAutoRaise(true);
    return button;
}

QLabel* asProseLabel(QLabel* label, const QString& name)
{
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setMinimumWidth(1); // A long word must not widen the panel.
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return named(label, name);
}

QListWidget* makeSideList(const QString& name, const QString& spokenName)
{
    QListWidget* list = named(new QListWidget, name, spokenName);
    list->setFrameShape(QFrame::NoFrame);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->viewport()->setAutoFillBackground(false);
    return list;
}

QTableView* makeStripedTable(const QString& name, const QString& spokenName, QAbstractItemModel* model, int padding)
{
    QTableView* table = named(new QTableView, name, spokenName);
    table->setModel(model);
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->setAlternatingRowColors(true);
    table->setTabKeyNavigation(false);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->verticalHeader()->hide();
    table->horizontalHeader()->setStretchLastSection(true);
    table->horizontalHeader()->setHighlightSections(false);
    followTextSize(*table,
                   [=] { table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + padding); });
    return table;
}

void fillBackground(QWidget& widget, QPalette::ColorRole role)
{
    widget.setBackgroundRole(role);
    widget.setAutoFillBackground(true);
}

} // namespace grundyscope
