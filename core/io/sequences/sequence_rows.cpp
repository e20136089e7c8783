#include "core/io/sequences/sequence_rows.h"

#include "core/base/input_error.h"
#include "core/io/sequences/sequence_line.h"
#include "core/io/sequences/sequence_terms.h"
#include "core/io/tables/rule_table_cells.h"
#include "core/io/text/csv_rows.h"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

namespace grundyscope {
namespace {

struct LabelledRow {
    std::size_t line;
    std::string label{}; ///< All before the first number, without blanks, colons and bars.
    std::vector<std::string_view> cells{};
    bool skipsCell = false;
    bool startsAsIndices = false; ///< As "n" and "heap size" do.

    LabelledRow(std::string_view text, std::size_t number) : line(number)
    {
        SequenceLine words(text);
        std::size_t labelEnd = 0;
        for (std::string_view word = words.nextWord(); !word.empty(); word = words.nextWord()) {
            if (word == "|") continue;
            if (cells.empty() && !sequenceTermOf(word)) {
                if (labelEnd == 0)
                    startsAsIndices = columnNamed(word.substr(0, word.find_first_of(":=|"))) == TableColumn::N;
                labelEnd = word.end() - text.begin();
                continue;
            }
            skipsCell = skipsCell || words.commasBefore() > 1;
            cells.push_back(word);
        }
        label = text.substr(0, labelEnd);
        std::erase_if(label,
                      [](char byte) { return std::string_view(" \t\",;:=|()").find(byte) != std::string_view::npos; });
    }

    /// A row of n − g(n) starts with n too.
    bool holdsIndices() const
    {
        return !cells.empty() && startsAsIndices && !label.ends_with("gn") && !label.ends_with('g');
    }
    bool holdsGrundyValues() const { return label == "g" || label == "gn" || label == "G" || label == "Gn"; }
};

/// `rows` are a row of indices and those below it.
void appendRows(const std::vector<LabelledRow>& rows, Sequence& sequence)
{
    const LabelledRow& indices = rows.front();
    const auto values =
        rows.size() == 2 ? rows.begin() + 1 : std::ranges::find_if(rows, &LabelledRow::holdsGrundyValues);
    if (values == rows.end())
        throw InputError("this row of indices needs one row of values below it, or one labelled g",
                         {.line = indices.line});
    try {
        if (values->cells.size() != indices.cells.size() || values->skipsCell)
            throw InputError(fmt::format("this row needs a value under each of the {} indices on line {}",
                                         indices.cells.size(), indices.line));
        for (std::size_t column = 0; column < indices.cells.size(); ++column)
            appendIndexedTerm(indices.cells[column], values->cells[column], sequence);
    } catch (const InputError& error) {
        throw InputError(error.reason(), {.line = values->line});
    }
}

} // namespace

std::optional<Sequence> parseLabelledRows(std::string_view text, const Progress& progress)
{
    Sequence sequence;
    std::vector<LabelledRow> rows;
    for (std::size_t number = 1; !text.empty(); ++number) {
        progress.check();
        const std::string_view line = takeCsvLine(text);
        if (rows.empty() && sequenceTermOf(SequenceLine(line).nextWord())) return std::nullopt;

        LabelledRow row(line, number);
        const bool opens = row.holdsIndices() && row.cells.size() > 1 && sequenceTermOf(row.cells[1]);
        if (row.cells.empty() || (rows.empty() && !opens)) continue;
        if (row.holdsIndices() && !rows.empty()) appendRows(std::exchange(rows, {}), sequence);
        rows.push_back(std::move(row));
    }
    if (rows.empty()) return std::nullopt;
    appendRows(rows, sequence);
    return sequence;
}

} // namespace grundyscope
