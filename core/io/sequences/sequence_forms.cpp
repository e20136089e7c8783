#include "core/io/sequences/sequence_forms.h"

#include "core/base/input_error.h"
#include "core/base/text.h"
#include "core/io/json/json_field.h"
#include "core/io/sequences/sequence_terms.h"
#include "core/io/tables/rule_table_cells.h"
#include "core/io/text/csv_rows.h"
#include "core/io/text/lines.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <limits>
#include <utility>
#include <vector>

namespace grundyscope {
namespace {

/// A form shows itself this near the top, below any titles and comments.
std::string_view sequenceTop(std::string_view text)
{
    constexpr std::size_t bytes = 1 << 14;
    return text.substr(0, bytes);
}

bool hasLineNearTop(std::string_view text, bool (*fits)(std::string_view line))
{
    for (text = sequenceTop(text); !text.empty();)
        if (fits(takeLine(text))) return true;
    return false;
}

/// Takes an A-number such as "A003602" off the front, if one is there.
bool takeOeisNumber(std::string_view& line)
{
    const std::string_view word = trimmedStart(line);
    if (!word.starts_with('A') || word.size() < 7 || !isAllDigits(word.substr(1, 6))) return false;
    line = trimmedStart(word.substr(1), digitCharacters);
    if (line.starts_with(':')) line.remove_prefix(1);
    return true;
}

/// The letter of a line such as "%S A003602 1,1,2", or a blank.
char oeisFieldOf(std::string_view line)
{
    line = trimmedStart(line);
    return line.size() > 2 && line[0] == '%' && (line[2] == ' ' || line[2] == '\t') ? line[1] : ' ';
}

[[noreturn]] void refuseSecondSequence()
{
    throw InputError("a second sequence starts here; keep only the one that you mean");
}

std::optional<Sequence> readOeisEntry(std::string_view text, const Progress& progress)
{
    if (!hasLineNearTop(text, [](std::string_view line) { return oeisFieldOf(line) == 'S'; })) return std::nullopt;

    Sequence sequence;
    bool hasStarted = false;
    bool hasEnded = false;
    forEachTextLine(text, progress, [&](std::string_view line, std::size_t) {
        const char field = oeisFieldOf(line);
        if (field == ' ') return;
        line = trimmedStart(line).substr(2);
        takeOeisNumber(line);
        if (field == 'S' && std::exchange(hasStarted, true)) refuseSecondSequence();
        if (field == 'V') sequence.terms.clear(); // Older entries repeat the terms in %V, %W and %X, with their signs.
        if (field >= 'S' && field <= 'X') appendListedTerms(line, sequence, hasEnded, progress);
        if (field == 'O') sequence.offset = requireSequenceIndex(SequenceLine(line).nextWord());
    });
    return sequence;
}

/// "A003602 ,1,1,2,". With fewer than two terms it may be a title.
bool isStrippedLine(std::string_view text)
{
    if (!takeOeisNumber(text)) return false;
    SequenceLine line(text);
    return sequenceTermOf(line.nextWord()) && sequenceTermOf(line.nextWord());
}

std::optional<Sequence> readStrippedLine(std::string_view text, const Progress& progress)
{
    if (!hasLineNearTop(text, isStrippedLine)) return std::nullopt;

    Sequence sequence;
    bool hasEnded = false;
    forEachTextLine(text, progress, [&](std::string_view line, std::size_t) {
        const bool starts = isStrippedLine(line);
        if (sequence.terms.empty() && !starts && !startsWithTerm(line)) return;
        if (takeOeisNumber(line) && !sequence.terms.empty()) refuseSecondSequence();
        appendListedTerms(line, sequence, hasEnded, progress);
    });
    return sequence;
}

std::optional<Sequence> readTermsJson(std::string_view text, const Progress& progress)
{
    if (!trimmedStart(text).starts_with('{')) return std::nullopt;
    const std::string_view key = trimmedStart(trimmedStart(text).substr(1));
    if (key.size() < 2 || key[0] != '"' || !isAsciiLetter(key[1])) return std::nullopt;

    const nlohmann::json tree = parseCheckedJson(text);
    const JsonField root(tree);
    const JsonField terms = root["terms"];
    if (!terms) throw InputError(R"(this JSON has no list of "terms", as `terms --format json` writes it)");

    // "from" is a heap, which is no index in a list of heaps.
    Sequence sequence;
    std::string series;
    root["series"].bindText(series);
    if (series.empty() || series == nameOf(TermSeries::Difference) || seriesNamed(series))
        root["from"].bindWhole(sequence.offset, 1 - Sequence::huge, Sequence::huge - 1);
    using Limits = std::numeric_limits<std::int64_t>;
    sequence.terms.resize(terms.size());
    for (std::size_t index = 0; index < sequence.terms.size(); ++index) {
        progress.check();
        sequence.terms[index] =
            std::clamp(terms.at(index).whole(Limits::min(), Limits::max()), -Sequence::huge, Sequence::huge);
    }
    return sequence;
}

struct TermColumns {
    char separator;
    std::size_t heap;
    std::size_t value;
};

std::optional<TermColumns> termColumnsOf(std::string_view header)
{
    for (const char separator : {'\t', ';', ','}) {
        if (header.find(separator) == std::string_view::npos) continue;
        const CsvRow row = splitCsvLine(header, separator);
        const auto heap = std::ranges::find(row, std::optional(TableColumn::N), columnNamed);
        const auto value = std::ranges::find(row, std::optional(TermSeries::G), seriesNamed);
        // Just n and g make a b-file, whose reader is less strict about separators.
        const bool isBFile = row.size() == 2 && heap < value;
        if (heap != row.end() && value != row.end() && !isBFile)
            return TermColumns{separator, static_cast<std::size_t>(heap - row.begin()),
                               static_cast<std::size_t>(value - row.begin())};
    }
    return std::nullopt;
}

std::optional<Sequence> readTermsCsv(std::string_view text, const Progress& progress)
{
    std::optional<TermColumns> columns;
    std::size_t lines = 0;
    const std::size_t belowTop = text.size() - sequenceTop(text).size();
    for (; !columns && text.size() > belowTop; ++lines) {
        const std::string_view line = sequenceTop(takeLine(text));
        if (startsWithTerm(line)) return std::nullopt;
        if (!line.starts_with('#')) columns = termColumnsOf(line);
    }
    if (!columns) return std::nullopt;

    Sequence sequence;
    forEachCsvRow(text, columns->separator, lines + 1, [&](const CsvRow& row, std::size_t) {
        progress.check();
        const std::string_view heap = cellAt(row, columns->heap);
        const std::string_view value = cellAt(row, columns->value);
        const bool isComment = row.front().starts_with('#') && SequenceLine(row.front()).nextWord().empty();
        const bool isRemark = value.empty() && !looksLikeNumber(heap);
        if (!isComment && !isRemark && !columnNamed(heap)) appendIndexedTerm(heap, value, sequence);
    });
    return sequence;
}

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
    atLine(values->line, [&] {
        if (values->cells.size() != indices.cells.size() || values->skipsCell)
            throw InputError(fmt::format("this row needs a value under each of the {} indices on line {}",
                                         indices.cells.size(), indices.line));
        for (std::size_t column = 0; column < indices.cells.size(); ++column)
            appendIndexedTerm(indices.cells[column], values->cells[column], sequence);
    });
}

/// Reads a table that lies on its side, as books print it: a row `n 0 1 2` above a row `g(n) 0 1 0`, and perhaps more
/// such pairs below.
std::optional<Sequence> readLabelledRows(std::string_view text, const Progress& progress)
{
    Sequence sequence;
    std::vector<LabelledRow> rows;
    for (std::size_t number = 1; !text.empty(); ++number) {
        progress.check();
        const std::string_view line = takeLine(text);
        if (rows.empty() && startsWithTerm(line)) return std::nullopt;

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

/// Whether the text opens as `{{0, 1}` or `(0, 1), (` do. A lone `[0, 1]` is a list of two terms.
bool opensWithPair(std::string_view text)
{
    text = trimmedStart(sequenceTop(text));
    const std::size_t inside = text.find_first_not_of("([{ \t\r\n");
    const std::size_t end = text.find_first_of("()[]{}", inside);
    if (inside == 0 || end == std::string_view::npos) return false;

    std::string pair(text.substr(inside, end - inside));
    std::ranges::replace_if(pair, [](char byte) { return byte == '\r' || byte == '\n'; }, ' ');
    SequenceLine line(pair);
    const bool isPair = !line.nextWord().empty() && !line.nextWord().empty() && line.nextWord().empty();
    const bool isNested = text.substr(1, inside - 1).find_first_of("([{") != std::string_view::npos;
    return isPair && (isNested || text.find_first_of("([{", end) != std::string_view::npos);
}

std::optional<Sequence> readPairList(std::string_view text, const Progress& progress)
{
    const std::size_t firstLine = skipSequenceTitles(text) + 1;
    if (!opensWithPair(text)) return std::nullopt;

    Sequence sequence;
    std::vector<std::string_view> words; // Since the last bracket.
    const auto readLine = [&](std::string_view line, std::size_t) {
        for (line = line.substr(0, line.find('#')); !line.empty();) {
            const std::size_t bracket = std::min(line.find_first_of("()[]{}"), line.size());
            SequenceLine piece(line.substr(0, bracket));
            for (std::string_view word = piece.nextWord(); !word.empty() && words.size() < 3; word = piece.nextWord())
                if (word != "..." && word != "…" && word != ".") words.push_back(word);
            if (bracket == line.size()) return;

            const bool closes = std::string_view(")]}").find(line[bracket]) != std::string_view::npos;
            if (!words.empty() && (!closes || words.size() != 2))
                throw InputError(quote(words.front()) +
                                 " does not stand in a pair (n, value), as the terms before it do");
            if (!words.empty()) appendIndexedTerm(words[0], words[1], sequence);
            words.clear();
            line.remove_prefix(bracket + 1);
        }
    };
    forEachTextLine(text, progress, readLine, firstLine);
    if (!words.empty()) throw InputError("the last pair is cut short, at " + quote(words.front()));
    return sequence;
}

} // namespace

std::optional<Sequence> readMarkedForm(std::string_view text, const Progress& progress)
{
    for (const auto read :
         {readOeisEntry, readStrippedLine, readTermsJson, readTermsCsv, readLabelledRows, readPairList})
        if (auto sequence = read(text, progress)) return sequence;
    return std::nullopt;
}

} // namespace grundyscope
