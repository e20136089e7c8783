#include "core/io/sequences/latex_table.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

namespace grundyscope {

LatexRows::LatexRows(std::ostream& out, std::string_view index, std::string_view term,
                     std::optional<std::size_t> columns)
    : out_(out),
      columns_(columns.value_or(1)),
      heading_(columns ? fmt::format("{{r|*{{{0}}}{{r}}}}\n & \\multicolumn{{{0}}}{{c}}{{{1}}} \\\\\n{2}", *columns,
                                     term, index)
                       : fmt::format("{{rr}}\n{} & {}", index, term))
{
    for (std::size_t column = 0; column < columns.value_or(0); ++column) heading_ += fmt::format(" & $+{}$", column);
}

void LatexRows::add(std::int64_t index, std::string_view digits)
{
    constexpr std::size_t rowsOnPage = 40; // An article at 10 points has room for 45.
    if (cells_ == rowsOnPage * columns_) {
        if (!std::exchange(isOneOfSeveral_, true)) out_ << "\\begin{flushleft}\\lineskip=\\baselineskip\n";
        writeTabular();
    }
    if (cells_ % columns_ == 0) rows_ += std::to_string(index);
    rows_ += " & " + (digits.starts_with('-') ? fmt::format("${}$", digits) : std::string(digits));
    if (++cells_ % columns_ == 0) rows_ += " \\\\\n";
}

void LatexRows::finish()
{
    if (cells_ % columns_ > 0) rows_ += " \\\\\n";
    writeTabular();
    if (isOneOfSeveral_) out_ << "\\end{flushleft}\n";
}

void LatexRows::writeTabular()
{
    out_ << "\\begin{tabular}" << (isOneOfSeveral_ ? "[t]" : "") << heading_ << " \\\\\n\\hline\n"
         << rows_ << "\\end{tabular}\n";
    rows_.clear();
    cells_ = 0;
}

void writeLatexGrid(std::ostream& out, std::span<const std::vector<std::string>> rows)
{
    std::size_t width = 2;
    for (const std::vector<std::string>& row : rows) width = std::max(width, row.size());
    out << fmt::format("\\begin{{tabular}}{{r|*{{{}}}{{r}}}}\n", width - 1);
    for (const std::vector<std::string>& row : rows)
        out << fmt::format("{} \\\\\n{}", fmt::join(row, " & "), &row == rows.data() ? "\\hline\n" : "");
    out << "\\end{tabular}\n";
}

} // namespace grundyscope
