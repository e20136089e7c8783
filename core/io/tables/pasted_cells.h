#pragma once

#include "core/base/progress.h"
#include "core/io/tables/rule_table.h"

#include <optional>
#include <string_view>
#include <variant>
#include <vector>

namespace grundyscope {

/// Cells that land where the user pastes them. A cell with no value was empty.
struct CellBlock {
    std::vector<Bound> columns{};
    std::vector<std::optional<Heap>> cells{}; ///< Row by row.

    Heap rowCount() const { return std::ssize(cells) / std::ssize(columns); }
};

/// Reads what a spreadsheet puts on the clipboard: a line a row, with tabs between the cells, or else spaces.
/// Three or five columns, or a header with a heap column, make a rule table, whose rows say where they go.
/// Else two columns are min and max, and one is `column`, unless a header names them. Throws InputError.
std::variant<CellBlock, RuleTable> parsePastedCells(std::string_view text, Bound column, const Progress& progress = {});

} // namespace grundyscope
