#include "ui/panels/table/table_header.h"

#include "core/display/table/table_rows.h"
#include "ui/panels/table/cell_delegate.h"
#include "ui/theme/palette.h"

#include <QPainter>

namespace grundyscope {

TableHeader::TableHeader(QWidget* parent) : QHeaderView(Qt::Horizontal, parent)
{
    setSectionsClickable(true);
    setSectionResizeMode(QHeaderView::Fixed);
    setMinimumSectionSize(1);
}

QSize TableHeader::sizeHint() const
{
    return {length(), fontMetrics().height() + 7};
}

void TableHeader::paintSection(QPainter* painter, const QRect& rect, int column) const
{
    const Colors& colors = Colors::of(palette());
    const bool isEditable = boundOf(column).has_value();
    const int ruleHeight = isEditable ? 2 : 1;
    painter->fillRect(rect, blend(colors.grid, colors.ground, 0.8));
    painter->fillRect(rect.adjusted(0, rect.height() - ruleHeight, 0, 0),
                      isEditable ? colors.accent : blend(colors.faintText, colors.grid, 0.4));

    QFont bold = font();
    bold.setBold(isEditable);
    painter->setFont(bold);
    painter->setPen(isEditable ? colors.text : colors.faintText);
    const QString name = model()->headerData(column, Qt::Horizontal).toString();
    const int spare = rect.width() - QFontMetrics(bold).horizontalAdvance(name);
    painter->drawText(rect.adjusted(0, 0, -std::clamp(spare / 2, 0, CellDelegate::padding), -1),
                      Qt::AlignRight | Qt::AlignVCenter, name);
}

} // namespace grundyscope
