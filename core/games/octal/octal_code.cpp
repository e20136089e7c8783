#include "core/games/octal/octal_code.h"

#include "core/base/input_error.h"
#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace grundyscope {
namespace {

class CodeReader {
public:
    explicit CodeReader(std::string_view text) : text_(text) {}

    OctalCode read()
    {
        skipSpaces();
        if (atEnd()) fail("an octal code is needed, such as 0.77");
        if (accept("grundy"))
            code_.freeSplit = FreeSplit::Unequal;
        else if (accept("kayles") || accept("dawson") || accept("officers") || accept("lasker"))
            fail("a game is given by its code: Kayles is 0.77, Dawson's chess 0.137, Officers 0.6, Lasker's Nim 4.(3)");
        else
            readDigits();
        if (!atEnd()) fail(fmt::format("{} does not belong in an octal code, such as 0.77 or 0.3(12)", quote(next())));
        return code_;
    }

private:
    void readDigits()
    {
        readUpToPoint();
        readRun(code_.digits);
        const bool round = accept("(");
        if (round || accept("[")) readRepeating(round ? ")" : "]");
        if (text_.substr(position_).starts_with("...") || next() == "…")
            fail("put the digits that repeat in brackets, as in 0.3(12)");
    }

    void readUpToPoint()
    {
        const std::size_t start = position_;
        const bool splits = accept("4");
        if (splits) code_.freeSplit = accept("!") ? FreeSplit::Unequal : FreeSplit::Any;
        const bool hasDigit = splits || accept("0");
        // Books print the point raised.
        if (accept(".") || accept("·")) {
            if (!hasDigit && atEnd()) fail("a digit must follow the point, as in 0.77");
            return;
        }
        if (hasDigit && atEnd()) return;
        if (next() == ",") fail("an octal code has a point, not a comma, as in 0.77");
        if (!atDigit()) return;
        position_ = start;
        if (text_.find('.') == std::string_view::npos) fail("an octal code needs its point, as in 0.77");
        fail("only 0 or 4 can stand before the point: a move that takes nothing can only split the heap");
    }

    void readRepeating(std::string_view closing)
    {
        readRun(code_.repeating);
        if (code_.repeating.empty()) fail("the brackets need the digits that repeat, as in 0.3(12)");
        if (!accept(closing)) fail(fmt::format("the repeating digits must end with {}", quote(closing)));
        if (atDigit()) fail("no digit can follow those that repeat for ever");
    }

    void readRun(std::vector<OctalDigit>& digits)
    {
        for (; atDigit(); ++position_, skipSpaces()) {
            const std::size_t place = code_.digits.size() + code_.repeating.size() + 1;
            const int number = text_[position_] - '0';
            if (number > 7) refuseHexadecimal();
            if (place > mostOctalDigits) fail(fmt::format("an octal code may have up to {} digits", mostOctalDigits));
            digits.push_back({(number & 1) != 0, (number & 2) != 0, (number & 4) != 0});
        }
        const std::string_view passed = text_.substr(0, position_);
        const bool followsPoint =
            passed.find('.') != std::string_view::npos || passed.find("·") != std::string_view::npos;
        if (followsPoint && !atEnd() && std::isxdigit(static_cast<unsigned char>(text_[position_])) != 0)
            refuseHexadecimal();
    }

    [[noreturn]] void refuseHexadecimal() const
    {
        fail(
            fmt::format("{}, in place {} after the point, is no octal digit: they run from 0 to 7. A hexadecimal game, "
                        "whose moves may leave three heaps, cannot be computed",
                        next(), code_.digits.size() + code_.repeating.size() + 1));
    }

    bool atEnd() const { return position_ == text_.size(); }
    bool atDigit() const { return isAllDigits(text_.substr(position_, 1)); }

    std::string_view next() const
    {
        std::size_t end = position_ + 1;
        while (end < text_.size() && !startsCharacter(text_[end])) ++end;
        return text_.substr(position_, end - position_);
    }

    void skipSpaces()
    {
        while (!atEnd() && (std::isspace(static_cast<unsigned char>(text_[position_])) != 0 || next() == noBreakSpace))
            position_ += next() == noBreakSpace ? noBreakSpace.size() : 1;
    }

    /// Passes over `word`, in either case, if it comes next.
    bool accept(std::string_view word)
    {
        if (lowerCase(text_.substr(position_, word.size())) != word) return false;
        position_ += word.size();
        skipSpaces();
        return true;
    }

    [[noreturn]] void fail(std::string reason) const
    {
        const std::size_t before = characterCount(text_.substr(0, position_));
        throw InputError(std::move(reason), {.column = before + 1, .length = 1, .text = std::string(text_)});
    }

    std::string_view text_;
    std::size_t position_ = 0;
    OctalCode code_;
};

std::string textOfDigits(const std::vector<OctalDigit>& digits)
{
    std::string text;
    for (const OctalDigit digit : digits) text += static_cast<char>('0' + digit.number());
    return text;
}

} // namespace

OctalDigit OctalCode::digitOf(Heap take) const
{
    if (take == 0) return {.twoHeaps = freeSplit != FreeSplit::None};
    if (take <= std::ssize(digits)) return digits[take - 1];
    return repeating.empty() ? OctalDigit() : repeating[(take - 1 - std::ssize(digits)) % std::ssize(repeating)];
}

OctalCode parseOctalCode(std::string_view text)
{
    return CodeReader(text).read();
}

std::string textOf(const OctalCode& code)
{
    std::string text = code.freeSplit == FreeSplit::None ? "0." : code.freeSplit == FreeSplit::Any ? "4." : "4!.";
    text += textOfDigits(code.digits);
    if (!code.repeating.empty()) return text + "(" + textOfDigits(code.repeating) + ")";
    return code.digits.empty() ? text + "0" : text;
}

OctalCode shortestForm(OctalCode code)
{
    std::vector<OctalDigit>& cycle = code.repeating;
    if (cycle.empty()) cycle.emplace_back();
    std::size_t length = 1;
    while (cycle.size() % length != 0 ||
           !std::equal(cycle.begin() + std::ptrdiff_t(length), cycle.end(), cycle.begin()))
        ++length;
    cycle.resize(length);

    while (!code.digits.empty() && code.digits.back() == cycle.back()) {
        std::ranges::rotate(cycle, cycle.end() - 1);
        code.digits.pop_back();
    }
    if (length == 1 && cycle[0].number() == 0) cycle.clear();
    return code;
}

} // namespace grundyscope
