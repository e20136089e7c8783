#pragma once

#include "core/base/large_array.h"
#include "core/games/variant.h"
#include "core/sequence/series/series.h"

#include <atomic>
#include <compare>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace grundyscope {

/// A position of a game that has two coordinates. They sort by x, and then by y.
struct BoardCell {
    int x = 0;
    int y = 0;

    auto operator<=>(const BoardCell&) const = default;
};

/// "(3, 5)".
std::string nameOf(BoardCell cell);

class Board;
using BoardPointer = std::shared_ptr<const Board>;

/// How the positions of a board are played.
struct BoardRules {
    /// Where the moves from a position lead, in any order. Null if a move can leave what is no position of the board.
    std::function<std::vector<BoardCell>(BoardCell, const Progress&)> optionsOf{};
    Variant variant = Variant::Normal;
    BoardPointer withoutPass{}; ///< Under Variant::Pass: the board on which play goes on after the pass.
    int firstY = 0;
    std::string algorithm{}; ///< The method that computes the values, in words.
};

/// The values of all positions up to a corner, in two bytes each. It is filled from its first row up, and the rows that
/// are done may be read meanwhile. As a Series it is that first row.
class Board final : public Series {
public:
    using Value = std::uint16_t;

    Board(BoardCell corner, BoardRules rules);

    const BoardRules& rules() const { return rules_; }
    BoardCell corner() const { return corner_; }
    int columns() const { return corner_.x + 1; }
    int rows() const { return corner_.y + 1 - rules_.firstY; }
    int rowsDone() const { return rowsDone_; }
    bool isComplete() const { return rowsDone_ == rows(); }
    /// Whether the position is on the board, in a row that is done.
    bool knows(BoardCell cell) const;

    Nimber valueOf(BoardCell cell) const { return values_[(cell.y - rules_.firstY) * columns() + cell.x]; }
    /// Row by row.
    std::span<const Value> values() const { return values_.span(); }

    /// For the one thread that fills it.
    std::span<Value> nextRow() { return values_.span().subspan(std::size_t{1} * rowsDone_ * columns(), columns()); }
    void finishRow() { ++rowsDone_; }

    Heap size() const override { return columns(); }
    void read(Heap first, std::span<Term> out) const override;

private:
    BoardCell corner_;
    BoardRules rules_;
    LargeArray<Value> values_;
    std::atomic<int> rowsDone_ = 0;
};

/// Who wins one position of a board, and how.
struct CellAdvice {
    BoardCell cell{};
    Nimber value = 0;
    std::vector<BoardCell> options{};        ///< Sorted.
    std::vector<BoardCell> winningOptions{}; ///< Those of value 0.
    bool mayPass = false;
    bool passWins = false;
};

/// Requires a position that the board knows. If the board has no options, it gives the value alone.
CellAdvice adviseOn(const Board& board, BoardCell cell, const Progress& progress = {});

} // namespace grundyscope
