#include "core/formats/sequence_reader.h"

#include "core/base/input_error.h"
#include "core/formats/csv_rows.h"
#include "core/formats/sequence_line.h"

#include <fmt/format.h>

#include <algorithm>

namespace grundyscope {
namespace {

/// What telling a b-file from a list needs to know of a line.
struct LineOutline {
    std::size_t words = 0;
    std::optional<std::int64_t> first;
    bool continues = false; ///< It ends in one comma, as a wrapped list does.

    explicit LineOutline(std::string_view text)
    {
        SequenceLine line(text);
        for (std::string_view word = line.nextWord(); !word.empty(); word = line.nextWord())
            if (++words == 1) first = sequenceTermOf(word);
        continues = line.commasBefore() == 1;
    }
};

/// Takes off the lines before the first number, and returns how many they are.
std::size_t skipTitleLines(std::string_view& text)
{
    std::size_t skipped = 0;
    for (std::string_view rest = text; !rest.empty(); text = rest, ++skipped) {
        SequenceLine line(takeCsvLine(rest));
        const std::string_view first = line.nextWord();
        if (first.starts_with('#')) break; // A spreadsheet's error value.
        const std::size_t digit = first.find_first_of("0123456789");
        if (digit != std::string_view::npos && digit == first.find_first_not_of("+-.−")) break;

        // A title may hold a number, but a line that is half numbers is data with a fault.
        int balance = 0;
        for (std::string_view word = first; !word.empty(); word = line.nextWord())
            balance += sequenceTermOf(word) ? 1 : -1;
        if (!first.empty() && balance >= 0) break;
    }
    return skipped;
}

/// Whether most of the first lines are pairs. Throws for rows that are numbered but wider, which are no list either.
bool holdsPairs(std::string_view text, std::size_t firstLine)
{
    constexpr std::size_t linesSampled = 100;
    std::vector<LineOutline> lines;
    while (!text.empty() && lines.size() < linesSampled)
        if (const LineOutline line(takeCsvLine(text)); line.words > 0) lines.push_back(line);
    if (lines.size() < 2) return false;

    const auto breaksTable = [](const LineOutline& above, const LineOutline& below) {
        return !above.first || below.first != *above.first + 1 || above.words != below.words ||
               above.continues != below.continues;
    };
    const bool isNumbered = lines.size() > 2 && std::ranges::adjacent_find(lines, breaksTable) == lines.end();
    if (isNumbered && lines.front().words > 2)
        throw InputError(
            fmt::format("this is a table of {} columns; keep only the index and the value", lines.front().words),
            {.line = firstLine});
    if (isNumbered) return lines.front().words == 2;

    const auto isPair = [](const LineOutline& line) { return line.words == 2 && !line.continues; };
    return 2 * std::ranges::count_if(lines, isPair) + (isPair(lines.front()) ? 1 : 0) > std::ssize(lines);
}

std::int64_t requireTerm(std::string_view word)
{
    if (const auto term = sequenceTermOf(word)) return *term;
    const bool isGroup =
        word.ends_with(".000") || (word.size() == 3 && sequenceTermOf(word.substr(1)) && word[0] == '0');
    throw InputError(isGroup ? quote(word) + " is ambiguous: write numbers without thousands separators"
                             : quote(word) + " is not a whole number");
}

void readPair(std::string_view text, Sequence& sequence)
{
    SequenceLine line(text);
    const std::string_view indexWord = line.nextWord();
    if (indexWord.empty()) return;

    const std::int64_t index = requireTerm(indexWord);
    const std::string_view valueWord = line.nextWord();
    if (valueWord.empty() || !line.nextWord().empty())
        throw InputError("a line of a b-file holds an index and a value, not " + quote(text));
    if (Sequence::isHuge(index)) throw InputError(fmt::format("the index {} is too large", quote(indexWord)));

    if (sequence.terms.empty()) sequence.offset = index;
    const std::int64_t expected = sequence.offset + std::ssize(sequence.terms);
    if (index != expected)
        throw InputError(fmt::format("{} has the index {} where {} is due; the indices of a b-file go up by 1",
                                     quote(text), index, expected));
    sequence.terms.push_back(requireTerm(valueWord));
}

/// `hasEnded` tells whether the dots that close a list have been seen.
void readTerms(std::string_view text, Sequence& sequence, bool& hasEnded, const Progress& progress)
{
    constexpr std::size_t termsPerCheck = 1 << 16;
    SequenceLine line(text);
    bool isFirst = true;
    for (std::string_view word = line.nextWord(); !word.empty(); word = line.nextWord(), isFirst = false) {
        if (hasEnded) throw InputError(fmt::format("terms are left out before {}", quote(word)));
        if (!isFirst && line.commasBefore() > 1)
            throw InputError(fmt::format("a term is missing between the commas before {}", quote(word)));

        for (const std::string_view dots : {"...", "…"}) {
            if (!word.ends_with(dots)) continue;
            word.remove_suffix(dots.size());
            hasEnded = true;
        }
        if (!word.empty()) sequence.terms.push_back(requireTerm(word));
        if (sequence.terms.size() % termsPerCheck == 0) progress.check();
    }
}

[[noreturn]] void refuseEmpty(std::string_view text)
{
    const std::string wanted = "no terms found: give a b-file, or whole numbers separated by commas or spaces";
    for (std::size_t lineNumber = 1; !text.empty(); ++lineNumber)
        if (const std::string_view line = takeCsvLine(text); LineOutline(line).words > 0)
            throw InputError(wanted + ", not " + quote(line), {.line = lineNumber});
    throw InputError(wanted);
}

} // namespace

Sequence parseSequence(std::string_view text, const Progress& progress)
{
    constexpr std::size_t linesPerReport = 1 << 14;
    const auto length = std::ssize(text);
    const std::string_view whole = text;
    std::size_t lineNumber = skipTitleLines(text) + 1;
    const bool isBFile = holdsPairs(text, lineNumber);

    Sequence sequence;
    for (bool hasEnded = false; !text.empty(); ++lineNumber) {
        if (lineNumber % linesPerReport == 0) progress.report(length - std::ssize(text), length);
        try {
            if (isBFile)
                readPair(takeCsvLine(text), sequence);
            else
                readTerms(takeCsvLine(text), sequence, hasEnded, progress);
        } catch (const InputError& error) {
            throw InputError(error.reason(), {.line = lineNumber});
        }
    }
    if (sequence.terms.empty()) refuseEmpty(whole);
    return sequence;
}

} // namespace grundyscope
