#include "ui/widgets/layouts.h"

#include "ui/widgets/controls.h"

namespace grundyscope {
namespace {

QBoxLayout* filledWith(QBoxLayout* box, LayoutParts parts, int spacing, QMargins margins)
{
    box->setContentsMargins(margins);
    box->setSpacing(spacing);
    for (const auto& [object, stretch, alignment, gap] : parts) {
        if (auto* widget = qobject_cast<QWidget*>(object)) box->addWidget(widget, stretch, alignment);
        if (auto* layout = qobject_cast<QLayout*>(object)) box->addLayout(layout, stretch);
        if (object == nullptr) gap > 0 ? box->addSpacing(gap) : box->addStretch(stretch);
    }
    return box;
}

} // namespace

LayoutPart gapOf(int pixels)
{
    LayoutPart part = spareRoom;
    part.gap = pixels;
    return part;
}

QBoxLayout* makeRow(LayoutParts parts, int spacing, QMargins margins)
{
    return filledWith(new QHBoxLayout, parts, spacing, margins);
}

QBoxLayout* makeColumn(LayoutParts parts, int spacing, QMargins margins)
{
    return filledWith(new QVBoxLayout, parts, spacing, margins);
}

QWidget* makeHolder(QLayout* layout)
{
    auto* holder = new QWidget;
    holder->setLayout(layout);
    return holder;
}

QWidget* makeDivider(Qt::Orientation orientation)
{
    auto* line = new QWidget;
    orientation == Qt::Horizontal ? line->setFixedHeight(1) : line->setFixedWidth(1);
    fillBackground(*line, QPalette::Mid);
    return line;
}

} // namespace grundyscope
