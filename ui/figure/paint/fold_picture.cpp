#include "ui/figure/paint/fold_picture.h"

#include "core/base/whole_number.h"
#include "core/display/view/view_range.h"
#include "ui/figure/paint/canvas.h"
#include "ui/figure/paint/ink.h"
#include "ui/figure/paint/math_text.h"

#include <QFontMetricsF>
#include <QObject>
#include <QPainter>

#include <cmath>

namespace grundyscope {
namespace {

constexpr double foldBorder = 8;
constexpr double foldLine = 18; ///< A line of text.
constexpr double rowGap = 4;    ///< Between rows that follow each other.
constexpr double widestCell = 64;
constexpr double leastRowHeight = 44;
constexpr double mostRowHeight = 150;

/// A longer row would be a smear that matches any other, so only some of its columns are shown.
constexpr Heap longestWholeRow = 1000;
constexpr Heap columnsOfLongRow = 150;

/// The least of 1, 2, 5, 10, 20, … that is `least` or more.
Heap roundStepFrom(double least)
{
    for (Heap power = 1;; power *= 10)
        for (const Heap step : {power, 2 * power, 5 * power})
            if (static_cast<double>(step) >= least) return step;
}

QString signedTextOf(Nimber number)
{
    return (number < 0 ? "−" : "+") + textOf(std::abs(number));
}

/// Where what follows it begins.
double endOf(const Caption& words)
{
    return words.rect.bottom() + (words.text.isEmpty() ? 0 : rowGap);
}

} // namespace

FoldPicture::FoldPicture(const FoldSpec& spec, const Medium& medium)
    : fold_(spec.fold), selected_(spec.selected), colors_(medium.colors)
{
    const HeapRange range = rangeWithin(spec.range, fold_.lastHeap, fold_.terms->indices());
    chooseColumns();
    QString words = spec.showsLegend ? fold_.caption(range) + ' ' : QString();
    if (std::ssize(columns_) < fold_.period.length)
        words += QObject::tr("Only %1 columns are drawn, evenly spread.").arg(columns_.size());
    addWords(printable(spec.title), Caption::Style::Title, medium.size.width() - 2 * foldBorder);
    addWords(words.trimmed(), Caption::Style::Plain, medium.size.width() - 2 * foldBorder);
    addRows(range, endOf(words_.back()) + foldLine + rowGap, medium.size.height() - foldBorder);
    fitColumns(medium.size.width());
}

void FoldPicture::chooseColumns()
{
    const Heap length = fold_.period.length;
    const Heap count = length <= longestWholeRow ? length : columnsOfLongRow;
    const double step = static_cast<double>(length - 1) / static_cast<double>(std::max<Heap>(count - 1, 1));
    for (Heap index = 0; index < count; ++index) columns_.push_back(std::llround(step * static_cast<double>(index)));
    if (!selected_) return;
    const Heap own = *selected_ - fold_.firstHeapOf(fold_.rowOf(*selected_));
    *std::ranges::lower_bound(columns_, own) = own;
}

/// Up to three lines, but mathematics stays on one.
void FoldPicture::addWords(const QString& text, Caption::Style style, double width)
{
    QRectF box(foldBorder, words_.empty() ? foldBorder / 2 : endOf(words_.back()), width, 3 * foldLine);
    const int flags = text == asPlainText(text) ? Qt::TextWordWrap : Qt::TextSingleLine;
    const double height = QFontMetricsF(fontOf(style)).boundingRect(box, flags, asPlainText(text)).height();
    box.setHeight(text.isEmpty() ? 0 : std::min(height, box.height()));
    words_.push_back(flags == Qt::TextWordWrap ? Caption{box, text, style, {}, flags} : lineWithin(box, text, style));
}

void FoldPicture::addRows(HeapRange range, double top, double bottom)
{
    const Heap most = std::clamp<Heap>(std::llround((bottom - top - 2 * foldLine) / (leastRowHeight + rowGap)), 4, 12);
    std::vector<Heap> numbers = fold_.rowsToShow(range, most);
    if (selected_ && range.contains(*selected_)) {
        const Heap own = fold_.rowOf(*selected_);
        if (!std::ranges::binary_search(numbers, own)) numbers.insert(std::ranges::upper_bound(numbers, own), own);
    }

    // A line of words stands where rows are left out, and where the period starts.
    const auto roomBefore = [&](std::size_t index) {
        if (index == 0) return 0.0;
        return numbers[index] > numbers[index - 1] + 1 || numbers[index] == 0 ? foldLine + rowGap : rowGap;
    };
    double free = bottom - top;
    for (std::size_t index = 0; index < numbers.size(); ++index) free -= roomBefore(index);
    rowHeight_ = std::clamp(std::floor(free / static_cast<double>(numbers.size())), 4.0, mostRowHeight);

    for (std::size_t index = 0; index < numbers.size(); ++index) {
        Row row{numbers[index], std::round(top + roomBefore(index))};
        top = row.top + rowHeight_;
        const Heap start = fold_.firstHeapOf(row.number);
        for (const Heap column : columns_) {
            const Heap heap = start + column;
            if (!range.contains(heap)) continue;
            row.cells.push_back({heap, fold_.terms->at(heap), fold_.levelOf(heap), fold_.breaksPattern(heap)});
            const auto level = static_cast<double>(row.cells.back().level);
            // Large values before the period would flatten its pattern.
            if (!row.cells.back().breaksPattern) levels_.add({level, level});
        }
        rows_.push_back(std::move(row));
    }
}

void FoldPicture::fitColumns(double width)
{
    const Row& last = rows_.back();
    const Nimber farthest = std::max(last.number, -rows_.front().number) * fold_.period.saltus;
    const double left = 2 * foldBorder + textWidth(textOf(fold_.firstHeapOf(last.number + 1)));
    const double right = 2 * foldBorder + (fold_.period.saltus == 0 ? 0 : textWidth(signedTextOf(farthest)));

    const auto columns = static_cast<double>(columns_.size());
    const double room = std::max(1.0, width - left - right);
    cellWidth_ = std::min(room / columns, widestCell);
    left_ = left + (room - cellWidth_ * columns) / 2;

    Term largest = 0;
    for (const Row& row : rows_)
        for (const Cell& cell : row.cells) largest = std::max(largest, cell.value);
    writesValues_ = textWidth(textOf(largest)) + 3 <= cellWidth_ && rowHeight_ >= 2 * foldLine;
}

QRectF FoldPicture::boxOf(const Row& row, Heap heap) const
{
    const auto column = std::ranges::lower_bound(columns_, heap - fold_.firstHeapOf(row.number));
    return {left_ + cellWidth_ * static_cast<double>(column - columns_.begin()), row.top, cellWidth_, rowHeight_};
}

std::optional<Heap> FoldPicture::heapAt(QPointF point) const
{
    for (const Row& row : rows_)
        for (const Cell& cell : row.cells)
            if (boxOf(row, cell.heap).contains(point)) return cell.heap;
    return std::nullopt;
}

std::optional<QRectF> FoldPicture::cellOf(Heap heap) const
{
    for (const Row& row : rows_)
        if (std::ranges::binary_search(row.cells, heap, {}, &Cell::heap)) return boxOf(row, heap);
    return std::nullopt;
}

void FoldPicture::paint(QPainter& painter) const
{
    for (const Caption& words : words_) paintCaption(painter, words, *colors_);
    paintColumnTitles(painter);
    painter.setFont(fontOf(Caption::Style::Plain));
    for (const Row& row : rows_) {
        paintMargins(painter, row);
        paintCells(painter, row);
    }
    if (const auto box = selected_ ? cellOf(*selected_) : std::nullopt) {
        painter.setPen(QPen(colors_->text, 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(box->adjusted(-1, -1, 1, 1), 3, 3);
    }
}

void FoldPicture::paintColumnTitles(QPainter& painter) const
{
    const auto write = [&](double left, double width, const QString& text, Caption::Style style, int alignment) {
        const QRectF box(left, rows_.front().top - foldLine, width, foldLine);
        paintCaption(painter, {box, text, style, {}, alignment | Qt::AlignVCenter}, *colors_);
    };
    const double room = textWidth(signedTextOf(columns_.back())) + foldBorder;
    const double heapWidth =
        cellWidth_ * static_cast<double>(columns_.size() - 1) / static_cast<double>(std::max<Heap>(columns_.back(), 1));
    const Heap step = columns_.size() == 1 ? 1 : roundStepFrom(room / heapWidth);
    for (Heap column = 0; column <= columns_.back(); column += step) {
        const double x = left_ + cellWidth_ / 2 + heapWidth * static_cast<double>(column);
        if (x + room / 2 <= words_.back().rect.right() + 1.5 * foldBorder)
            write(x - room / 2, room, signedTextOf(column), Caption::Style::Faint, Qt::AlignHCenter);
    }
    write(0, left_ - 1.5 * foldBorder, "n", Caption::Style::Variable, Qt::AlignRight);
}

void FoldPicture::paintMargins(QPainter& painter, const Row& row) const
{
    const auto write = [&](double left, double right, int alignment, const QString& text) {
        painter.drawText(QRectF(left, row.top, right - left, rowHeight_),
                         alignment | Qt::AlignVCenter | Qt::TextDontClip, text);
    };
    const double left = left_, right = left_ + cellWidth_ * static_cast<double>(columns_.size());
    painter.setPen(blend(colors_->text, colors_->ground, 0.8));
    if (!row.cells.empty()) {
        const Heap first = row.cells.front().heap;
        write(0, boxOf(row, first).left() - foldBorder, Qt::AlignRight,
              first == fold_.firstHeapOf(row.number) ? textOf(first) : QString("%1 →").arg(textOf(first)));
    }
    painter.setPen(colors_->faintText);
    if (fold_.period.saltus != 0 && row.number > 0)
        write(right + foldBorder, right + widestCell, Qt::AlignLeft, signedTextOf(row.number * fold_.period.saltus));

    if (&row == rows_.data()) return;
    const Heap skipped = row.number - (&row - 1)->number - 1;
    if (skipped == 0 && row.number != 0) return;
    const QString words = skipped == 0 ? QObject::tr("the period starts; above, ringed values differ")
                                       : QString::fromStdString(counted(skipped, "more row"));
    const QRectF line(left, row.top - foldLine - rowGap, right - left, foldLine + rowGap);
    painter.drawText(line, Qt::AlignCenter | Qt::TextDontClip, words);
    const double reach = (line.width() - textWidth(words)) / 2 - foldBorder, y = line.center().y();
    painter.setPen(
        QPen(blend(colors_->faintText, colors_->ground, 0.6), 1, skipped == 0 ? Qt::SolidLine : Qt::DotLine));
    if (reach > 0) painter.drawLines({QLineF(left, y, left + reach, y), QLineF(right - reach, y, right, y)});
}

void FoldPicture::paintCells(QPainter& painter, const Row& row) const
{
    const double diameter = std::clamp(cellWidth_ * 0.7, 2.0, 6.5);
    const double span = levels_.most - levels_.least;
    const double margin = diameter / 2 + 3, foot = writesValues_ ? foldLine - 4 : 0;
    const bool isTiled = cellWidth_ >= 3;
    const double seam = cellWidth_ >= 12 ? 0.5 : 0;
    MarkSet dots{{}, colors_->accent, Mark::Disc, diameter};
    MarkSet breaks{{}, colors_->warning, cellWidth_ >= 5 ? Mark::Ring : Mark::Disc, diameter + 2, 1.4};

    // Without antialiasing, tiles meet with no pale line between them.
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (!isTiled && !row.cells.empty())
        painter.fillRect(boxOf(row, row.cells.front().heap) | boxOf(row, row.cells.back().heap),
                         blend(colors_->accent, colors_->ground, 0.06));
    painter.setPen(colors_->text);
    for (const Cell& cell : row.cells) {
        const QRectF box = boxOf(row, cell.heap);
        const double height =
            span > 0 ? std::clamp((static_cast<double>(cell.level) - levels_.least) / span, 0.0, 1.0) : 0.5;
        const QColor tile = cell.breaksPattern ? blend(colors_->warning, colors_->ground, 0.14)
                                               : blend(colors_->accent, colors_->ground, std::lerp(0.05, 0.32, height));
        if (isTiled) painter.fillRect(box.adjusted(seam, 0, -seam, 0), tile);
        if (writesValues_)
            painter.drawText(box.adjusted(0, 0, 0, -1), Qt::AlignHCenter | Qt::AlignBottom, textOf(cell.value));
        (cell.breaksPattern ? breaks : dots)
            .centres.emplace_back(box.center().x(),
                                  std::lerp(box.bottom() - foot - margin, box.top() + margin, height));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    paintMarks(painter, dots);
    paintMarks(painter, breaks);
}

} // namespace grundyscope
