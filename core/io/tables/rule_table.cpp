#include "core/io/tables/rule_table.h"

#include "core/base/input_error.h"
#include "core/io/tables/ignored_columns.h"
#include "core/io/tables/rule_table_cells.h"
#include "core/io/tables/rule_table_layout.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace grundyscope {
namespace {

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

    static std::string_view cellAt(const CsvRow& row, std::optional<std::size_t> column)
    {
        return column && *column < row.size() ? std::string_view(row[*column]) : std::string_view();
    }

    /// An empty row, a # comment, or words with no bound beside them.
    bool isRemark(const CsvRow& row) const
    {
        const std::string_view heap = cellAt(row, columns_.heap);
        const bool isSpreadsheetError = heap.ends_with('!') || heap.ends_with('?') || heap == "#N/A" || heap == "###";
        if (row.front().starts_with('#') && !isSpreadsheetError) return true;
        if (separator_ == ' ') return !isSpreadsheetError && std::ranges::none_of(row, looksLikeNumber);
        return heap.find_first_of("0123456789") == std::string_view::npos && cellAt(row, columns_.bounds[0]).empty() &&
               cellAt(row, columns_.bounds[1]).empty();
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
