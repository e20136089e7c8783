#pragma once

#include "core/formula/expression.h"

#include <optional>
#include <set>
#include <string_view>
#include <vector>

namespace grundyscope {

/// The `for t = A..B` of an item. Its ends may use the letters of the ranges before it.
struct MoveRange {
    char letter = 't';
    formulas::Expression from;
    formulas::Expression to;
};

/// One item of a list of moves, such as `(x-t, y) for t = 1..x/2 if y > 0`. Its expressions have the text of the whole
/// list, and x, y and the letters of its ranges are parameters in them.
struct MoveItem {
    formulas::TextSpan span;
    formulas::Expression x;
    formulas::Expression y;
    std::vector<MoveRange> ranges{}; ///< That of a t with no `for` comes first.
    std::optional<formulas::Expression> condition{};
};

constexpr std::size_t mostMoveItems = 64;

/// Reads the positions that a move from (x, y) can leave, with ; between the items.
/// Throws InputError, with the place of the fault.
std::vector<MoveItem> parseMoves(std::string_view text);

/// The letters that need a value.
std::set<char> parametersOf(const std::vector<MoveItem>& items);

bool usesLetter(const formulas::Expression& expression, char letter);

} // namespace grundyscope
