#include "core/io/sequences/latex_table.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

namespace grundyscope {

void writeLatexRows(std::ostream& out, std::string_view indexName, std::string_view termName,
                    std::optional<std::size_t> columns, const std::function<void(const AddLatexTerm&)>& forEachTerm)
{
    std::string heading = columns ? fmt::format("{{r|*{{{0}}}{{r}}}}\n & \\multicolumn{{{0}}}{{c}}{{{1}}} \\\\\n{2}",
                                                *columns, termName, indexName)
                                  : fmt::format("{{rr}}\n{} & {}", indexName, termName);
    for (std::size_t column = 0; column < columns.value_or(0); ++column) heading += fmt::format(" & $+{}$", column);

    std::string rows;
    bool isOneOfSeveral = false;
    const auto writeTabular = [&] {
        out << "\\begin{tabular}" << (isOneOfSeveral ? "[t]" : "") << heading << " \\\\\n\\hline\n"
            << rows << "\\end{tabular}\n";
        rows.clear();
    };

    constexpr std::size_t rowsOnPage = 40; // An article at 10 points has room for 45.
    const std::size_t width = columns.value_or(1);
    std::size_t cells = 0; // In `rows`.
    forEachTerm([&](std::int64_t index, std::string_view digits) {
        if (cells == rowsOnPage * width) {
            if (!std::exchange(isOneOfSeveral, true)) out << "\\begin{flushleft}\\lineskip=\\baselineskip\n";
            writeTabular();
            cells = 0;
        }
        if (cells % width == 0) rows += std::to_string(index);
        rows += " & " + (digits.starts_with('-') ? fmt::format("${}$", digits) : std::string(digits));
        if (++cells % width == 0) rows += " \\\\\n";
    });

    if (cells % width > 0) rows += " \\\\\n";
    writeTabular();
    if (isOneOfSeveral) out << "\\end{flushleft}\n";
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
