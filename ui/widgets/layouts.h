#pragma once

#include <QBoxLayout>
#include <QWidget>

namespace grundyscope {

/// A widget or a layout in a row or column. With a `stretch`, it takes that share of the spare room: {table, 1}.
struct LayoutPart {
    LayoutPart(QObject* widgetOrLayout, int share = 0, Qt::Alignment place = {})
        : object(widgetOrLayout), stretch(share), alignment(place)
    {}

    QObject* object;
    int stretch;
    Qt::Alignment alignment; ///< Of a widget. With none it fills its room.
    int gap = 0;             ///< See gapOf().
};

using LayoutParts = std::initializer_list<LayoutPart>;

/// Empty room that pushes its neighbours apart. {nullptr, 2} takes two shares of it.
inline const LayoutPart spareRoom{nullptr};

/// Empty room of a fixed length.
LayoutPart gapOf(int pixels);

/// As a spacing: that of the layout round it, or else the style's.
constexpr int usualSpacing = -1;

/// As margins: those that the style gives a dialog.
constexpr QMargins dialogMargins(-1, -1, -1, -1);

QBoxLayout* makeRow(LayoutParts parts, int spacing = usualSpacing, QMargins margins = {});
QBoxLayout* makeColumn(LayoutParts parts, int spacing = usualSpacing, QMargins margins = {});

/// A widget that only holds `layout`, so that its parts can be hidden together.
QWidget* makeHolder(QLayout* layout);

/// A line one pixel thick between two parts of a panel.
QWidget* makeDivider(Qt::Orientation orientation);

} // namespace grundyscope
