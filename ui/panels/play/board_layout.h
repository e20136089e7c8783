#pragma once

#include "ui/panels/play/match.h"

#include <QFont>
#include <QRectF>

#include <optional>
#include <span>

namespace grundyscope {

/// Where everything stands on the board: a header, a row for each heap, and a footer.
/// A row holds the heap's size, its counters or bar, and if explained its value and binary digits.
/// Together they stand in the middle, as large as the rows allow. Counters are taken from the right.
/// Only starting sizes count, so nothing shifts until a heap splits.
class BoardLayout {
public:
    BoardLayout() = default;
    BoardLayout(std::span<const HeapRow> heaps, QSizeF size, const QFont& font, bool explains, bool isPresenting);

    void scrollTo(double offset) { scroll_ = offset; }
    double scrollRange() const;

    QRectF header() const { return {0, 0, size_.width(), headerHeight}; }
    QRectF footer() const { return {0, size_.height() - footerHeight, size_.width(), footerHeight}; }
    QRectF rows() const { return {header().bottomLeft(), footer().topRight()}; }
    QRectF row(std::size_t heap) const;
    std::optional<std::size_t> heapAt(QPointF point) const;

    /// The heaps first..end − 1 that can be seen.
    std::pair<std::size_t, std::size_t> visibleHeaps() const;

    /// Parts of a row. With no room for captions, that of the chosen heap stands in the footer, and each row has
    /// its name at the left.
    QRectF caption(std::size_t heap) const;
    QRectF nameCell(std::size_t heap) const;
    QRectF sizeCell(std::size_t heap) const;
    QRectF track(std::size_t heap) const;

    /// Spreads this many binary digits over the room that is kept for them.
    void setDigits(int digits) { digits_ = digits; }

    /// Parts of any band across the board: a track, the header or the footer.
    QRectF valueCell(const QRectF& band) const;
    QRectF digitCell(const QRectF& band, int bit) const;

    /// Where the explanation begins, or else the right margin.
    double playRight() const { return trackRight_; }

    /// Where a heap's buttons end. Long numbers make long captions, and push them to the margin.
    double buttonsRight() const;

    /// Rows give up their captions before any of them is scrolled out of sight, and sooner for large text or an
    /// audience.
    bool hasCaptions() const { return captionHeight_ > 0; }

    /// Too thin for large sizes, or for discs round the binary digits.
    bool hasThinRows() const { return rowHeight_ < 24; }

    static QString nameOf(std::size_t heap);

    /// The height at which this many heaps have their captions, and counters that are easy to hit.
    static double comfortableHeight(std::size_t heaps)
    {
        return headerHeight + footerHeight + 64.0 * static_cast<double>(heaps);
    }

    static bool hasLongNumbers(Heap heap) { return heap >= 1'000'000; }

    bool drawsBar(Heap startingSize) const { return startingSize > mostCounters_; }

    /// The width of one counter of a heap that started at this size.
    double pitch(Heap startingSize) const;

    const QFont& sizeFont() const { return sizeFont_; }

    static constexpr double margin = 18;

private:
    static constexpr double headerHeight = 62;
    static constexpr double footerHeight = 38;

    QSizeF size_;
    std::size_t heapCount_ = 0;
    double scroll_ = 0;
    double rowHeight_ = 1;
    double captionHeight_ = 0;
    double rowPadding_ = 0; ///< Above the caption and below the counters, in a row that they do not fill.
    double left_ = margin;
    double nameWidth_ = 0;
    double right_ = 0;
    double widestDigit_ = 1;
    double trackLeft_ = 0;
    double trackRight_ = 0;
    double valueWidth_ = 0;
    double digitsWidth_ = 0;
    int digits_ = 1;
    double counterPitch_ = 1;
    double trackWidth_ = 1;
    Heap largest_ = 1;
    Heap mostCounters_ = 0;
    QFont sizeFont_;
};

} // namespace grundyscope
