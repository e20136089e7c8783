#include "core/base/whole_number.h"

#include "core/base/input_error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/wide_heap.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>

namespace grundyscope {
namespace {

/// Larger than any 64-bit number, and small enough to multiply by one.
constexpr WideHeap tooLarge = (WideHeap{1} << 63) + 1;

bool skip(std::string_view& text, std::string_view prefix)
{
    if (!text.starts_with(prefix)) return false;
    text.remove_prefix(prefix.size());
    return true;
}

std::string_view takeDigits(std::string_view& text)
{
    const std::string_view digits = text.substr(0, text.find_first_not_of(digitCharacters));
    text.remove_prefix(digits.size());
    return digits;
}

/// Digits, with any thousands separators taken out. A separator counts only before exactly three digits.
std::string takeGroupedDigits(std::string_view& text)
{
    constexpr std::array<std::string_view, 6> separators{",", "_", " ", "\u00A0", "\u202F", "\u2009"};
    std::string digits(takeDigits(text));
    if (digits.empty() || digits.size() > 3 || digits.front() == '0') return digits;

    for (std::string_view rest = text;; text = rest) {
        if (std::ranges::none_of(separators, [&](std::string_view mark) { return skip(rest, mark); })) return digits;
        const std::string_view group = takeDigits(rest);
        if (group.size() != 3) return digits;
        digits += group;
    }
}

std::string takeSuperscript(std::string_view& text)
{
    std::string digits;
    while (true) {
        const auto* found =
            std::ranges::find_if(superscriptDigits, [&](std::string_view digit) { return skip(text, digit); });
        if (found == superscriptDigits.end()) return digits;
        digits += static_cast<char>('0' + (found - superscriptDigits.begin()));
    }
}

WideHeap valueOf(std::string_view digits)
{
    WideHeap value = 0;
    for (const char digit : digits) value = std::min(tooLarge, value * 10 + (digit - '0'));
    return value;
}

WideHeap timesPower(WideHeap value, WideHeap base, WideHeap exponent)
{
    for (WideHeap step = 0; step < std::min<WideHeap>(exponent, 64); ++step) value = std::min(tooLarge, value * base);
    return value;
}

std::optional<WideHeap> decimalValue(std::string digits, std::string_view rest)
{
    WideHeap exponent = 0;
    if (skip(rest, ".")) {
        const std::string_view fraction = takeDigits(rest);
        digits += fraction;
        exponent -= static_cast<WideHeap>(fraction.size());
    }
    if (skip(rest, "e") || skip(rest, "E")) {
        const bool negative = !skip(rest, "+") && skip(rest, "-");
        const std::string_view power = takeDigits(rest);
        if (power.empty()) return std::nullopt;
        exponent += negative ? -valueOf(power) : valueOf(power);
    }
    if (!rest.empty()) return std::nullopt;

    for (; exponent < 0 && digits.ends_with('0'); ++exponent) digits.pop_back();
    if (exponent < 0 && !digits.empty()) return std::nullopt;
    return timesPower(valueOf(digits), 10, exponent);
}

/// 1000, 2.5e3, 10^3 or 10³.
std::optional<WideHeap> factorValue(std::string_view text)
{
    const std::string digits = takeGroupedDigits(text);
    if (digits.empty()) return std::nullopt;

    const bool hasCaret = skip(text, "^") || skip(text, "**");
    const std::string power = hasCaret ? std::string(takeDigits(text)) : takeSuperscript(text);
    if (!hasCaret && power.empty()) return decimalValue(digits, text);
    if (power.empty() || !text.empty()) return std::nullopt;
    return timesPower(1, valueOf(digits), valueOf(power));
}

bool hasExponent(std::string_view text)
{
    const auto holds = [&](std::string_view mark) { return text.find(mark) != std::string_view::npos; };
    return holds("^") || holds("**") || holds("e") || holds("E") || std::ranges::any_of(superscriptDigits, holds);
}

/// A factor, or a multiple of a power, as in 9·10¹⁸.
std::optional<WideHeap> productValue(std::string_view text)
{
    if (const auto value = factorValue(text)) return value;
    for (const std::string_view times : {"*", "·", "×"}) {
        const std::size_t at = text.find(times);
        if (at == std::string_view::npos || !hasExponent(text.substr(at + times.size()))) continue;
        const std::optional<WideHeap> left = factorValue(text.substr(0, at));
        const std::optional<WideHeap> right = factorValue(text.substr(at + times.size()));
        if (left && right) return std::min(tooLarge, *left * *right);
    }
    return std::nullopt;
}

/// 2^63-1 or 1e18+1, but not 8-1, which is more likely a range or a date.
std::optional<WideHeap> valueWithOffset(std::string_view text)
{
    for (const std::string_view sign : {"+", "-", "−"}) {
        const std::size_t at = text.rfind(sign);
        if (at == std::string_view::npos || !hasExponent(text.substr(0, at))) continue;
        const std::optional<WideHeap> left = productValue(text.substr(0, at));
        const std::optional<WideHeap> right = productValue(text.substr(at + sign.size()));
        if (!left || !right) continue;
        if (sign == "+" || *left == tooLarge) return *left + *right;
        if (*right <= *left) return *left - *right;
    }
    return std::nullopt;
}

} // namespace

std::int64_t parseWholeNumber(std::string_view text, std::string_view name, std::int64_t least, std::int64_t most)
{
    std::string_view rest = trimmedCopiedText(text);
    const bool negative = !skip(rest, "+") && (skip(rest, "-") || skip(rest, "−"));
    std::optional<WideHeap> size = productValue(rest);
    if (!size && !negative) size = valueWithOffset(rest);
    if (!size) throw InputError(fmt::format("{} must be a whole number, not {}", name, quote(text)));

    const WideHeap value = negative ? -*size : *size;
    if (value < least)
        throw InputError(fmt::format("{} must be at least {}, not {}", name, withCommas(least), quote(text)));
    if (value > most)
        throw InputError(fmt::format("{} can be at most {}, not {}", name, withCommas(most), quote(text)));
    return static_cast<std::int64_t>(value);
}

Heap parseLastHeap(std::string_view text)
{
    const std::string_view typed = trimmedCopiedText(text);
    if (typed.ends_with(".000"))
        throw InputError(fmt::format("the point in N = {} may mark thousands or decimals: write plain digits", typed));
    return parseWholeNumber(text, "N", 0, limits::lastHeap);
}

std::string withCommas(std::int64_t number)
{
    return digitsWithCommas(std::to_string(number));
}

std::string digitsWithCommas(std::string digits)
{
    const std::size_t signLength = digits.starts_with('-') ? 1 : 0;
    for (std::size_t end = digits.size(); end > signLength + 3; end -= 3) digits.insert(end - 3, ",");
    return digits;
}

std::string counted(std::int64_t count, std::string_view noun)
{
    return fmt::format("{} {}{}", withCommas(count), noun, count == 1 ? "" : "s");
}

} // namespace grundyscope
