#include "core/io/tables/pasted_cells.h"

#include "core/base/input_error.h"
#include "core/base/text.h"
#include "core/io/tables/rule_table_cells.h"
#include "core/io/text/csv_rows.h"
#include "core/io/text/lines.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace grundyscope {
namespace {

/// n, min, max, g and n − g, as whole rows of the table are copied.
constexpr std::size_t ownTableWidth = 5;

/// The most cells in any line.
std::size_t pastedWidth(std::string_view text)
{
    std::ptrdiff_t tabs = 0;
    while (!text.empty()) tabs = std::max(tabs, std::ranges::count(takeLine(text), '\t'));
    return static_cast<std::size_t>(tabs) + 1;
}

/// The first three cells of each line.
std::string withoutResults(std::string_view text)
{
    std::string kept;
    while (!text.empty()) {
        int tabs = 0;
        const std::string_view line = takeLine(text);
        kept.append(line.begin(), std::ranges::find_if(line, [&](char byte) { return byte == '\t' && ++tabs == 3; }));
        kept += '\n';
    }
    return kept;
}

/// Five cells a line whose last two cannot be g and n − g are someone's own data, in an order of their own.
void requireOwnRows(std::string_view text, const Progress& progress)
{
    forEachTextLine(text, progress, [](std::string_view line, std::size_t) {
        CsvRow row = splitCsvLine(line, '\t');
        row.resize(ownTableWidth);
        for (std::string& cell : row) std::erase(cell, ',');
        if (!looksLikeNumber(row[3]) && !looksLikeNumber(row[4])) return;
        const Heap heap = numberIn<Heap>(row[0]).value_or(-1);
        const Heap value = numberIn<Heap>(row[3]).value_or(-1);
        if (value < 0 || value > heap || numberIn<Heap>(row[4]) != heap - value)
            throw InputError(
                "columns 4 and 5 are not g and n − g, so these need a header that says which are n, min and max");
    });
}

/// Text with spaces between its columns, as with tabs. A space before 000 or 050 only marks thousands.
std::string withTabsForSpaces(std::string_view text)
{
    const auto isGroup = [](const std::string& cell) { return cell.size() == 3 && looksLikeNumber(cell); };
    std::vector<CsvRow> rows;
    bool hasColumns = false;
    for (std::string_view rest = text; !rest.empty();) {
        const CsvRow& row = rows.emplace_back(splitCsvLine(takeLine(rest), ' '));
        hasColumns =
            hasColumns || (row.size() > 1 && (row[0].size() > 3 || !std::all_of(row.begin() + 1, row.end(), isGroup)));
    }
    const auto isDivided = [](const CsvRow& row) { return row.size() > 1; };
    const auto divided = std::ranges::find_if(rows, isDivided);
    if (divided == rows.end() || (!hasColumns && divided->at(1).starts_with('0'))) return std::string(text);

    std::string tabbed;
    for (std::size_t line = 1; const CsvRow& row : rows) {
        if (!hasColumns && isDivided(row))
            throw InputError("a space here may mark thousands or divide columns: delete it, or put a tab",
                             {.line = line});
        if (hasColumns && !row.empty() && row.size() != divided->size())
            throw InputError("the rows differ in length, and spaces do not show which cell is empty", {.line = line});
        tabbed += fmt::format("{}\n", fmt::join(row, "\t"));
        ++line;
    }
    return tabbed;
}

/// Empty unless the row is a header that names each bound at most once, and nothing else.
std::vector<Bound> boundsNamedBy(const CsvRow& row)
{
    std::vector<Bound> bounds;
    for (const std::string& cell : row) {
        const std::optional<TableColumn> column = columnNamed(cell);
        if (column != TableColumn::Min && column != TableColumn::Max) return {};
        bounds.push_back(column == TableColumn::Min ? Bound::Min : Bound::Max);
    }
    if (bounds.size() == 2 && bounds[0] == bounds[1]) return {};
    return bounds;
}

} // namespace

std::variant<CellBlock, RuleTable> parsePastedCells(std::string_view text, Bound column, const Progress& progress)
{
    if (hasRuleTableHeader(text)) return parseRuleTable(text, progress);
    const bool isSpaced = text.find('\t') == std::string_view::npos && text.find(' ') != std::string_view::npos;
    const std::string tabbed = isSpaced ? withTabsForSpaces(text) : std::string();
    if (isSpaced) text = tabbed;

    const std::size_t width = pastedWidth(text);
    if (width == ownTableWidth) requireOwnRows(text, progress);
    if (width == 3 || width == ownTableWidth) return parseRuleTable(withoutResults(text), progress);
    if (width > 2) throw InputError(fmt::format("{} columns need a header that says which are n, min and max", width));

    CellBlock block{.columns = width == 2 ? std::vector{Bound::Min, Bound::Max} : std::vector{column}};
    forEachTextLine(text, progress, [&](std::string_view line, std::size_t number) {
        CsvRow row = splitCsvLine(line, '\t');
        row.resize(width);
        if (number == 1 && !boundsNamedBy(row).empty()) {
            block.columns = boundsNamedBy(row);
            return;
        }
        for (std::size_t index = 0; index < width; ++index) {
            block.cells.emplace_back();
            if (!row[index].empty()) block.cells.back() = parseBoundCell(row[index], block.columns[index], '\t');
        }
    });
    if (block.cells.empty()) throw InputError("there are no cells to paste");
    return block;
}

} // namespace grundyscope
