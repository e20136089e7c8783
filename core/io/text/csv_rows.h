#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace grundyscope {

using CsvRow = std::vector<std::string>;

/// Empty if there is no such column, or the row ends before it.
inline std::string_view cellAt(const CsvRow& row, std::optional<std::size_t> column)
{
    return column && *column < row.size() ? std::string_view(row[*column]) : std::string_view();
}

/// The cells of one line, without their quotes or the blanks around them. Stray quotes are no fault here.
/// Where the separator is a space, a run of them is one, so no cell is empty.
CsvRow splitCsvLine(std::string_view line, char separator);

/// Calls visit(row) for each row that is not an empty line; a quoted cell may span lines. `text` starts at line
/// `firstLine`. Throws InputError for a quote that does not close, and gives one from `visit` the row's line.
void forEachCsvRow(std::string_view text, char separator, std::size_t firstLine,
                   const std::function<void(const CsvRow& row, std::size_t line)>& visit);

/// `text` as one cell of a CSV, in quotes if it needs them.
std::string csvCell(const std::string& text);

} // namespace grundyscope
