#include "core/io/reports/findings_latex.h"

#include "core/base/text.h"
#include "core/base/whole_number.h"
#include "core/games/families.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <sstream>
#include <utility>

namespace grundyscope {
namespace {

/// In mathematics. One that is absent is written as it stands, if it is ASCII.
const std::map<std::string_view, std::string_view> latexSigns{{"\\", "\\backslash "},
                                                              {"{", "\\{"},
                                                              {"}", "\\}"},
                                                              {"$", "\\$"},
                                                              {"&", "\\&"},
                                                              {"#", "\\#"},
                                                              {"%", "\\%"},
                                                              {"_", "\\_"},
                                                              {"^", "\\hat{\\ }"},
                                                              {"~", "\\sim "},
                                                              {"<", "<"},
                                                              {">", ">"},
                                                              {"|", "|"},
                                                              {"≥", "\\ge "},
                                                              {"≤", "\\le "},
                                                              {"≠", "\\ne "},
                                                              {"≈", "\\approx "},
                                                              {"×", "{\\times}"},
                                                              {"·", "\\cdot "},
                                                              {"−", "-"},
                                                              {"…", "\\ldots "},
                                                              {"√", "\\surd "},
                                                              {"φ", "\\varphi "},
                                                              {"α", "\\alpha "},
                                                              {"β", "\\beta "},
                                                              {"π", "\\pi "},
                                                              {"⌊", "\\lfloor "},
                                                              {"⌋", "\\rfloor "},
                                                              {"⌈", "\\lceil "},
                                                              {"⌉", "\\rceil "},
                                                              {"⁰", "{}^0"},
                                                              {"¹", "{}^1"},
                                                              {"²", "{}^2"},
                                                              {"³", "{}^3"},
                                                              {"⁴", "{}^4"},
                                                              {"⁵", "{}^5"},
                                                              {"⁶", "{}^6"},
                                                              {"⁷", "{}^7"},
                                                              {"⁸", "{}^8"},
                                                              {"⁹", "{}^9"}};

std::string_view takeCharacter(std::string_view& text)
{
    std::size_t size = 1;
    while (size < text.size() && !startsCharacter(text[size])) ++size;
    return std::exchange(text, text.substr(size)).substr(0, size);
}

/// LaTeX reads the accented Latin letters with no package, but for those that its first fonts lack.
bool isKnownToLatex(std::string_view character)
{
    constexpr std::string_view lacking = "ÐÞðþĄąĐđĘęĦħĮįĸĿŀŉŊŋŦŧŲųſ";
    return (character >= " " && character <= "~") || (character >= "À" && character <= "ž" && character.size() == 2 &&
                                                      lacking.find(character) == std::string_view::npos);
}

/// "[U+0436]", which still tells one file's name from another.
std::string codePointOf(std::string_view character)
{
    unsigned code = static_cast<unsigned char>(character[0]) &
                    (character.size() == 1 ? 0xFF : 0xFF >> std::min<std::size_t>(character.size() + 1, 8));
    for (const char byte : character.substr(1)) code = code << 6 | (byte & 0x3F);
    return fmt::format("[U+{:04X}]", code);
}

bool isDecimalDigit(char byte)
{
    return byte >= '0' && byte <= '9';
}

std::string_view takeDigits(std::string_view& text)
{
    const std::string_view digits(text.begin(), std::ranges::find_if_not(text, isDecimalDigit));
    text.remove_prefix(digits.size());
    return digits;
}

/// What follows the e of 4.14e-07.
bool startsExponent(std::string_view text)
{
    return text.size() > 2 && (text[0] == '-' || text[0] == '+') && isDecimalDigit(text[1]) && isDecimalDigit(text[2]);
}

std::string latexText(std::string_view text)
{
    std::string latex;
    while (!text.empty()) {
        const std::string_view character = takeCharacter(text);
        if (const auto sign = latexSigns.find(character); sign != latexSigns.end())
            latex += fmt::format("${}$", sign->second);
        else if (character == "è")
            latex += "\\`e";
        else
            latex += isKnownToLatex(character) ? std::string(character) : codePointOf(character);
    }
    return latex;
}

std::string latexMath(std::string_view text)
{
    std::string latex;
    std::vector<std::string_view> closers;
    while (!text.empty()) {
        const std::string_view name(text.begin(), std::ranges::find_if_not(text, isAsciiLetter));
        const std::string_view token =
            name.empty() ? takeCharacter(text) : std::exchange(text, text.substr(name.size())).substr(0, name.size());
        if (token == "floor" && text.starts_with('(')) {
            takeCharacter(text);
            latex += "\\lfloor ";
            closers.emplace_back("\\rfloor ");
        } else if (token == "(") {
            latex += token;
            closers.emplace_back(")");
        } else if (token == ")" && !closers.empty()) {
            latex += closers.back();
            closers.pop_back();
        } else if (token == "^" && !text.empty() && isAsciiLetter(text[0])) {
            latex += "^";
        } else if (token == "√" && !text.empty() && text[0] != '(') {
            latex += fmt::format("\\sqrt{{{}}}", isDecimalDigit(text[0]) ? takeDigits(text) : takeCharacter(text));
        } else if (token == "e" && !latex.empty() && isDecimalDigit(latex.back()) && startsExponent(text)) {
            const std::string_view sign = takeCharacter(text) == "-" ? "-" : "";
            const std::string_view digits = takeDigits(text);
            latex += fmt::format("\\cdot 10^{{{}{}}}", sign, digits.substr(digits.starts_with('0') ? 1 : 0));
        } else if (token == "," && !text.starts_with(' ')) {
            latex += "{,}";
        } else if (name.size() > 1) {
            latex += name == "mod" ? "\\bmod " : fmt::format("\\mathrm{{{}}}", name);
        } else {
            latex += latexSigns.contains(token) ? latexSigns.at(token) : token.size() == 1 ? token : "?";
        }
    }
    return latex;
}

/// Sets the formulas within one of the program's own sentences as mathematics. A formula is a run of words that are
/// numbers, signs, single letters or calls, of which one at least is more than a number.
std::string latexSentence(const std::string& sentence)
{
    std::string latex;
    std::string formula;
    const auto endFormula = [&](std::string_view punctuation) {
        const bool isMath = formula.find_first_not_of("0123456789,. ()…") != std::string::npos;
        if (!formula.empty())
            latex += (isMath ? "$" + latexMath(formula) + "$" : latexText(formula)) + std::string(punctuation) + " ";
        formula.clear();
    };
    std::istringstream words(sentence);
    for (std::string word; words >> word;) {
        const std::size_t end = word.find_last_not_of(".,;:") + 1;
        const std::string bare = word.substr(0, end);
        const auto isProse = [](char one, char other) { return isAsciiLetter(one) && isAsciiLetter(other); };
        const bool isCall = bare.find('(', 1) != std::string::npos;
        const bool isOeisNumber = bare.size() > 1 && bare[0] == 'A';
        const bool isWord = bare.empty() || bare == "a" || bare == "A" || isOeisNumber ||
                            (std::ranges::adjacent_find(bare, isProse) != bare.end() && bare != "mod");
        if (isWord && !isCall) {
            endFormula("");
            latex += latexText(word) + " ";
            continue;
        }
        formula += (formula.empty() ? "" : " ") + bare;
        const bool isOpen = std::ranges::count(formula, '(') > std::ranges::count(formula, ')');
        if (end < word.size() && isOpen) formula += word.substr(end);
        if (end < word.size() && !isOpen) endFormula(word.substr(end));
    }
    endFormula("");
    if (!latex.empty()) latex.pop_back();
    return latex;
}

} // namespace

std::string findingsAsLatex(const RuleInput& rule, Heap lastHeap, std::span<const Statement> statements)
{
    std::string latex = fmt::format("For \\texttt{{{}}}, with the heaps up to {} computed:\n\\begin{{itemize}}\n",
                                    latexText(describe(rule)), withCommas(lastHeap));
    for (const Statement& statement : statements) {
        if (!statement.certainty && statement.topic != Statement::Topic::Variant) continue;
        std::string title = statement.title;
        for (std::size_t at = 0; (at = title.find('\n', at)) != std::string::npos;) title.replace(at, 1, "; ");
        // The title of a comparison has the name of the user's file.
        title = statement.topic == Statement::Topic::Comparison ? latexText(title) : latexSentence(title);
        latex += fmt::format("\\item \\textbf{{{}}}{}. {}\n", title,
                             statement.certainty ? " (\\emph{" + latexText(statement.scope) + "})" : "",
                             latexSentence(statement.text));
    }
    return latex + "\\end{itemize}\n";
}

} // namespace grundyscope
