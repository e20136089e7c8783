#include "core/io/sequences/sequence_terms.h"

#include "core/base/input_error.h"
#include "core/base/text.h"
#include "core/io/sequences/sequence_line.h"
#include "core/io/tables/rule_table_cells.h"
#include "core/io/text/csv_rows.h"

#include <fmt/format.h>

namespace grundyscope {
namespace {

std::int64_t requireTerm(std::string_view word)
{
    if (const auto term = sequenceTermOf(word)) return *term;
    if (word.empty()) throw InputError("this row has an index but no value");
    if (looksLikeNumber(word) && lowerCase(word).find("e+") != std::string::npos)
        throw InputError(quote(word) + " is not whole, or may have been rounded: write all its digits");
    const bool isGroup =
        word.ends_with(".000") || (word.size() == 3 && sequenceTermOf(word.substr(1)) && word[0] == '0');
    throw InputError(isGroup ? quote(word) + " is ambiguous: write numbers without thousands separators"
                             : quote(word) + " is not a whole number");
}

} // namespace

std::size_t skipSequenceTitles(std::string_view& text)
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
        int closingNumbers = 0;
        for (std::string_view word = first; !word.empty(); word = line.nextWord()) {
            balance += sequenceTermOf(word) ? 1 : -1;
            closingNumbers = sequenceTermOf(word) ? closingNumbers + 1 : 0;
        }
        const bool startsList = closingNumbers > 1 && line.commasBefore() == 1;
        if (!first.empty() && (balance >= 0 || startsList)) break;
    }
    return skipped;
}

std::int64_t requireSequenceIndex(std::string_view word)
{
    const std::int64_t index = requireTerm(word);
    if (Sequence::isHuge(index)) throw InputError(fmt::format("the index {} is too large", quote(word)));
    return index;
}

void appendIndexedTerm(std::string_view index, std::string_view value, Sequence& sequence, std::string_view line)
{
    if (index.empty()) throw InputError("this row has a value but no index");
    const std::int64_t given = requireSequenceIndex(index);
    if (sequence.terms.empty()) sequence.offset = given;
    const std::int64_t expected = sequence.offset + std::ssize(sequence.terms);
    if (given != expected)
        throw InputError(fmt::format("{} has the index {} where {} is due; the indices of a sequence go up by 1",
                                     line.empty() ? "the term " + quote(value) : quote(line), given, expected));
    sequence.terms.push_back(requireTerm(value));
}

void appendListedTerms(std::string_view text, Sequence& sequence, bool& hasEnded, const Progress& progress)
{
    constexpr std::size_t termsPerCheck = 1 << 16;
    SequenceLine line(text);
    bool isFirst = true;
    bool hasBlanks = false;
    std::string_view grouped; // Such as 1,234.
    std::string_view before;
    for (std::string_view word = line.nextWord(); !word.empty(); word = line.nextWord(), isFirst = false) {
        const std::string_view gap = isFirst ? "" : std::string_view(before.end(), word.begin());
        hasBlanks = hasBlanks || gap.ends_with(' ') || gap.ends_with('\t') || gap.ends_with(';');
        if (gap == "," && word.size() == 3 && before.size() <= 3) grouped = {before.begin(), word.end()};
        if (hasBlanks && !grouped.empty())
            throw InputError(quote(grouped) +
                             " may be one term or two: write it without the comma, or with a space after it");
        before = word;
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

} // namespace grundyscope
