#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <optional>

namespace grundyscope {

/// An order for the cells of a grid in which the whole of it is soon covered roughly. The first pass visits one corner.
/// Each later one halves the stride, and visits the cells whose two indices are multiples of it, but for those visited
/// before. So a cell that still waits can borrow from the one that its indices round down to.
class CoarseToFine {
public:
    /// One pass over the cells of a grid that are numbered row by row.
    CoarseToFine(std::size_t rows, std::size_t columns, std::size_t stride)
        : rows_(rows), columns_(columns), stride_(stride)
    {}

    /// The stride of the first pass. That of the last is 1.
    static std::size_t widestStride(std::size_t rows, std::size_t columns)
    {
        return std::bit_ceil(std::max(rows, columns));
    }

    std::size_t steps() const { return multiplesBelow(rows_) * multiplesBelow(columns_); }

    /// The cell of a step, or none if an earlier pass has it.
    std::optional<std::size_t> cellAt(std::size_t step) const
    {
        const std::size_t row = step / multiplesBelow(columns_);
        const std::size_t column = step % multiplesBelow(columns_);
        if (row % 2 == 0 && column % 2 == 0 && stride_ < widestStride(rows_, columns_)) return std::nullopt;
        return (row * columns_ + column) * stride_;
    }

private:
    std::size_t multiplesBelow(std::size_t size) const { return (size + stride_ - 1) / stride_; }

    std::size_t rows_;
    std::size_t columns_;
    std::size_t stride_;
};

} // namespace grundyscope
