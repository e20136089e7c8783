#include "ui/widgets/layouts.h"

namespace grundyscope {
namespace {

QBoxLayout* filledWith(QBoxLayout* box, LayoutParts parts, int spacing, QMargins margins)
{
    box->setContentsMargins(margins);
    box->setSpacing(spacing);
    for (const auto& [object, stretch] : parts) {
        if (auto* widget = qobject_cast<QWidget*>(object)) box->addWidget(widget, stretch);
        if (auto* layout = qobject_cast<QLayout*>(object)) box->addLayout(layout, stretch);
        if (object == nullptr) box->addStretch(stretch);
    }
    return box;
}

} // namespace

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

} // namespace grundyscope
