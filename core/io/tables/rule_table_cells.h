#pragma once

#include "core/rules/edits.h"
#include "core/sequence/series/term_series.h"

#include <limits>
#include <optional>
#include <string>
#include <string_view>

namespace grundyscope {

enum class TableColumn { N, Min, Max };

/// The column that a header cell names: n, i, heap, min, Max(n), min[i] and the like.
std::optional<TableColumn> columnNamed(std::string_view cell);

/// The series that a header cell names, as the program exports and copies them: g, g(n), n-g, n − g(n), generation.
std::optional<TermSeries> seriesNamed(std::string_view cell);

/// What a cell holds for `inf` and for any number past 64 bits. No heap tells them apart.
constexpr Heap unboundedCell = std::numeric_limits<Heap>::max();

/// Whether the cell has digits and nothing else but signs, separators and an exponent. It need not be whole.
bool looksLikeNumber(std::string_view cell);

/// The whole number in a cell of a table whose columns `separator` divides. Unless that is a comma, the decimal mark
/// may be one too: 3,0 is then 3, and 1,000 and 1.000 are refused as ambiguous. Both throw InputError.
Heap parseHeapCell(std::string_view cell, char separator);
Heap parseBoundCell(std::string_view cell, Bound bound, char separator);

/// Plain digits, or `inf`, as parseBoundCell() and formulas read them.
std::string boundCellText(Heap value);

} // namespace grundyscope
