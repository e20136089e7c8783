#include "ui/panels/play/board_layout.h"

#include "ui/figure/scene/scene.h"
#include "ui/theme/text_size.h"

#include <QFontMetricsF>
#include <QObject>

#include <algorithm>
#include <bit>
#include <cmath>

namespace grundyscope {

BoardLayout::BoardLayout(std::span<const HeapRow> heaps, QSizeF size, const QFont& font, bool explains,
                         bool isPresenting)
    : size_(size), heapCount_(heaps.size())
{
    for (const HeapRow& heap : heaps) largest_ = std::max(largest_, heap.start);
    const double fittingHeight = rows().height() / static_cast<double>(std::max<std::size_t>(1, heapCount_));
    rowHeight_ = std::clamp(std::floor(fittingHeight), 16.0, 170.0);
    captionHeight_ = rowHeight_ >= (isPresenting ? 110 : 48 * textScale()) ? 20 : 0;
    // Larger text leaves the board less room. Counters that filled it already could only shrink.
    const double tallestCounter =
        std::min(rowHeight_ - captionHeight_ - (hasCaptions() ? 8 : 4), isPresenting ? rowHeight_ : 64);
    rowPadding_ = std::floor(std::max(0.0, rowHeight_ - captionHeight_ - tallestCounter - 16) / 2);
    widestDigit_ = std::clamp(0.75 * tallestCounter, 32.0, 64.0);

    const bool hasShortNumbers = !hasLongNumbers(largest_);
    const bool hasLargeSizes = hasShortNumbers && !hasThinRows();
    sizeFont_ = scaledFont(font, hasLargeSizes ? std::clamp(tallestCounter / 28, 1.15, 2.3) : 0.92,
                           hasShortNumbers ? QFont::DemiBold : QFont::Normal);
    const QFontMetricsF metrics(sizeFont_);
    const QString widest = textOf(largest_).replace(0, 1, '0');
    const double numberWidth = metrics.horizontalAdvance(widest) + 4;
    if (!hasCaptions()) nameWidth_ = QFontMetricsF(font).horizontalAdvance(nameOf(heapCount_) + "W") + 4;
    trackLeft_ = margin + nameWidth_ + std::max(numberWidth, 22.0) + 12;
    trackRight_ = right_ = size.width() - margin;

    if (explains) {
        // Few values have more digits than their heap. Those that do share this room.
        const auto digits = static_cast<double>(std::max<std::uint64_t>(3, std::bit_width<std::uint64_t>(largest_)));
        digitsWidth_ = std::min(digits * widestDigit_, (digits > 16 ? 0.42 : 0.32) * size.width());
        valueWidth_ = largest_ < 1000 ? 2 * numberWidth + 50 : numberWidth + 16;
        trackRight_ -= digitsWidth_ + valueWidth_;
    }

    constexpr double leastPitch = 12;
    trackWidth_ = std::max(leastPitch, trackRight_ - trackLeft_);
    mostCounters_ = static_cast<Heap>(trackWidth_ / leastPitch);
    // Bars have a scale of their own, so a little crowding is better than a mix of the two.
    if (largest_ <= mostCounters_ * 3 / 2) mostCounters_ = std::max(mostCounters_, largest_);
    Heap mostDrawn = 1;
    for (const HeapRow& heap : heaps)
        if (!drawsBar(heap.start)) mostDrawn = std::max(mostDrawn, heap.start);
    counterPitch_ = std::min(trackWidth_ / static_cast<double>(mostDrawn), tallestCounter);
    if (drawsBar(largest_)) return;

    const double roomForCaptions = hasCaptions() ? 250 : 0;
    const double spare = trackWidth_ - std::max(counterPitch_ * static_cast<double>(mostDrawn), roomForCaptions);
    const double inset = std::floor(std::max(0.0, spare) / 2);
    left_ += inset;
    trackLeft_ += inset;
    trackRight_ -= inset;
    right_ -= inset;
}

double BoardLayout::buttonsRight() const
{
    constexpr double roomForButtons = 110;
    const double edge = size_.width() - margin;
    return hasLongNumbers(largest_) || edge - right_ > roomForButtons ? edge : trackRight_;
}

double BoardLayout::pitch(Heap startingSize) const
{
    if (!drawsBar(startingSize)) return counterPitch_;

    // Bars share one scale, but none starts too short to point at.
    constexpr double leastShare = 0.2;
    return trackWidth_ * std::max(1 / static_cast<double>(largest_), leastShare / static_cast<double>(startingSize));
}

double BoardLayout::scrollRange() const
{
    return std::max(0.0, static_cast<double>(heapCount_) * rowHeight_ - rows().height());
}

QRectF BoardLayout::row(std::size_t heap) const
{
    return {0, headerHeight + static_cast<double>(heap) * rowHeight_ - scroll_, size_.width(), rowHeight_};
}

std::optional<std::size_t> BoardLayout::heapAt(QPointF point) const
{
    if (!rows().contains(point)) return std::nullopt;
    const auto heap = static_cast<std::size_t>((point.y() - headerHeight + scroll_) / rowHeight_);
    return heap < heapCount_ ? std::optional(heap) : std::nullopt;
}

std::pair<std::size_t, std::size_t> BoardLayout::visibleHeaps() const
{
    const auto end = static_cast<std::size_t>(std::ceil((scroll_ + std::max(0.0, rows().height())) / rowHeight_));
    return {static_cast<std::size_t>(scroll_ / rowHeight_), std::min(end, heapCount_)};
}

QRectF BoardLayout::caption(std::size_t heap) const
{
    if (!hasCaptions()) return {margin, footer().top() + 2, trackRight_ - margin, footerHeight - 4};
    return {left_, row(heap).top() + rowPadding_ + 2, size_.width() - margin - left_, captionHeight_ - 2};
}

QString BoardLayout::nameOf(std::size_t heap)
{
    return QObject::tr("Heap %1").arg(nameOfHeap(heap));
}

QRectF BoardLayout::nameCell(std::size_t heap) const
{
    return {left_, track(heap).top(), nameWidth_, track(heap).height()};
}

QRectF BoardLayout::sizeCell(std::size_t heap) const
{
    return {QPointF(left_ + nameWidth_, track(heap).top()), track(heap).bottomLeft()};
}

QRectF BoardLayout::track(std::size_t heap) const
{
    return {trackLeft_, row(heap).top() + rowPadding_ + captionHeight_, std::max(0.0, trackRight_ - trackLeft_),
            rowHeight_ - 2 * rowPadding_ - captionHeight_ - 4};
}

QRectF BoardLayout::valueCell(const QRectF& band) const
{
    return {digitCell(band, digits_ - 1).left() - valueWidth_, band.top(), valueWidth_ - 14, band.height()};
}

QRectF BoardLayout::digitCell(const QRectF& band, int bit) const
{
    const double width = std::min(widestDigit_, digitsWidth_ / digits_);
    return {right_ - (bit + 1) * width, band.top(), width, band.height()};
}

} // namespace grundyscope
