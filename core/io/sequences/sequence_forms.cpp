#include "core/io/sequences/sequence_forms.h"

#include "core/base/input_error.h"
#include "core/io/json/json_field.h"
#include "core/io/sequences/sequence_line.h"
#include "core/io/sequences/sequence_rows.h"
#include "core/io/sequences/sequence_terms.h"
#include "core/io/tables/rule_table_cells.h"
#include "core/io/text/csv_rows.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <cctype>
#include <limits>
#include <utility>

namespace grundyscope {
namespace {

/// A form shows itself this near the top, below any titles and comments.
std::string_view sequenceTop(std::string_view text)
{
    constexpr std::size_t bytes = 1 << 14;
    return text.substr(0, bytes);
}

std::string_view withoutIndent(std::string_view text)
{
    return text.substr(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
}

/// Calls visit(line) for each line. An InputError gains the line's number.
template <class Visit>
void forEachSequenceLine(std::string_view text, std::size_t firstLine, const Progress& progress, Visit visit)
{
    for (std::size_t number = firstLine; !text.empty(); ++number) {
        progress.check();
        try {
            visit(takeCsvLine(text));
        } catch (const InputError& error) {
            throw InputError(error.reason(), {.line = number});
        }
    }
}

bool hasLineNearTop(std::string_view text, bool (*fits)(std::string_view line))
{
    for (text = sequenceTop(text); !text.empty();)
        if (fits(takeCsvLine(text))) return true;
    return false;
}

/// Takes an A-number such as "A003602" off the front, if one is there.
bool takeOeisNumber(std::string_view& line)
{
    const std::string_view rest = withoutIndent(line);
    const std::size_t end = std::min(rest.find_first_not_of("0123456789", 1), rest.size());
    if (!rest.starts_with('A') || end < 7) return false;
    line = rest.substr(end);
    if (line.starts_with(':')) line.remove_prefix(1);
    return true;
}

/// The letter of a line such as "%S A003602 1,1,2", or a blank.
char oeisFieldOf(std::string_view line)
{
    line = withoutIndent(line);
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
    forEachSequenceLine(text, 1, progress, [&](std::string_view line) {
        const char field = oeisFieldOf(line);
        if (field == ' ') return;
        line = withoutIndent(line).substr(2);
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
    forEachSequenceLine(text, 1, progress, [&](std::string_view line) {
        const bool starts = isStrippedLine(line);
        if (sequence.terms.empty() && !starts && !sequenceTermOf(SequenceLine(line).nextWord())) return;
        if (takeOeisNumber(line) && !sequence.terms.empty()) refuseSecondSequence();
        appendListedTerms(line, sequence, hasEnded, progress);
    });
    return sequence;
}

std::optional<Sequence> readTermsJson(std::string_view text, const Progress& progress)
{
    if (!withoutIndent(text).starts_with('{')) return std::nullopt;
    const std::string_view key = withoutIndent(withoutIndent(text).substr(1));
    if (key.size() < 2 || key[0] != '"' || std::isalpha(static_cast<unsigned char>(key[1])) == 0) return std::nullopt;

    const nlohmann::json tree = parseCheckedJson(text);
    const JsonField root(tree);
    const JsonField terms = root["terms"];
    if (!terms) throw InputError(R"(this JSON has no list of "terms", as `terms --format json` writes it)");

    // "from" is a heap, which is no index in a list of heaps.
    Sequence sequence;
    std::string series;
    root["series"].read(series);
    if (series.empty() || series == nameOf(TermSeries::Difference) || seriesNamed(series))
        root["from"].readWhole(sequence.offset, 1 - Sequence::huge, Sequence::huge - 1);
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
        const std::string_view line = sequenceTop(takeCsvLine(text));
        if (sequenceTermOf(SequenceLine(line).nextWord())) return std::nullopt;
        if (!line.starts_with('#')) columns = termColumnsOf(line);
    }
    if (!columns) return std::nullopt;

    Sequence sequence;
    forEachCsvRow(text, columns->separator, lines + 1, [&](const CsvRow& row, std::size_t) {
        progress.check();
        const auto cell = [&](std::size_t column) { return column < row.size() ? row[column] : std::string(); };
        const std::string heap = cell(columns->heap);
        const std::string value = cell(columns->value);
        const bool isComment = row.front().starts_with('#') && SequenceLine(row.front()).nextWord().empty();
        const bool isRemark = value.empty() && !looksLikeNumber(heap);
        if (!isComment && !isRemark && !columnNamed(heap)) appendIndexedTerm(heap, value, sequence);
    });
    return sequence;
}

/// Whether the text opens as `{{0, 1}` or `(0, 1), (` do. A lone `[0, 1]` is a list of two terms.
bool opensWithPair(std::string_view text)
{
    text = withoutIndent(sequenceTop(text));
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
    forEachSequenceLine(text, firstLine, progress, [&](std::string_view line) {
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
    });
    if (!words.empty()) throw InputError("the last pair is cut short, at " + quote(words.front()));
    return sequence;
}

constexpr std::array markedSequenceReaders{readOeisEntry, readStrippedLine,  readTermsJson,
                                           readTermsCsv,  parseLabelledRows, readPairList};

} // namespace

std::optional<Sequence> parseMarkedSequence(std::string_view text, const Progress& progress)
{
    for (const auto read : markedSequenceReaders)
        if (std::optional<Sequence> sequence = read(text, progress)) return sequence;
    return std::nullopt;
}

} // namespace grundyscope
