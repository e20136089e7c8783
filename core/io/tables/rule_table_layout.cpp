#include "core/io/tables/rule_table_layout.h"

#include "core/base/input_error.h"
#include "core/io/tables/rule_table_cells.h"

#include <fmt/format.h>

#include <algorithm>

namespace grundyscope {
namespace {

/// The comma comes last, since it may also be the decimal mark between the others.
constexpr std::string_view tableSeparators = "\t;,";

constexpr std::string_view columnAdvice =
    "a table needs a heap column (n, i or heap) and a min or max column, or else just the three columns n, min, max, "
    "between commas, semicolons, tabs or spaces";

/// The first line that has one of the `telling` characters, and whose cells fit under one of the `separators`.
std::optional<TableStart> firstLineWhere(std::string_view text, std::string_view telling, std::string_view separators,
                                         bool (*fits)(const CsvRow&))
{
    for (std::size_t number = 1; !text.empty(); ++number) {
        const std::string_view rest = text;
        const std::string_view line = takeCsvLine(text);
        if (std::ranges::none_of(telling, [&](char one) { return line.find(one) != std::string_view::npos; })) continue;
        for (const char separator : separators)
            if (line.find(separator) != std::string_view::npos && fits(splitCsvLine(line, separator)))
                return TableStart{rest, number, separator};
    }
    return std::nullopt;
}

bool namesColumn(const CsvRow& row, TableColumn column)
{
    return std::ranges::any_of(row, [&](const std::string& cell) { return columnNamed(cell) == column; });
}

bool isTableHeader(const CsvRow& row)
{
    return namesColumn(row, TableColumn::N) &&
           (namesColumn(row, TableColumn::Min) || namesColumn(row, TableColumn::Max));
}

/// A title may speak of n and max too, but among more words.
bool isSpacedHeader(const CsvRow& row)
{
    const auto isKnown = [](const std::string& cell) { return columnNamed(cell) || seriesNamed(cell); };
    return isTableHeader(row) && 2 * std::ranges::count_if(row, isKnown) >= std::ssize(row);
}

bool isSpacedRow(const CsvRow& row)
{
    return row.size() >= 3 && looksLikeNumber(row[0]) && looksLikeNumber(row[1]);
}

bool isUnnamedRow(const CsvRow& row)
{
    return row.size() >= 3 && looksLikeNumber(row[0]) && !(row[1].empty() && row[2].empty());
}

/// Whether a line above a table with no header could be a header with other names, or a faulty row.
bool mayBeMoreThanTitle(const CsvRow& row)
{
    const auto filled = std::ranges::count_if(row, [](const std::string& cell) { return !cell.empty(); });
    const auto isTelling = [](const std::string& cell) { return looksLikeNumber(cell) || columnNamed(cell); };
    return filled >= 3 || (filled == 2 && std::ranges::any_of(row, isTelling));
}

bool fillsColumns(const CsvRow& row, const TableColumns& columns)
{
    const auto isNumberAt = [&](std::size_t column) { return column < row.size() && looksLikeNumber(row[column]); };
    return isNumberAt(columns.heap) &&
           std::ranges::all_of(columns.bounds, [&](const auto& column) { return !column || isNumberAt(*column); });
}

} // namespace

std::optional<TableColumns> columnsOfHeader(const CsvRow& row)
{
    if (!isTableHeader(row)) return std::nullopt;
    std::array<std::optional<std::size_t>, 3> places;
    for (std::size_t index = 0; index < row.size(); ++index) {
        const std::optional<TableColumn> column = columnNamed(row[index]);
        if (!column) continue;
        std::optional<std::size_t>& place = places[static_cast<std::size_t>(*column)];
        if (place)
            throw InputError(fmt::format("the columns {} and {} mean the same: rename or delete one",
                                         quote(row[*place]), quote(row[index])));
        place = index;
    }
    return TableColumns{*places[0], {places[1], places[2]}, row.size()};
}

std::optional<TableStart> findTableHeader(std::string_view text)
{
    const std::optional<TableStart> header = firstLineWhere(text, "mM", tableSeparators, isTableHeader);
    return header ? header : firstLineWhere(text, "mM", " ", isSpacedHeader);
}

TableStart findTableStart(std::string_view text)
{
    std::optional<TableStart> start = findTableHeader(text);
    if (!start) start = firstLineWhere(text, "0123456789", tableSeparators, isUnnamedRow);
    if (!start) start = firstLineWhere(text, "0123456789", " ", isSpacedRow);
    if (!start) throw InputError(fmt::format("no heap column with min or max beside it: {}", columnAdvice));

    std::optional<TableColumns> columns;
    std::string_view rest = start->text;
    try {
        columns = columnsOfHeader(splitCsvLine(takeCsvLine(rest), start->separator));
    } catch (const InputError& error) {
        throw InputError(error.reason(), {.line = start->line});
    }

    for (std::size_t number = 1; number < start->line; ++number) {
        const std::string_view line = takeCsvLine(text);
        if (line.find(start->separator) == std::string_view::npos) continue;
        const CsvRow row = splitCsvLine(line, start->separator);
        if (columns && fillsColumns(row, *columns))
            throw InputError(
                fmt::format("the row {} stands above the header, which is on line {}: put the header first",
                            quote(line), start->line),
                {.line = number});
        if (!columns && mayBeMoreThanTitle(row) && (!line.starts_with('#') || namesColumn(row, TableColumn::Max)))
            throw InputError(fmt::format("{} is neither a header nor a row of numbers: {}", quote(line), columnAdvice),
                             {.line = number});
    }
    return *start;
}

} // namespace grundyscope
