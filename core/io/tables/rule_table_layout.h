#pragma once

#include "core/io/text/csv_rows.h"

#include <array>
#include <optional>

namespace grundyscope {

/// Where a rule table's columns stand. The default is that of a table with no header.
struct TableColumns {
    std::size_t heap = 0;
    std::array<std::optional<std::size_t>, 2> bounds{1, 2}; ///< By Bound.
    std::size_t count = 3;
};

/// The columns that the row names, if it is a header. Throws InputError if it names one twice.
std::optional<TableColumns> columnsOfHeader(const CsvRow& row);

/// Where a table starts, below any title rows: at its header, or with none at its first row.
struct TableStart {
    std::string_view text;
    std::size_t line = 1;
    char separator = ',';
};

std::optional<TableStart> findTableHeader(std::string_view text);

/// Throws InputError if there is no table, or if a line above it may be part of it and not a title.
TableStart findTableStart(std::string_view text);

} // namespace grundyscope
