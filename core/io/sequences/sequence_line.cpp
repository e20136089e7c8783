#include "core/io/sequences/sequence_line.h"

#include "core/sequence/patterns/sequence.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <string>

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
    const std::size_t open = line.find_first_not_of(' ');
    if (open == std::string_view::npos || line[open] != '[') return line;
    const std::string_view rest = line.substr(std::min(line.find_first_not_of("0123456789", open + 1), line.size()));
    return rest.starts_with("] ") && rest.find_first_of("0123456789[") < rest.find('[') ? rest : line;
}

/// The digits of a whole number such as 1e3 or NumPy's 1.200000e+01. None if it may have been rounded,
/// like 1.23457e+06.
std::optional<std::string> digitsOfScientific(std::string_view word)
{
    const std::size_t mark = word.find_first_of("eE");
    if (mark == std::string_view::npos || (mark != 1 && (mark < 3 || word[1] != '.'))) return std::nullopt;
    std::uint8_t power = 0;
    const auto [end, error] =
        std::from_chars(word.begin() + mark + (word.substr(mark + 1, 1) == "+" ? 2 : 1), word.end(), power);
    if (error != std::errc() || end != word.end()) return std::nullopt;
    if (mark == 1) return word.front() + std::string(word.front() == '0' ? 0 : power, '0');

    const std::string_view fraction = word.substr(2, mark - 2);
    if (power > fraction.size() || fraction.find_first_not_of("0123456789") != std::string_view::npos ||
        fraction.find_first_not_of('0', power) != std::string_view::npos)
        return std::nullopt;
    return word.front() + std::string(fraction.substr(0, power));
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
    const bool isWhole = fraction.empty() || (fraction.front() == '.' && fraction != ".000" &&
                                              fraction.find_first_not_of('0', 1) == std::string_view::npos);
    if (!isWhole || (digits == 3 && word.front() == '0')) return std::nullopt;
    return static_cast<std::int64_t>(size);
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

} // namespace grundyscope
