#include "core/io/tables/rule_table.h"

#include "core/base/input_error.h"
#include "core/base/text.h"
#include "core/io/tables/rule_table_cells.h"
#include "core/io/text/csv_rows.h"
#include "core/io/text/lines.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>
#include <utility>

namespace grundyscope {
namespace {

/// Where a rule table's columns stand. The default is that of a table with no header.
struct TableColumns {
    std::size_t heap = 0;
    std::array<std::optional<std::size_t>, 2> bounds{1, 2}; ///< By Bound.
    std::size_t count = 3;
};

/// Where a table starts, below any title rows: at its header, or with none at its first row.
struct TableStart {
    std::string_view text;
    std::size_t line = 1;
    char separator = ',';
};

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
        const std::string_view line = takeLine(text);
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
    const auto isFilled = [&](const auto& column) { return !column || looksLikeNumber(cellAt(row, column)); };
    return isFilled(std::optional(columns.heap)) && std::ranges::all_of(columns.bounds, isFilled);
}

/// The columns that the row names, if it is a header. Throws InputError if it names one twice.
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

/// Throws InputError if there is no table, or if a line above it may be part of it and not a title.
TableStart findTableStart(std::string_view text)
{
    std::optional<TableStart> start = findTableHeader(text);
    if (!start) start = firstLineWhere(text, digitCharacters, tableSeparators, isUnnamedRow);
    if (!start) start = firstLineWhere(text, digitCharacters, " ", isSpacedRow);
    if (!start) throw InputError(fmt::format("no heap column with min or max beside it: {}", columnAdvice));

    std::string_view rest = start->text;
    const std::optional<TableColumns> columns =
        atLine(start->line, [&] { return columnsOfHeader(splitCsvLine(takeLine(rest), start->separator)); });
    forEachTextLine({text.begin(), start->text.begin()}, {}, [&](std::string_view line, std::size_t) {
        if (line.find(start->separator) == std::string_view::npos) return;
        const CsvRow row = splitCsvLine(line, start->separator);
        if (columns && fillsColumns(row, *columns))
            throw InputError(
                fmt::format("the row {} stands above the header, which is on line {}: put the header first",
                            quote(line), start->line));
        if (!columns && mayBeMoreThanTitle(row) && (!line.starts_with('#') || namesColumn(row, TableColumn::Max)))
            throw InputError(fmt::format("{} is neither a header nor a row of numbers: {}", quote(line), columnAdvice));
    });
    return *start;
}

/// Watches the columns of a rule table that are not read, since one full of numbers may be a misspelt min or max.
/// Those that the program itself exports are left out.
class IgnoredColumns {
public:
    void startTable(const CsvRow& header, std::size_t line)
    {
        firstOfThisTable_ = columns_.size();
        const std::string_view lacking = !namesColumn(header, TableColumn::Max)   ? "max"
                                         : !namesColumn(header, TableColumn::Min) ? "min"
                                                                                  : "";
        for (std::size_t index = 0; index < header.size(); ++index)
            if (!columnNamed(header[index]) && !seriesNamed(header[index]))
                columns_.push_back({index, header[index], line, lacking});
    }

    void add(const CsvRow& row)
    {
        for (Column& column : std::span(columns_).subspan(firstOfThisTable_)) {
            if (column.index >= row.size()) break;
            const std::string& cell = row[column.index];
            if (!cell.empty())
                ++(looksLikeNumber(cell) || cell == "inf" || cell == "∞" ? column.numbers : column.words);
        }
    }

    /// Names the columns of numbers. Throws InputError for one in a table that lacks min or max.
    Notices finish() const
    {
        constexpr std::size_t mostNamed = 10;
        Notices notices;
        for (const Column& column : columns_) {
            if (column.numbers == 0 || column.numbers < column.words) continue;
            const Place place{.line = column.headerLine};
            const std::string name = column.name.empty()
                                         ? fmt::format("column {}, which has no name,", column.index + 1)
                                         : "the column " + quote(column.name);
            if (!column.lacking.empty())
                throw InputError(
                    fmt::format("{0} holds numbers, and the table has no {1}: if they are the {1}, name it {1}; "
                                "else delete it, or add an empty column {1}",
                                name, column.lacking),
                    place);
            const std::string reason = name + " is ignored; only the columns n, min and max are read";
            if (notices.size() > mostNamed || std::ranges::find(notices, reason, &Notice::reason) != notices.end())
                continue;
            notices.push_back({notices.size() < mostNamed ? reason : "more columns are ignored", place});
        }
        return notices;
    }

private:
    struct Column {
        std::size_t index;
        std::string name;
        std::size_t headerLine;
        std::string_view lacking; ///< "min", "max", or empty if its table has both.
        std::int64_t numbers = 0;
        std::int64_t words = 0;
    };

    std::vector<Column> columns_;
    std::size_t firstOfThisTable_ = 0;
};

/// Gathers the cells of a rule table, a row at a time.
class RuleTableBuilder {
public:
    explicit RuleTableBuilder(char separator) : separator_(separator) {}

