#pragma once

// A sentence with mathematics in it is written once, and printed as plain text, for the screen or as LaTeX:
//
//     say("After $x$ the next is $floor(x/{})$, unlike in {}.", divisor, fileName)

#include <iosfwd>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace grundyscope {

/// How one kind of label shows mathematics. Each look is a pattern for fmt; an empty one means that it has none.
struct Markup {
    std::string_view italic{};
    std::string_view raised{};
    std::string_view lowered{};
    std::string_view blank = " "; ///< On each side of a sign, and within a short pair such as (3, 5).
    bool raisesBlanks = true;     ///< If not, an exponent is closed up.
    bool isHtml = false;
};

constexpr Markup htmlMarkup{
    .italic = "<i>{}</i>", .raised = "<sup>{}</sup>", .lowered = "<sub>{}</sub>", .isHtml = true};

/// A sentence or any piece of one, as a tree. Each node keeps its spelling, so the plain text is as it was written.
struct Sentence {
    enum class Kind {
        Row,      ///< Its parts, one after another.
        Formula,  ///< A row that is mathematics.
        Brackets, ///< A row in round brackets. Its text is "(" if they were written, and plain text has only those.
        Words,    ///< Text, whatever characters it holds and wherever it stands.
        Letter,
        Name, ///< max, mod, isqrt.
        Number,
        Sign,
        Floor, ///< This and those below have one part.
        Ceiling,
        Root,
        Exponent,
        Index
    };

    Kind kind = Kind::Row;
    std::string text{}; ///< What is written before its parts.
    std::vector<Sentence> parts{};

    Sentence() = default;
    Sentence(Kind ofKind, std::string_view written, std::vector<Sentence> ofParts = {});
    Sentence(const std::string& words) : Sentence(Kind::Words, words) {}
    Sentence(const char* words) : Sentence(Kind::Words, words) {}
    template <class Whole>
        requires std::is_integral_v<Whole>
    explicit Sentence(Whole number) : Sentence(Kind::Number, std::to_string(number))
    {}
    Sentence(char) = delete; // It would count as a number.

    bool empty() const { return plain().empty(); }
    Sentence& operator+=(Sentence more);

    /// With the hyphen and floor(), which can be pasted into other programs.
    std::string plain() const;

    /// With ⌊n/2⌋, √n and minus signs.
    std::string onScreen(const Markup& markup = {}) const;

    /// It needs no package. A character that LaTeX lacks is given by its number, and lines are parted by semicolons.
    std::string latex() const;
};

Sentence operator+(Sentence left, Sentence right);
std::ostream& operator<<(std::ostream& out, const Sentence& sentence);
Sentence joined(const std::vector<Sentence>& items, const Sentence& between);

/// A text that is mathematics throughout: "1/φ²", "max = floor(n/2)". Any text can be read, and what has two readings,
/// as 2^2n has, stays a row of signs. Requires a text that is short enough for recursion into its brackets.
Sentence mathOf(std::string_view text);

Sentence readSentence(std::string_view pattern, const std::vector<Sentence>& arguments);

/// In the pattern mathematics stands between dollar signs, and is read as by mathOf(); there k~n is a product, and kn
/// a name. {} is the next argument and {0} the first. An argument is never read, so a user's text stays text.
template <class... Arguments> Sentence say(std::string_view pattern, const Arguments&... arguments)
{
    return readSentence(pattern, {Sentence(arguments)...});
}

} // namespace grundyscope
