#include "core/base/sentence.h"
#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>
#include <ostream>

namespace grundyscope {
namespace {

using Kind = Sentence::Kind;
using Spellings = std::map<std::string_view, std::string_view>;

// clang-format off
const Spellings typesetSigns{
    {"-", "−"}, {"*", "·"}, {"**", "^"}, {"<=", "≤"}, {">=", "≥"}, {"!=", "≠"}, {"==", "="},
    {"pi", "π"}, {"phi", "φ"}, {"log2", "log₂"}};

const Spellings htmlSigns{{"<", "&lt;"}, {">", "&gt;"}, {"&", "&amp;"}};

/// In mathematics. They are also the characters that LaTeX cannot take as text.
const Spellings latexSigns{
    {"\\", "\\backslash "}, {"{", "\\{"}, {"}", "\\}"}, {"$", "\\$"}, {"&", "\\&"}, {"#", "\\#"}, {"%", "\\%"},
    {"_", "\\_"}, {"^", "\\hat{\\ }"}, {"~", "\\sim "}, {"<", "<"}, {">", ">"}, {"|", "|"},
    {"≥", "\\ge "}, {"≤", "\\le "}, {"≠", "\\ne "}, {"≈", "\\approx "}, {"⇒", "\\Rightarrow "}, {"⇔", "\\iff "},
    {"×", "{\\times}"}, {"·", "\\cdot "}, {"−", "-"}, {"…", "\\ldots "}, {"√", "\\surd "}, {"∪", "\\cup "},
    {"φ", "\\varphi "}, {"α", "\\alpha "}, {"β", "\\beta "}, {"π", "\\pi "}, {"∞", "\\infty "},
    {"⌊", "\\lfloor "}, {"⌋", "\\rfloor "}, {"⌈", "\\lceil "}, {"⌉", "\\rceil "},
    {"⁰", "{}^0"}, {"¹", "{}^1"}, {"²", "{}^2"}, {"³", "{}^3"}, {"⁴", "{}^4"},
    {"⁵", "{}^5"}, {"⁶", "{}^6"}, {"⁷", "{}^7"}, {"⁸", "{}^8"}, {"⁹", "{}^9"}};
// clang-format on

std::string respelt(std::string_view text, const Spellings& spellings)
{
    return std::string(spellings.contains(text) ? spellings.at(text) : text);
}

template <class Print> std::string byCharacter(std::string_view text, Print print)
{
    std::string printed;
    for (auto next = text.begin(); next != text.end();) {
        const auto first = next;
        next = std::find_if(first + 1, text.end(), startsCharacter);
        printed += print(std::string_view(first, next));
    }
    return printed;
}

template <class Print> std::string partsOf(const Sentence& node, Print print)
{
    std::string printed;
    for (const Sentence& part : node.parts) printed += print(part);
    return printed;
}

/// What a floor, a root or an exponent holds, without the brackets that only mark its end.
template <class Print> std::string operandOf(const Sentence& node, Print print)
{
    return partsOf(node.parts[0].kind == Kind::Brackets ? node.parts[0] : node, print);
}

bool hasOtherLevel(const Sentence& node)
{
    const bool isStep = node.kind == Kind::Index || node.text == "^" || node.text == "**";
    return isStep || std::ranges::any_of(node.parts, hasOtherLevel);
}

/// LaTeX reads the accented Latin letters with no package, but for those that its first fonts lack.
/// Any other is written as "[U+0436]", which still tells one file's name from another.
std::string latexOfCharacter(std::string_view character)
{
    constexpr std::string_view lacking = "ÐÞðþĄąĐđĘęĦħĮįĸĿŀŉŊŋŦŧŲųſ";
    if (latexSigns.contains(character)) return fmt::format("${}$", latexSigns.at(character));
    if (character == "è") return "\\`e";
    if (character == "\n") return "; ";
    const bool isAccented = character >= "À" && character <= "ž" && character.size() == 2;
    if ((character >= " " && character <= "~") || (isAccented && lacking.find(character) == std::string_view::npos))
        return std::string(character);

    unsigned code = static_cast<unsigned char>(character[0]) &
                    (character.size() == 1 ? 0xFF : 0xFF >> std::min<std::size_t>(character.size() + 1, 8));
    for (const char byte : character.substr(1)) code = code << 6 | (byte & 0x3F);
    return fmt::format("[U+{:04X}]", code);
}

/// 4.14e-07 is set with a power of ten.
std::string latexOfNumber(std::string_view number)
{
    const std::size_t mark = number.find('e');
    if (mark == std::string_view::npos) return std::string(number);
    return fmt::format("{}\\cdot 10^{{{}{:0>1}}}", number.substr(0, mark), number[mark + 1] == '-' ? "-" : "",
                       trimmedStart(number.substr(mark), "e+-0"));
}

std::string latexInFormula(const Sentence& node)
{
    const auto words = [&] { return "\\mbox{" + byCharacter(node.text, latexOfCharacter) + "}"; };
    switch (node.kind) {
    case Kind::Row:
    case Kind::Formula: return partsOf(node, latexInFormula);
    case Kind::Brackets: return "(" + partsOf(node, latexInFormula) + ")";
    case Kind::Words: return node.text.empty() || isAllDigits(node.text) ? node.text : words();
    case Kind::Letter: return node.text;
    case Kind::Name:
        return (node.text == "mod" ? "\\bmod " : "\\mathrm{" + node.text + "}") + partsOf(node, latexInFormula);
    case Kind::Number: return latexOfNumber(node.text);
    case Kind::Floor: return "\\lfloor " + operandOf(node, latexInFormula) + "\\rfloor ";
    case Kind::Ceiling: return "\\lceil " + operandOf(node, latexInFormula) + "\\rceil ";
    case Kind::Root: return "\\sqrt{" + operandOf(node, latexInFormula) + "}";
    case Kind::Exponent: return "^{" + operandOf(node, latexInFormula) + "}";
    case Kind::Index: return "_{" + operandOf(node, latexInFormula) + "}";
    case Kind::Sign: break;
    }
    const auto latexOfSign = [&](std::string_view sign) {
        return latexSigns.contains(sign) || (sign >= " " && sign <= "~") ? respelt(sign, latexSigns) : words();
    };
    return byCharacter(respelt(node.text, typesetSigns), latexOfSign) + partsOf(node, latexInFormula);
}

} // namespace

std::string Sentence::plain() const
{
    const std::string written = text + partsOf(*this, std::mem_fn(&Sentence::plain));
    return kind == Kind::Brackets && !text.empty() ? written + ")" : written;
}

std::ostream& operator<<(std::ostream& out, const Sentence& sentence)
{
    return out << sentence.plain();
}

std::string Sentence::onScreen(const Markup& markup) const
{
    const auto print = [&](const Sentence& part) { return part.onScreen(markup); };
    const auto escaped = [&](std::string_view words) {
        return markup.isHtml ? byCharacter(words, [](auto each) { return respelt(each, htmlSigns); })
                             : std::string(words);
    };
    switch (kind) {
    case Kind::Words: return escaped(text);
    case Kind::Letter: return markup.italic.empty() ? text : fmt::format(fmt::runtime(markup.italic), text);
    case Kind::Number: return byCharacter(text, [](auto each) { return respelt(each, typesetSigns); });
    case Kind::Brackets: {
        constexpr std::size_t longestPair = 14;
        const Spellings blanks{{" ", plain().size() <= longestPair ? markup.blank : " "}};
        return "(" + byCharacter(partsOf(*this, print), [&](auto each) { return respelt(each, blanks); }) + ")";
    }
    case Kind::Floor: return "⌊" + operandOf(*this, print) + "⌋";
    case Kind::Ceiling: return "⌈" + operandOf(*this, print) + "⌉";
    case Kind::Root: {
        const std::vector<Sentence>& inside = parts[0].parts;
        const bool isAtom = inside.size() == 1 && (inside[0].kind == Kind::Letter || isAllDigits(inside[0].text));
        return "√" + (isAtom ? operandOf(*this, print) : partsOf(*this, print));
    }
    case Kind::Exponent:
    case Kind::Index: {
        // Text can be raised only once, so a tower keeps its ^.
        const std::string_view look = kind == Kind::Exponent ? markup.raised : markup.lowered;
        const bool isTower = kind == Kind::Exponent && hasOtherLevel(parts[0]);
        if (look.empty() || isTower) break;
        std::string operand = operandOf(*this, print);
        if (!markup.raisesBlanks) std::erase(operand, ' ');
        return fmt::format(fmt::runtime(look), operand);
    }
    default: break;
    }
    const bool isSpaced = text.size() > 2 && text[0] == ' ';
    const std::string sign = escaped(respelt(isSpaced ? trimmed(text) : text, typesetSigns));
    return fmt::format("{0}{1}{0}{2}", isSpaced ? markup.blank : "", sign, partsOf(*this, print));
}

std::string Sentence::latex() const
{
    if (kind == Kind::Row) return partsOf(*this, std::mem_fn(&Sentence::latex));
    if (kind == Kind::Words || isAllDigits(text)) return byCharacter(text, latexOfCharacter);
    return empty() ? "" : "$" + latexInFormula(*this) + "$";
}

} // namespace grundyscope