    void add(const CsvRow& row, std::size_t line)
    {
        // A header may come again, where one table was pasted under another.
        if (!looksLikeNumber(cellAt(row, columns_.heap))) {
            if (const std::optional<TableColumns> named = columnsOfHeader(row)) {
                columns_ = *named;
                ignored_.startTable(row, line);
                return;
            }
            if (const std::string_view heap = cellAt(row, columns_.heap); heap == "..." || heap == "…" || heap == "⋮")
                throw InputError("rows cannot be guessed from dots: give each heap its row, or use a formula");
            if (isRemark(row)) return;
        }
        refuseUnnamedNumbers(row);
        if (separator_ == ' ' && row.size() > 1 && row.size() < columns_.count)
            throw InputError(
                fmt::format("this row has {} cells under {} columns, and spaces do not show which is empty: "
                            "fill it, or put commas between the columns",
                            row.size(), columns_.count));
        if (cellAt(row, columns_.heap).empty()) throw InputError("this row has a bound but no heap");

        const Heap heap = parseHeapCell(row[columns_.heap], separator_);
        ignored_.add(row);
        lastHeap_ = std::max(lastHeap_, heap);
        for (const Bound bound : {Bound::Min, Bound::Max}) {
            const auto index = static_cast<std::size_t>(bound);
            const std::string_view cell = cellAt(row, columns_.bounds[index]);
            if (!cell.empty()) cells_[index].push_back({heap, parseBoundCell(cell, bound, separator_), line});
        }
    }

    RuleTable finish(const Progress& progress)
    {
        RuleTable table{.lastHeap = lastHeap_, .notices = ignored_.finish()};
        for (const Bound bound : {Bound::Min, Bound::Max}) {
            progress.check();
            table.edits = table.edits.with(changesOf(bound));
        }
        return table;
    }

private:
    struct Cell {
        Heap heap;
        Heap value;
        std::size_t line;
    };

    /// An empty row, a # comment, or words with no bound beside them.
    bool isRemark(const CsvRow& row) const
    {
        const std::string_view heap = cellAt(row, columns_.heap);
        const bool isSpreadsheetError = heap.ends_with('!') || heap.ends_with('?') || heap == "#N/A" || heap == "###";
        if (row.front().starts_with('#') && !isSpreadsheetError) return true;
        if (separator_ == ' ') return !isSpreadsheetError && std::ranges::none_of(row, looksLikeNumber);
        return heap.find_first_of(digitCharacters) == std::string_view::npos &&
               cellAt(row, columns_.bounds[0]).empty() && cellAt(row, columns_.bounds[1]).empty();
    }

    /// A number past the last column shows that the cells before it are not what they seem.
    void refuseUnnamedNumbers(const CsvRow& row) const
    {
        for (std::size_t column = columns_.count; column < row.size(); ++column)
            if (looksLikeNumber(row[column]))
                throw InputError(fmt::format("{} stands in column {}, and the table has {} columns: name each column "
                                             "in a header, and write no commas inside numbers",
                                             quote(row[column]), column + 1, columns_.count));
    }

    std::vector<CellChange> changesOf(Bound bound)
    {
        std::vector<Cell> cells = std::move(cells_[static_cast<std::size_t>(bound)]);
        if (!std::ranges::is_sorted(cells, {}, &Cell::heap)) std::ranges::stable_sort(cells, {}, &Cell::heap);

        std::vector<CellChange> changes;
        changes.reserve(cells.size());
        const Cell* previous = nullptr;
        for (const Cell& cell : cells) {
            const bool repeats = previous != nullptr && previous->heap == cell.heap;
            if (repeats && previous->value != cell.value)
                throw InputError(fmt::format("heap {} has {} {} here, but {} on line {}", cell.heap, fieldOf(bound),
                                             cell.value, previous->value, previous->line),
                                 {.line = cell.line});
            if (!repeats && cell.heap > 0) changes.push_back({bound, cell.heap, cell.value});
            previous = &cell;
        }
        return changes;
    }

    char separator_;
    TableColumns columns_;
    IgnoredColumns ignored_;
    std::array<std::vector<Cell>, 2> cells_;
    Heap lastHeap_ = -1;
};

} // namespace

RuleTable parseRuleTable(std::string_view text, const Progress& progress)
{
    const TableStart start = findTableStart(text);
    RuleTableBuilder builder(start.separator);
    forEachCsvRow(start.text, start.separator, start.line, [&](const CsvRow& row, std::size_t line) {
        progress.check();
        builder.add(row, line);
    });
    return builder.finish(progress);
}

bool hasRuleTableHeader(std::string_view text)
{
    return findTableHeader(text).has_value();
}

void writeRuleTable(std::ostream& out, const Edits& edits)
{
    std::span<const Edit> mins = edits.of(Bound::Min);
    std::span<const Edit> maxes = edits.of(Bound::Max);
    const auto nextHeap = [](std::span<const Edit> rest) { return rest.empty() ? unboundedCell : rest.front().heap; };
    const auto takeCell = [&](std::span<const Edit>& rest, Heap heap) {
        return nextHeap(rest) == heap ? boundCellText(std::exchange(rest, rest.subspan(1)).front().value) : "";
    };

    out << "n,min,max\n";
    while (!mins.empty() || !maxes.empty()) {
        const Heap heap = std::min(nextHeap(mins), nextHeap(maxes));
        out << fmt::format("{},{},{}\n", heap, takeCell(mins, heap), takeCell(maxes, heap));
    }
}

} // namespace grundyscope
