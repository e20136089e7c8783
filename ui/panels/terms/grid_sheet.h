#pragma once

#include "core/sequence/series/series.h"

#include <QString>

#include <memory>
#include <optional>

namespace grundyscope {

struct GridPlace {
    Heap row = 0;
    Heap column = 0;

    bool operator==(const GridPlace&) const = default;
};

/// A number that belongs to a heap.
struct GridCell {
    Heap heap = 0;
    std::int64_t number = 0;
    bool isColored = true; ///< In the colour of its heap's dot.
    bool isStruck = false;
    bool isMismatch = false;
};

/// What a NumberGrid shows: up to 2³¹ − 1 rows and columns, of which only those in view are ever asked for.
/// The cells of a row have no gaps between them, and start at column 0. It is safe to read from any thread.
class GridSheet {
public:
    virtual ~GridSheet() = default;

    virtual Heap rows() const = 0;
    virtual Heap columns() const = 0;
    virtual std::optional<GridCell> cellAt(GridPlace place) const = 0;

    /// Where a heap stands, or would.
    virtual std::optional<GridPlace> placeOf(Heap heap) const = 0;

    virtual QString cornerTitle() const = 0;
    virtual QString columnTitle(Heap column) const = 0;
    virtual Heap rowNumber(Heap row) const = 0;
    virtual QString rowTitle(Heap row) const { return QString::number(rowNumber(row)); }

    /// So many rows belong together, and stand apart from the next ones.
    virtual Heap rowsInBand() const { return 1; }

    /// The characters that a cell needs.
    virtual int cellDigits() const = 0;
};

using SheetPointer = std::shared_ptr<const GridSheet>;

inline int digitsOf(std::int64_t number)
{
    return static_cast<int>(QString::number(number).size());
}

} // namespace grundyscope
