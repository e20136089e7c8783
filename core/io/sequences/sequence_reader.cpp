#include "core/io/sequences/sequence_reader.h"

#include "core/base/input_error.h"
#include "core/base/text.h"
#include "core/io/sequences/sequence_forms.h"
#include "core/io/sequences/sequence_terms.h"
#include "core/io/tables/rule_table_cells.h"
#include "core/io/text/lines.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

namespace grundyscope {
namespace {

/// What telling a b-file from a list needs to know of a line.
struct LineOutline {
    std::size_t words = 0;
    std::optional<std::int64_t> first;
    bool counts = true;     ///< Each of its words is 1 more than the one before.
    bool continues = false; ///< It ends in one comma, as a wrapped list does.
    bool endsInSeparator = false;

    explicit LineOutline(std::string_view text)
    {
        SequenceLine line(text);
        for (std::string_view word = line.nextWord(); !word.empty(); word = line.nextWord(), ++words) {
            if (words == 0) first = sequenceTermOf(word);
            counts = counts && first && sequenceTermOf(word) == *first + static_cast<std::int64_t>(words);
        }
        continues = line.commasBefore() == 1;
        endsInSeparator = line.commasBefore() > 0 || text.ends_with('\t');
    }

    bool isPair() const { return words == 2 && !continues; }
    bool precedes(const LineOutline& below) const { return first && below.first == *first + 1; }
};

std::vector<LineOutline> firstOutlines(std::string_view text)
{
    constexpr std::size_t linesSampled = 100;
    std::vector<LineOutline> lines;
    while (!text.empty() && lines.size() < linesSampled)
        if (const LineOutline line(takeLine(text)); line.words > 0) lines.push_back(line);
    return lines;
}

/// Whether every other line counts on, as rows of indices above rows of values do, and no list that was wrapped.
bool mayBeRowsOfIndices(const std::vector<LineOutline>& lines)
{
    if (lines.size() < 2 || lines.size() % 2 != 0 || lines[0].words < 3 || lines[0].continues || !lines[0].first)
        return false;
    std::int64_t next = *lines[0].first;
    for (std::size_t at = 0; at < lines.size(); at += 2) {
        if (!lines[at].counts || lines[at].first != next || lines[at + 1].words != lines[at].words) return false;
        next += static_cast<std::int64_t>(lines[at].words);
    }
    return !lines[1].counts || lines[1].first != next;
}

/// Whether the lines are numbered and some lack their value. `header` is the line above them.
bool lacksValues(const std::vector<LineOutline>& lines, std::string_view header)
{
    if (std::ranges::adjacent_find(lines, std::not_fn(&LineOutline::precedes)) != lines.end() ||
        std::ranges::find(lines, 1, &LineOutline::words) == lines.end())
        return false;
    const bool isHeader = header.find_first_of(",;\t") != std::string_view::npos || LineOutline(header).words <= 2;
    if (isHeader && columnNamed(SequenceLine(header).nextWord()) == TableColumn::N) return true;
    return lines.size() > 2 && (std::ranges::any_of(lines, &LineOutline::isPair) ||
                                std::ranges::all_of(lines, &LineOutline::endsInSeparator));
}

/// Whether most of the first lines are pairs. Throws for other tables, which are no list either.
bool holdsPairs(std::string_view text, std::string_view header, std::size_t firstLine)
{
    const std::vector<LineOutline> lines = firstOutlines(text);
    if (lacksValues(lines, header)) return true;
    if (lines.size() < 2) return false;
    if (mayBeRowsOfIndices(lines))
        throw InputError("this row may be terms, or the indices of the row below: start the two rows with n and g, or "
                         "write the terms on one line",
                         {.line = firstLine});

    const auto breaksTable = [](const LineOutline& above, const LineOutline& below) {
        return !above.precedes(below) || above.words != below.words || above.continues != below.continues;
    };
    const bool isNumbered = lines.size() > 2 && std::ranges::adjacent_find(lines, breaksTable) == lines.end();
    if (isNumbered && lines.front().words > 2)
        throw InputError(
            fmt::format("this is a table of {} columns; keep only the index and the value", lines.front().words),
            {.line = firstLine});
    if (isNumbered) return lines.front().words == 2;

    return 2 * std::ranges::count_if(lines, &LineOutline::isPair) + (lines.front().isPair() ? 1 : 0) >
           std::ssize(lines);
}

void readPair(std::string_view text, Sequence& sequence)
{
    SequenceLine line(text);
    const std::string_view indexWord = line.nextWord();
    if (indexWord.empty()) return;

    requireSequenceIndex(indexWord);
    const bool followsEmptyCell = line.commasBefore() > 0;
    const std::string_view valueWord = line.nextWord();
    if (valueWord.empty())
        throw InputError(quote(text) + (followsEmptyCell ? " has a value, but no index"
                                                         : " has an index, but its column of values is empty"));
    if (line.commasBefore() > 1 || !line.nextWord().empty())
        throw InputError("a line of a b-file holds an index and a value, not " + quote(text));
    appendIndexedTerm(indexWord, valueWord, sequence, text);
}

[[noreturn]] void refuseEmpty(std::string_view text)
{
    const std::string wanted = "no terms found: give a b-file, or whole numbers separated by commas or spaces";
    forEachTextLine(text, {}, [&](std::string_view line, std::size_t) {
        if (LineOutline(line).words > 0) throw InputError(wanted + ", not " + quote(line));
    });
    throw InputError(wanted);
}

/// Books print small values with nothing between them, in one run, in lines or in groups.
bool isStringOfDigits(std::string_view firstWord, const Sequence& list, bool hasCommas)
{
    if (firstWord.size() < 4 || !isAllDigits(firstWord)) return false;
    return list.terms.size() == 1 || firstWord.starts_with('0') ||
           (!hasCommas && std::all_of(list.terms.begin(), list.terms.end() - 1, Sequence::isHuge));
}

Sequence readBFileOrList(std::string_view text, const Progress& progress)
{
    const std::string_view whole = text;
    const std::size_t firstLine = skipSequenceTitles(text) + 1;
    std::string_view header;
    for (std::string_view titles(whole.begin(), text.begin()); !titles.empty();)
        if (const std::string_view line = takeLine(titles); LineOutline(line).words > 0) header = line;
    const bool isBFile = holdsPairs(text, header, firstLine);
    const std::string_view firstWord = SequenceLine(text.substr(0, text.find_first_of("\r\n"))).nextWord();

    Sequence sequence;
    bool hasEnded = false;
    const auto readLine = [&](std::string_view line, std::size_t) {
        isBFile ? readPair(line, sequence) : appendListedTerms(line, sequence, hasEnded, progress);
    };
    forEachTextLine(text, progress, readLine, firstLine);
    if (!isBFile && !sequence.terms.empty() &&
        isStringOfDigits(firstWord, sequence, text.find(',', firstWord.data() - text.data()) != std::string_view::npos))
        throw InputError(quote(firstWord) + " may be one term, or a term for each digit: put commas between the terms",
                         {.line = firstLine});
    return sequence;
}

} // namespace

Sequence parseSequence(std::string_view text, const Progress& progress)
{
    std::optional<Sequence> sequence = readMarkedForm(text, progress);
    if (!sequence) sequence = readBFileOrList(text, progress);
    if (sequence->terms.empty()) refuseEmpty(text);
    return std::move(*sequence);
}

} // namespace grundyscope
