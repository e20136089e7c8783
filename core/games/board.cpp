#include "core/games/board.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

namespace grundyscope {

std::string nameOf(BoardCell cell)
{
    return fmt::format("({}, {})", cell.x, cell.y);
}

Board::Board(BoardCell corner, BoardRules rules)
    : corner_(corner), rules_(std::move(rules)), values_(std::size_t{1} * columns() * rows(), "the board")
{}

bool Board::knows(BoardCell cell) const
{
    return cell.x >= 0 && cell.x <= corner_.x && cell.y >= rules_.firstY && cell.y < rules_.firstY + rowsDone_;
}

void Board::read(Heap first, std::span<Term> out) const
{
    std::copy_n(values_.data() + first, out.size(), out.begin());
}

CellAdvice adviseOn(const Board& board, BoardCell cell, const Progress& progress)
{
    const BoardRules& rules = board.rules();
    CellAdvice advice{cell, board.valueOf(cell)};
    if (!rules.optionsOf) return advice;

    std::vector<BoardCell>& options = advice.options;
    options = rules.optionsOf(cell, progress);
    std::ranges::sort(options);
    options.erase(std::ranges::unique(options).begin(), options.end());
    std::ranges::copy_if(options, std::back_inserter(advice.winningOptions),
                         [&](BoardCell option) { return board.valueOf(option) == 0; });
    advice.mayPass = rules.withoutPass && !options.empty();
    advice.passWins = advice.mayPass && rules.withoutPass->valueOf(cell) == 0;
    return advice;
}

} // namespace grundyscope
