#include "core/io/sequences/sequence_terms.h"

#include "core/base/input_error.h"
#include "core/base/text.h"
#include "core/io/tables/rule_table_cells.h"
#include "core/io/text/lines.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace grundyscope {
namespace {

/// The length of the separator that `text` starts with, or 0.
std::size_t separatorLength(std::string_view text)
{
    constexpr std::string_view plain = " ,\t;\"'[]{}()\f\v";
    constexpr std::array<std::string_view, 5> wide{"\u00A0", "\u202F", "\u2009", "\u200B", "\uFEFF"};
    if (text.front() >= '0' && text.front() <= '9') return 0;
    if (plain.find(text.front()) != std::string_view::npos) return 1;
    const auto* blank = std::ranges::find_if(wide, [&](std::string_view one) { return text.starts_with(one); });
    return blank == wide.end() ? 0 : blank->size();
}

/// A spreadsheet's error value starts with # too, but stands for a term.
std::string_view withoutComment(std::string_view line)
{
    constexpr std::array<std::string_view, 6> errors{"#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NUM!", "#NAME?"};
    const std::size_t hash = line.find('#');
    if (hash == std::string_view::npos) return line;
    const auto startsHere = [&](std::string_view error) { return line.substr(hash).starts_with(error); };
    return std::ranges::any_of(errors, startsHere) ? line : line.substr(0, hash);
}

/// R prints "[1] 0 0 1", where the number in brackets is no term.
std::string_view withoutPrintedIndex(std::string_view line)
{
    if (!trimmedStart(line, " ").starts_with('[')) return line;
    const std::string_view rest = trimmedStart(line.substr(line.find('[') + 1), digitCharacters);
    return rest.starts_with("] ") && rest.find_first_of("0123456789[") < rest.find('[') ? rest : line;
}

/// The digits of a whole number such as 1e3 or NumPy's 1.200000e+01. None if it may have been rounded,
/// like 1.23457e+06.
std::optional<std::string> digitsOfScientific(std::string_view word)
{
    const std::size_t mark = word.find_first_of("eE");
    if (mark == std::string_view::npos || (mark != 1 && (mark < 3 || word[1] != '.'))) return std::nullopt;
    const auto power = numberIn<std::uint8_t>(word.substr(mark + (word.substr(mark + 1, 1) == "+" ? 2 : 1)));
    if (!power) return std::nullopt;
    if (mark == 1) return word.front() + std::string(word.front() == '0' ? 0 : *power, '0');

    const std::string_view fraction = word.substr(2, mark - 2);
    if (*power > fraction.size() || !isAllDigits(fraction) || trimmedEnd(fraction, "0").size() > *power)
        return std::nullopt;
    return word.front() + std::string(fraction.substr(0, *power));
}

std::optional<std::int64_t> unsignedTermOf(std::string_view word)
{
    std::uint64_t size = 0;
    std::size_t digits = 0;
    for (; digits < word.size() && word[digits] >= '0' && word[digits] <= '9'; ++digits)
        size = std::min<std::uint64_t>(Sequence::huge, size * 10 + static_cast<unsigned>(word[digits] - '0'));
    if (digits == 0) return std::nullopt;

    // "1.000" may be one or a thousand, and the "000" of "1,000" is no term.
    const std::string_view fraction = word.substr(digits);
    const bool isWhole = fraction.empty() || (fraction != ".000" && trimmedEnd(fraction, "0") == ".");
    if (!isWhole || (digits == 3 && word.front() == '0')) return std::nullopt;
    return static_cast<std::int64_t>(size);
}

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

SequenceLine::SequenceLine(std::string_view line) : rest_(withoutPrintedIndex(withoutComment(line))) {}

std::string_view SequenceLine::nextWord()
{
    commas_ = 0;
    while (const std::size_t length = rest_.empty() ? 0 : separatorLength(rest_)) {
        commas_ += rest_.front() == ',' || rest_.front() == ';' ? 1 : 0;
        rest_.remove_prefix(length);
    }

    std::size_t length = 0;
    while (length < rest_.size() && separatorLength(rest_.substr(length)) == 0) ++length;
    const std::string_view word = rest_.substr(0, length);
    rest_.remove_prefix(length);
    return word;
}

std::optional<std::int64_t> sequenceTermOf(std::string_view word)
{
    constexpr std::string_view minusSign = "−";
    const bool isNegative = word.starts_with('-') || word.starts_with(minusSign);
    if (isNegative || word.starts_with('+')) word.remove_prefix(word.starts_with(minusSign) ? minusSign.size() : 1);

    std::optional<std::int64_t> size = unsignedTermOf(word);
    if (!size)
        if (const auto digits = digitsOfScientific(word)) size = unsignedTermOf(*digits);
    return size && isNegative ? -*size : size;
}

std::size_t skipSequenceTitles(std::string_view& text)
{
    std::size_t skipped = 0;
    for (std::string_view rest = text; !rest.empty(); text = rest, ++skipped) {
        SequenceLine line(takeLine(rest));
        const std::string_view first = line.nextWord();
        if (first.starts_with('#')) break; // A spreadsheet's error value.
        const std::size_t digit = first.find_first_of(digitCharacters);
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
