#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <ostream>
#include <span>
#include <string>
#include <vector>

namespace grundyscope {

using AddLatexTerm = std::function<void(std::int64_t index, std::string_view digits)>;

/// Writes a tabular of the numbers that `forEachTerm` adds. With `columns` to a row, each row begins with the index of
/// its first, and the heading says what to add to that; else each number stands beside its index.
/// A tabular cannot break, so a long one is written as several, which stand side by side and go on over pages.
/// `indexName` and `termName` are LaTeX already.
void writeLatexRows(std::ostream& out, std::string_view indexName, std::string_view termName,
                    std::optional<std::size_t> columns, const std::function<void(const AddLatexTerm&)>& forEachTerm);

/// A tabular with a rule under its first row and after its first column. The cells are LaTeX already.
void writeLatexGrid(std::ostream& out, std::span<const std::vector<std::string>> rows);

} // namespace grundyscope
