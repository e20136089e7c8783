#pragma once

#include <algorithm>
#include <array>
#include <charconv>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace grundyscope {

/// Whether a byte of UTF-8 is the first of its character.
constexpr bool startsCharacter(char byte)
{
    return (static_cast<unsigned char>(byte) & 0xC0) != 0x80;
}

/// The length of UTF-8 text in characters, as the column of a Place counts them.
constexpr std::size_t characterCount(std::string_view text)
{
    return static_cast<std::size_t>(std::ranges::count_if(text, startsCharacter));
}

constexpr bool isAsciiLetter(char byte)
{
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

/// With A to Z as a to z, for comparing names. Other letters stay, whatever the locale.
inline std::string lowerCase(std::string_view text)
{
    std::string lower(text);
    for (char& letter : lower)
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    return lower;
}

constexpr std::string_view blankCharacters = " \t\r\n";
constexpr std::string_view digitCharacters = "0123456789";

constexpr std::string_view trimmedStart(std::string_view text, std::string_view dropped = blankCharacters)
{
    return text.substr(std::min(text.find_first_not_of(dropped), text.size()));
}

constexpr std::string_view trimmedEnd(std::string_view text, std::string_view dropped = blankCharacters)
{
    return text.substr(0, text.find_last_not_of(dropped) + 1);
}

constexpr std::string_view trimmed(std::string_view text, std::string_view dropped = blankCharacters)
{
    return trimmedEnd(trimmedStart(text, dropped), dropped);
}

constexpr std::string_view noBreakSpace = "\u00A0";

/// Trims no-break spaces too, which text that was copied from a page or a spreadsheet has.
constexpr std::string_view trimmedCopiedText(std::string_view text, std::string_view dropped = " \t")
{
    while ((text = trimmedStart(text, dropped)).starts_with(noBreakSpace)) text.remove_prefix(noBreakSpace.size());
    while ((text = trimmedEnd(text, dropped)).ends_with(noBreakSpace)) text.remove_suffix(noBreakSpace.size());
    return text;
}

/// One digit or more, and nothing else.
constexpr bool isAllDigits(std::string_view text)
{
    return !text.empty() && trimmedStart(text, digitCharacters).empty();
}

constexpr std::array<std::string_view, 10> superscriptDigits{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};

/// 12 as "¹²".
inline std::string superscriptOf(std::size_t number)
{
    return (number < 10 ? "" : superscriptOf(number / 10)) + std::string(superscriptDigits[number % 10]);
}

/// The whole text as a number in a program's own notation. For what people type, see parseWholeNumber().
template <class Number> std::optional<Number> numberIn(std::string_view text)
{
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

} // namespace grundyscope
