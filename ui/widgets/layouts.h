#pragma once

#include <QBoxLayout>
#include <QWidget>

namespace grundyscope {

/// A widget or a layout in a row or column. With a `stretch`, it takes that share of the spare room: {table, 1}.
struct LayoutPart {
    LayoutPart(QObject* widgetOrLayout, int share = 0) : object(widgetOrLayout), stretch(share) {}

    QObject* object;
    int stretch;
};

using LayoutParts = std::initializer_list<LayoutPart>;

/// Empty room that pushes its neighbours apart.
inline const LayoutPart spareRoom{nullptr};

/// As a spacing: that of the layout round it, or else the style's.
constexpr int usualSpacing = -1;

QBoxLayout* makeRow(LayoutParts parts, int spacing = usualSpacing, QMargins margins = {});
QBoxLayout* makeColumn(LayoutParts parts, int spacing = usualSpacing, QMargins margins = {});

/// A widget that only holds `layout`, so that its parts can be hidden together.
QWidget* makeHolder(QLayout* layout);

} // namespace grundyscope
