#include "ui/widgets/divider.h"

namespace grundyscope {

QWidget* makeDivider(Qt::Orientation orientation)
{
    auto* line = new QWidget;
    if (orientation == Qt::Horizontal)
        line->setFixedHeight(1);
    else
        line->setFixedWidth(1);
    line->setBackgroundRole(QPalette::Mid);
    line->setAutoFillBackground(true);
    return line;
}

} // namespace grundyscope
