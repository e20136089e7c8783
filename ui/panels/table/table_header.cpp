#include "ui/panels/table/table_header.h"

#include "ui/panels/table/cell_delegate.h"
#include "ui/theme/palette.h"

#include <QPainter>

namespace grundyscope {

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
    QString name = model()->headerData(column, Qt::Horizontal).toString();
    if (column >= RuleColumnCount) name = QFontMetrics(bold).elidedText(name, Qt::ElideRight, rect.width() - 4);
    const int spare = rect.width() - QFontMetrics(bold).horizontalAdvance(name);
    painter->drawText(rect.adjusted(0, 0, -std::clamp(spare / 2, 0, CellDelegate::padding), -1),
                      Qt::AlignRight | Qt::AlignVCenter, name);
}

double TableHeader::fitColumns(int firstRow, int lastRow, int room, const QFont& cellFont)
{
    constexpr std::array<qsizetype, RuleColumnCount> fewestDigits{3, 3, 4, 5, 4};
    constexpr qsizetype fewestForLine = 7; // To show some of its formula.
    constexpr double smallestScale = 0.7;
    constexpr double gap = 9; // Between the digits of two columns, at the least.
    const double digitWidth = QFontMetricsF(cellFont).horizontalAdvance('0');

    std::vector<double> needs(model_.columnCount());
    double total = 0;
    for (int column = 0; column < model_.columnCount(); ++column) {
        if (isSectionHidden(column) == model_.hasColumn(column)) setSectionHidden(column, !model_.hasColumn(column));
        if (isSectionHidden(column)) continue;
        // Heaps set the width of the numbers that cannot pass them, so that it does not jump while scrolling.
        const bool isOfLine = column >= RuleColumnCount;
        const int widest = isOfLine || boundOf(column) ? column : HeapColumn;
        qsizetype digits = isOfLine ? fewestForLine : fewestDigits[column];
        for (int row = firstRow; row <= lastRow; ++row)
            digits = std::max(digits, model_.index(row, widest).data().toString().size());
        total += needs[column] = static_cast<double>(digits) * digitWidth;
    }

    const int columns = model_.columnCount() - hiddenSectionCount();
    const double stretch = std::max((room - gap * columns) / total, smallestScale);
    double edge = 0;
    for (int column = 0; column < model_.columnCount(); ++column) {
        if (isSectionHidden(column)) continue;
        const double next = edge + needs[column] * stretch + gap;
        resizeSection(column, qRound(next) - qRound(edge));
        edge = next;
    }
    return stretch;
}

} // namespace grundyscope
