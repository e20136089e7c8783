#pragma once

#include "core/analysis/conjecture/board_conjecture.h"
#include "core/analysis/map/map_plan.h"
#include "core/base/large_array.h"

#include <atomic>
#include <bit>
#include <cstdint>

namespace grundyscope {

/// What is known of the cells of one rule.
enum class CellState : std::uint8_t {
    Waiting,
    Exact,    ///< Computed, or proved.
    Observed, ///< Seen up to N only.
    NotFound,
    RuledOut, ///< Proved to have none.
    Failed
};

constexpr bool hasNumber(CellState state)
{
    return state == CellState::Exact || state == CellState::Observed;
}

/// The number of a cell in eight bytes: a whole one, all of whose digits are kept, or a double. The quantity says
/// which.
struct CellNumber {
    std::int64_t whole;

    static CellNumber ofReal(double real) { return {std::bit_cast<std::int64_t>(real)}; }
    double real() const { return std::bit_cast<double>(whole); }
    double asDouble(bool isWhole) const { return isWhole ? static_cast<double>(whole) : real(); }
};

/// For an n at which a conjecture is not tested, in a row where others are.
constexpr CellNumber skippedCell{-1};

/// The cells of a map: nine bytes each at most, and no terms. It may be read while it is being filled, since a rule's
/// numbers are written once, before its state is set, and are read only after that. The cells of a board are not
/// copied.
class MapGrid {
public:
    /// All cells wait. Throws InputError if they do not fit in memory.
    explicit MapGrid(MapPlan plan)
        : plan_(std::move(plan)),
          columns_(plan_.x().size()),
          rows_(plan_.y().size()),
          numbers_(plan_.kind() == MapKind::Board ? 0 : columns_ * rows_, "the map"),
          states_(plan_.rules.sweep.size())
    {}

    const MapPlan& plan() const { return plan_; }
    Heap columns() const { return columns_; }
    Heap rows() const { return rows_; }
    MapBlock allCells() const { return {{0, columns_ - 1}, {0, rows_ - 1}}; }

    CellState stateAt(Heap column, Heap row) const
    {
        const CellState state = states_[plan_.ruleOf(column, row)].load(std::memory_order_acquire);
        if (hasNumber(state) && board_ && row >= board_->rowsDone()) return CellState::Waiting;
        const bool mayBeSkipped = plan_.shown == MapQuantity::Holds && hasNumber(state);
        return mayBeSkipped && numberAt(column, row).whole == skippedCell.whole ? CellState::NotFound : state;
    }

    /// Requires a state that has a number.
    CellNumber numberAt(Heap column, Heap row) const
    {
        if (!board_) return numbers_[row * columns_ + column];
        const Heap number = (outcomes_ ? outcomes_ : board_)->values()[row * columns_ + column];
        if (outcomes_ && number == CellSkipped) return skippedCell;
        return {plan_.shown == MapQuantity::Zeros ? Heap{number == 0} : number};
    }

    /// Null until it has begun, and in any other kind of map.
    BoardPointer board() const { return rulesDone_ > 0 ? board_ : nullptr; }

    std::size_t rulesDone() const { return rulesDone_; }
    bool isComplete() const { return rulesDone_ == states_.size() && (!board_ || board_->isComplete()); }

    /// For the thread that computes the rule of the cells that it writes.
    std::span<CellNumber> rowToFill(Heap row) { return numbers_.span().subspan(row * columns_, columns_); }
    /// In place of that, for a board, which may still be filling. `outcomes` are those of a conjecture.
    void setBoard(BoardPointer board, BoardPointer outcomes)
    {
        board_ = std::move(board);
        outcomes_ = std::move(outcomes);
    }
    void finishRule(std::size_t index, CellState state)
    {
        states_[index].store(state, std::memory_order_release);
        ++rulesDone_;
    }

private:
    MapPlan plan_;
    Heap columns_;
    Heap rows_;
    LargeArray<CellNumber> numbers_;
    BoardPointer board_;
    BoardPointer outcomes_;
    std::vector<std::atomic<CellState>> states_;
    std::atomic<std::size_t> rulesDone_ = 0;
};

} // namespace grundyscope
