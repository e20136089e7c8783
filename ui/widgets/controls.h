#pragma once

#include <QPushButton>

class QAbstractItemModel;
class QLabel;
class QListWidget;
class QTableView;
class QToolButton;

namespace grundyscope {

/// Gives a widget its object name, the name by which a screen reader calls it, and its tooltip. Returns it.
template <class Widget>
Widget* named(Widget* widget, const QString& name, const QString& spokenName = {}, const QString& tip = {})
{
    widget->setObjectName(name);
    if (!spokenName.isEmpty()) widget->setAccessibleName(spokenName);
    if (!tip.isEmpty()) widget->setToolTip(tip);
    return widget;
}

/// A button that leaves the keyboard where it is when it is clicked. One that hid would else drop the focus into the
/// next control, and the table would select a heap.
template <class Click>
QPushButton* makeQuietButton(const QString& name, const QString& text, const QString& tip, Click click)
{
    QPushButton* button = named(new QPushButton(text), name, {}, tip);
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(button, &QPushButton::clicked, button, click);
    return button;
}

/// A button that stands for `action`, and is named after it.
QToolButton* makeButtonFor(QAction* action);

/// The same, with a frame only under the pointer.
QToolButton* makeFlatButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);

/// Names `label`, and makes it plain, wrapped text that can be selected. Returns it.
QLabel* asProseLabel(QLabel* label, const QString& name);

/// A frameless list down the side of a dialog.
QListWidget* makeSideList(const QString& name, const QString& spokenName);

/// A table to read, in striped rows that are `padding` higher than their text.
QTableView* makeStripedTable(const QString& name, const QString& spokenName, QAbstractItemModel* model, int padding);

void fillBackground(QWidget& widget, QPalette::ColorRole role);

} // namespace grundyscope
