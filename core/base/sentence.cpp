#include "core/base/sentence.h"

#include "core/base/text.h"

#include <algorithm>
#include <utility>

namespace grundyscope {
namespace {

class SentenceReader {
public:
    using enum Sentence::Kind;

    /// With no arguments the text is no pattern, and $, {} and ~ are signs like any other.
    SentenceReader(std::string_view text, const std::vector<Sentence>* arguments) : rest_(text), arguments_(arguments)
    {}

    Sentence pattern()
    {
        Sentence all;
        while (!rest_.empty())
            all += skip("$") ? formula() : skip("{") ? argument() : Sentence(Words, take(rest_.find_first_of("${")));
        return all;
    }

    Sentence formula()
    {
        Sentence all(Formula, "");
        while (!rest_.empty() && !(arguments_ && skip("$"))) all.parts.push_back(item());
        return all;
    }

private:
    Sentence argument()
    {
        const std::optional<std::size_t> index = numberIn<std::size_t>(take(rest_.find('}')));
        skip("}");
        return arguments_->at(index ? *index : nextArgument_++);
    }

    Sentence item()
    {
        if (arguments_ && skip("{")) return argument();
        if (arguments_ && skip("~")) return {};
        if (isAsciiLetter(rest_[0])) return named(take(std::ranges::find_if_not(rest_, isInName) - rest_.begin()));
        if (digitsFrom(0) > 0) return number();
        if (skip("(")) return brackets();
        if (skip("_(")) return {Index, "_", {brackets()}};
        if (skip("√")) return root("√");
        for (const std::string_view sign : {"^", "**"})
            if (skip(sign)) return exponent(sign);
        for (const std::string_view sign : {" + ", " - ", " − ", " = ", " ≥ ", "<=", ">=", "!=", "=="})
            if (skip(sign)) return {Sign, sign};
        return {Sign, take(std::find_if(rest_.begin() + 1, rest_.end(), startsCharacter) - rest_.begin())};
    }

    Sentence named(std::string_view name)
    {
        if (name == "sqrt" && rest_.starts_with('(')) return root(name);
        if ((name == "floor" || name == "ceil") && skip("(")) {
            const Sentence inside = brackets();
            return {inside.kind != Brackets ? Name : name == "floor" ? Floor : Ceiling, name, {inside}};
        }
        return {name == "pi" || name == "phi" ? Sign : name.size() == 1 ? Letter : Name, name};
    }

    /// 12, 0.5 or 4.14e-07.
    Sentence number()
    {
        std::size_t size = digitsFrom(0);
        for (const std::string_view mark : {".", "e", "e-", "e+"})
            if (rest_.substr(size).starts_with(mark) && digitsFrom(size + mark.size()) > 0)
                size += mark.size() + digitsFrom(size + mark.size());
        return {Number, take(size)};
    }

    /// After the opening bracket. If none closes it, as in a title that was cut short, it is a mere sign.
    Sentence brackets()
    {
        std::vector<Sentence> inside;
        while (!isAtEnd()) inside.push_back(item());
        return {skip(")") ? Brackets : Sign, "(", std::move(inside)};
    }

    Sentence root(std::string_view written)
    {
        const Sentence operand = isAtEnd() ? Sentence() : item();
        const Sentence whole(Root, written, {operand});
        return operand.kind == Brackets && isClungTo() ? Sentence(Brackets, "", {whole}) : whole;
    }

    Sentence exponent(std::string_view written)
    {
        const Sentence operand = isAtEnd() ? Sentence() : item();
        const bool isOnePiece = operand.kind == Brackets || operand.kind == Letter || isAllDigits(operand.text);
        return {isOnePiece && !isClungTo() ? Exponent : Sign, written, {operand}};
    }

    /// Whether what follows a root or an exponent would seem to belong to it.
    bool isClungTo() const
    {
        const std::string_view next = trimmedStart(rest_);
        return !next.empty() && (isInName(rest_[0]) || rest_[0] == '.' || next.starts_with("**") ||
                                 next.substr(0, 1).find_first_of("^!(") == 0);
    }

    static bool isInName(char byte) { return isAsciiLetter(byte) || isAllDigits({&byte, 1}); }
    bool isAtEnd() const { return rest_.empty() || rest_[0] == ')' || (arguments_ && rest_[0] == '$'); }

    std::size_t digitsFrom(std::size_t at) const
    {
        return std::min(rest_.find_first_not_of(digitCharacters, at), rest_.size()) - at;
    }

    std::string_view take(std::size_t size)
    {
        return std::exchange(rest_, rest_.substr(std::min(size, rest_.size()))).substr(0, size);
    }

    bool skip(std::string_view text) { return rest_.starts_with(text) && !take(text.size()).empty(); }

    std::string_view rest_;
    const std::vector<Sentence>* arguments_;
    std::size_t nextArgument_ = 0;
};

} // namespace

Sentence::Sentence(Kind ofKind, std::string_view written, std::vector<Sentence> ofParts)
    : kind(ofKind), text(written), parts(std::move(ofParts))
{}

Sentence& Sentence::operator+=(Sentence more)
{
    if (kind != Kind::Row) *this = {Kind::Row, "", {*this}};
    parts.push_back(std::move(more));
    return *this;
}

Sentence operator+(Sentence left, Sentence right)
{
    return std::move(left += std::move(right));
}

Sentence joined(const std::vector<Sentence>& items, const Sentence& between)
{
    Sentence all;
    for (const Sentence& item : items) all += &item == items.data() ? item : between + item;
    return all;
}

Sentence mathOf(std::string_view text)
{
    return SentenceReader(text, nullptr).formula();
}

Sentence readSentence(std::string_view pattern, const std::vector<Sentence>& arguments)
{
    return SentenceReader(pattern, &arguments).pattern();
}

} // namespace grundyscope
