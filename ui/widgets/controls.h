#pragma once

#include <QPushButton>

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

} // namespace grundyscope
