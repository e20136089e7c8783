#pragma once

#include <cstdint>
#include <optional>
#include <ostream>
#include <span>
#include <string>
#include <vector>

namespace grundyscope {

/// Writes a tabular of numbers as they are added. With `columns` to a row, each row begins with the index of its first,
/// and the heading says what to add to that; else each number stands beside its index.
/// A tabular cannot break, so a long one is written as several, which stand side by side and go on over pages.
class LatexRows {
public:
    /// `index` and `term` name them, and are LaTeX already.
    LatexRows(std::ostream& out, std::string_view index, std::string_view term, std::optional<std::size_t> columns);

    void add(std::int64_t index, std::string_view digits);
    void finish();

private:
    void writeTabular();

    std::ostream& out_;
    std::size_t columns_;
    std::string heading_; ///< From the column specification on.
    std::string rows_;
    std::size_t cells_ = 0; ///< In `rows_`.
    bool isOneOfSeveral_ = false;
};

/// A tabular with a rule under its first row and after its first column. The cells are LaTeX already.
void writeLatexGrid(std::ostream& out, std::span<const std::vector<std::string>> rows);

} // namespace grundyscope
