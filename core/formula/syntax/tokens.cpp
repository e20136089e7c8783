#include "core/formula/syntax/tokens.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/whole_number.h"
#include "core/formula/exact/big_whole.h"
#include "core/formula/syntax/vocabulary.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

namespace grundyscope::formulas {
namespace {

struct Spelling {
    std::string_view typed;
    std::string_view meant;
};

// Longer spellings stand before their beginnings.
// clang-format off
constexpr auto symbolSpellings = std::to_array<Spelling>({
    {"<=>", "iff"}, {"<->", "iff"}, {"->", "implies"}, {"===", "=="}, {"!==", "!="}, {"**", "^"}, {"<=", "<="}, {">=", ">="}, {"==", "=="}, {"!=", "!="}, {"&&", "&&"},
    {"||", "||"}, {":=", "="}, {"//", "//"}, {"\\{", "\\{"}, {"\\}", "\\}"}, {"\\%", "%"}, {"\\", "//"},
    {"+", "+"}, {"-", "-"}, {"*", "*"}, {"/", "/"}, {"%", "%"}, {"^", "^"}, {"<", "<"}, {">", ">"}, {"=", "="},
    {"!", "!"}, {"?", "?"}, {":", ":"}, {",", ","}, {";", ";"}, {".", "."},
    {"(", "("}, {")", ")"}, {"[", "["}, {"]", "]"}, {"{", "{"}, {"}", "}"},
    {"−", "-"}, {"–", "-"}, {"×", "*"}, {"·", "*"}, {"⋅", "*"}, {"∗", "*"}, {"÷", "/"}, {"∕", "/"},
    {"≤", "<="}, {"≥", ">="}, {"≠", "!="}, {"⌊", "⌊"}, {"⌋", "⌋"}, {"⌈", "⌈"}, {"⌉", "⌉"}, {"√", "√"},
    {"∧", "&&"}, {"∨", "||"}, {"¬", "not"}, {"⇒", "implies"}, {"⟹", "implies"}, {"⇔", "iff"}, {"⟺", "iff"},
    {"→", "implies"}, {"↔", "iff"}});

constexpr auto wordSymbols = std::to_array<Spelling>({
    {"and", "&&"}, {"or", "||"}, {"not", "not"}, {"implies", "implies"}, {"iff", "iff"}, {"for", "for"}});
// clang-format on

struct LatexCommand {
    enum class Role {
        Name,    ///< Stands for the name `meant`.
        Symbol,  ///< Stands for the symbol `meant`.
        Layout,  ///< Only sets sizes or spaces.
        Font,    ///< Is followed by a name in braces.
        Refused, ///< `meant` says what to write.
    };

    std::string_view name; ///< Without its backslash.
    Role role;
    std::string_view meant{};
    int arguments = 0; ///< How many follow it that need no braces if they are one character, as in \frac12.
};

// clang-format off
constexpr auto latexCommands = [] {
    using enum LatexCommand::Role;
    return std::to_array<LatexCommand>({
        {"lfloor", Symbol, "⌊"}, {"rfloor", Symbol, "⌋"}, {"lceil", Symbol, "⌈"}, {"rceil", Symbol, "⌉"},
        {"lvert", Symbol, "\\lvert"}, {"rvert", Symbol, "\\rvert"}, {"lbrace", Symbol, "\\{"}, {"rbrace", Symbol, "\\}"},
        {"frac", Symbol, "\\frac", 2}, {"dfrac", Symbol, "\\frac", 2}, {"tfrac", Symbol, "\\frac", 2},
        {"binom", Symbol, "\\binom", 2}, {"dbinom", Symbol, "\\binom", 2}, {"tbinom", Symbol, "\\binom", 2},
        {"sqrt", Symbol, "\\sqrt", 1},
        {"cdot", Symbol, "*"}, {"times", Symbol, "*"}, {"ast", Symbol, "*"}, {"div", Symbol, "/"},
        {"le", Symbol, "<="}, {"leq", Symbol, "<="}, {"leqslant", Symbol, "<="}, {"lt", Symbol, "<"},
        {"ge", Symbol, ">="}, {"geq", Symbol, ">="}, {"geqslant", Symbol, ">="}, {"gt", Symbol, ">"},
        {"ne", Symbol, "!="}, {"neq", Symbol, "!="}, {"land", Symbol, "&&"}, {"lor", Symbol, "||"},
        {"wedge", Symbol, "&&"}, {"vee", Symbol, "||"}, {"neg", Symbol, "not"}, {"lnot", Symbol, "not"},
        {"implies", Symbol, "implies"}, {"Rightarrow", Symbol, "implies"},
        {"iff", Symbol, "iff"}, {"Leftrightarrow", Symbol, "iff"},
        {"bmod", Name, "mod"}, {"mod", Name, "mod"},
        {"pi", Name, "pi"}, {"phi", Name, "phi"}, {"varphi", Name, "phi"}, {"infty", Name, "inf"},
        {"log", Name, "log"}, {"ln", Name, "ln"}, {"exp", Name, "exp"}, {"min", Name, "min"}, {"max", Name, "max"},
        {"gcd", Name, "gcd"}, {"lcm", Name, "lcm"}, {"sin", Name, "sin"}, {"cos", Name, "cos"}, {"tan", Name, "tan"},
        {"arcsin", Name, "asin"}, {"arccos", Name, "acos"}, {"arctan", Name, "atan"},
        {"operatorname", Font}, {"mathrm", Font}, {"text", Font}, {"textrm", Font},
        {"left", Layout}, {"right", Layout}, {"displaystyle", Layout}, {"textstyle", Layout}, {"quad", Layout},
        {"big", Layout}, {"bigl", Layout}, {"bigr", Layout}, {"Big", Layout}, {"Bigl", Layout}, {"Bigr", Layout},
        {"bigg", Layout}, {"biggl", Layout}, {"biggr", Layout}, {"Bigg", Layout}, {"Biggl", Layout}, {"Biggr", Layout},
        {"pmod", Refused, "for a remainder put all that it applies to in brackets, as in (n+1) \\bmod 3"},
        {"lg", Refused, "name the base, as in \\log_2 n or \\log_{10} n"},
        {"over", Refused, "write \\frac{a}{b}"}, {"choose", Refused, "write \\binom{n}{k}"},
        {"equiv", Refused, "for a congruence write (a - b) \\bmod m = 0"},
        {"oplus", Refused, "for the nim-sum write xor(a, b)"}});
}();
// clang-format on

/// Outside LaTeX a backslash before a space divides.
constexpr auto latexBlanks = std::to_array<std::string_view>({"\\,", "\\;", "\\:", "\\!", "\\ ", "~"});

/// Names that may stand before a function with a dot: Math.floor, np.sqrt.
constexpr auto libraryNames = std::to_array<std::string_view>({"math", "np", "numpy", "sympy", "gmpy2"});

constexpr auto letterSpellings = std::to_array<Spelling>({{"π", "pi"}, {"φ", "phi"}, {"ϕ", "phi"}, {"∞", "inf"}});

using TenDigits = std::array<std::string_view, 10>;
constexpr TenDigits subscriptDigits{"₀", "₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉"};

constexpr auto characterHints =
    std::to_array<Spelling>({{"&", "write && for \"and\", or bitand(a, b)"},
                             {"|", "write || for \"or\", abs(x), bitor(a, b), or b % a == 0 for \"a divides b\""},
                             {"≡", "for a congruence write (a - b) mod m = 0"},
                             {"⊕", "for the nim-sum write xor(a, b)"},
                             {"$", "it can only stand around the whole formula, once on each side"}});

bool isDigit(char byte)
{
    return byte >= '0' && byte <= '9';
}

class Scanner {
public:
    explicit Scanner(const Expression& expression)
        : expression_(expression), rest_(expression.text), isLatex_(isLatex(rest_))
    {}

    std::vector<Token> scan() &&
    {
        skipBlanks();
        skipMathDelimiters();
        for (skipBlanks(); !rest_.empty(); skipBlanks()) {
            begin_ = position_;
            if (peek() == '\\' && isAsciiLetter(peek(1)) && isAsciiLetter(peek(2)))
                readCommand();
            else
                add(read());
        }
        if (mayDivide_ && !isSurelyLatex_) refuseDivisionOrCommand(*mayDivide_);
        begin_ = position_;
        add({});
        return std::move(tokens_);
    }

private:
    void add(Token token)
    {
        token.span = {begin_, position_};
        if (const auto word = std::ranges::find(wordSymbols, token.spelling, &Spelling::typed);
            word != wordSymbols.end())
            token = {Token::Kind::Symbol, std::string(word->meant), token.span};
        isSurelyLatex_ = isSurelyLatex_ || token.spelling == "{";
        const bool followsName = !tokens_.empty() && tokens_.back().kind == Token::Kind::Name;
        if (followsName && token.spelling == "[" && tokens_.back().style == Token::Style::Plain)
            tokens_.back().style = Token::Style::Mathematica;
        const bool isLogarithm = token.spelling == "log";
        tokens_.push_back(std::move(token));
        if (isLogarithm) readBase();
    }

    /// The 2 of log_2 and log₂, which ends with its digits. One in braces is left to the parser.
    void readBase()
    {
        begin_ = position_;
        std::string digits = readAllOf(subscriptDigits);
        if (digits.empty() && !skip("_")) return;
        tokens_.push_back({Token::Kind::Symbol, "_", {begin_, position_}});
        if (digits.empty()) {
            begin_ = position_;
            digits = readDigits();
            if (peek() == '.' && isDigit(peek(1))) fail("put a base with a point in braces, as in log_{1.5}(n)");
        }
        if (!digits.empty())
            tokens_.push_back({Token::Kind::Number, digits, {begin_, position_}, mpz_class(digits, 10)});
    }

    void skipBlanks()
    {
        const auto skips = [&](std::string_view blank) { return skip(blank); };
        while (std::ranges::any_of(blankSpellings, skips) || (isLatex_ && std::ranges::any_of(latexBlanks, skips))) {
        }
    }

    /// A sentence may end after the closing one.
    void skipMathDelimiters()
    {
        const std::string_view inner = trimmedEnd(rest_, " \t\r\n.");
        for (const auto& [opening, closing] : mathDelimiters) {
            if (inner.size() < 2 * opening.size() || !inner.starts_with(opening) || !inner.ends_with(closing)) continue;
            rest_ = inner.substr(0, inner.size() - closing.size());
            advance(opening.size());
            isSurelyLatex_ = true;
            return;
        }
    }

    void readCommand()
    {
        advance(1);
        std::string name;
        for (; isAsciiLetter(peek()); advance(1)) name += peek();
        const auto command = std::ranges::find(latexCommands, name, &LatexCommand::name);
        const bool isFunction = name != "mod" && (findFunction(name) != nullptr || name == "pi" || name == "phi");
        const bool mayDivide = followsOperand() && ((isFunction && peek() == '(') || name == "last");
        if (command == latexCommands.end()) {
            const std::string unknown = "unknown LaTeX command " + quote("\\" + name);
            if (mayDivide) fail(unknown + "; to divide and round down, write //", {"//" + name});
            if (isFunction) fail(fmt::format("{}; write {}(...) with no backslash", unknown, name), {" " + name});
            fail(unknown);
        }
        if (mayDivide && !mayDivide_) mayDivide_ = {begin_, position_};
        isSurelyLatex_ = isSurelyLatex_ || !mayDivide;

        bareArguments_ = command->arguments;
        const std::string meant(command->meant);
        switch (command->role) {
        case LatexCommand::Role::Name:
            add({.kind = Token::Kind::Name, .spelling = meant, .style = Token::Style::Latex});
            break;
        case LatexCommand::Role::Symbol: add({Token::Kind::Symbol, meant}); break;
        case LatexCommand::Role::Font: add(readNameInBraces(name)); break;
        case LatexCommand::Role::Refused: fail(fmt::format("\\{} is not understood: {}", name, meant));
        case LatexCommand::Role::Layout:
            if ((name == "left" || name == "right") && skip("|"))
                add({Token::Kind::Symbol, name == "left" ? "\\lvert" : "\\rvert"});
        }
    }

    bool followsOperand() const
    {
        if (tokens_.empty()) return false;
        const Token& last = tokens_.back();
        return last.kind != Token::Kind::Symbol || last.spelling == ")" || last.spelling == "!";
    }

    /// n\sqrt(n) is a product in LaTeX, and a quotient in PARI.
    [[noreturn]] void refuseDivisionOrCommand(TextSpan command) const
    {
        const std::string name = expression_.textOf({command.begin + 1, command.end});
        throw expression_.errorAt(command,
                                  fmt::format("\\{0} is ambiguous here: write //{0} to divide and round down, or *{0} "
                                              "to multiply",
                                              name),
                                  {"//" + name, "*" + name});
    }

    Token readNameInBraces(const std::string& command)
    {
        const bool isOpened = skip("{");
        skipBlanks();
        Token name = readName();
        skipBlanks();
        if (!isOpened || name.spelling.empty() || !isAsciiLetter(name.spelling[0]) || !skip("}"))
            fail(fmt::format("\\{0} needs one name in braces, as in \\{0}{{lcm}}", command));
        name.style = Token::Style::Latex;
        return name;
    }

    /// One character: the 1 of \frac12.
    Token readBareArgument()
    {
        --bareArguments_;
        const char character = peek();
        advance(1);
        if (isDigit(character)) return {Token::Kind::Number, {character}, {}, character - '0'};
        return {Token::Kind::Name, {static_cast<char>(character | 0x20)}};
    }

    Token read()
    {
        if (skip("=>")) fail("=> is ambiguous: write >= or implies", {">=", " implies "});
        if (bareArguments_ > 0 && (isDigit(peek()) || isAsciiLetter(peek()))) return readBareArgument();
        bareArguments_ = 0;
        if (skip("..")) return {Token::Kind::Symbol, ".."};
        if (isDigit(peek()) || (peek() == '.' && isDigit(peek(1)))) return readNumber();
        if (isAsciiLetter(peek())) return readName();
        if (const auto name = readOneOf(letterSpellings); !name.empty()) return {Token::Kind::Name, name};
        if (const auto symbol = readOneOf(symbolSpellings); !symbol.empty()) return {Token::Kind::Symbol, symbol};

        const std::string digits = readAllOf(superscriptDigits);
        if (!digits.empty()) return {.kind = Token::Kind::Superscript, .number = mpz_class(digits, 10)};

        const TextSpan span{begin_, begin_ + 1};
        const std::string character = startsCharacter(peek()) ? expression_.textOf(span) : "\uFFFD";
        const auto hint = std::ranges::find(characterHints, character, &Spelling::typed);
        throw expression_.errorAt(span,
                                  fmt::format("{} has no meaning in a formula{}", quote(character),
                                              hint == characterHints.end() ? "" : ": " + std::string(hint->meant)));
    }

    Token readName()
    {
        std::string name;
        while (isAsciiLetter(peek()) || isDigit(peek()) || peek() == '_') {
            name += isAsciiLetter(peek()) ? static_cast<char>(peek() | 0x20) : peek();
            advance(1);
            if (name == "log" && peek() == '_') break;
            if (peek() == '.' && isAsciiLetter(peek(1)) && std::ranges::count(libraryNames, name) > 0) {
                advance(1);
                name.clear();
            }
        }
        return {Token::Kind::Name, name};
    }

    Token readNumber()
    {
        const std::string whole = readDigits();
        const std::string fraction = peek(1) != '.' && skip(".") ? readDigits() : "";
        const mpz_class exponent = readExponent() - bigOf(fraction.size());
        const mpz_class digits(whole + fraction, 10);

        const mpz_class length = exponent < 0 ? mpz_class(-exponent) : exponent + bigOf(digits.get_str().size());
        if (length > bigOf(limits::numberDigits))
            fail(fmt::format("a number can have at most {} digits", withCommas(limits::numberDigits)));
        mpz_class scale;
        mpz_ui_pow_ui(scale.get_mpz_t(), 10, mpz_class(abs(exponent)).get_ui());
        mpq_class number = exponent < 0 ? mpq_class(digits, scale) : mpq_class(digits * scale);
        number.canonicalize();
        return {Token::Kind::Number, whole, {}, number};
    }

    /// The 6 of 1e6. With no digits after it, e is the constant.
    mpz_class readExponent()
    {
        const bool hasSign = peek(1) == '-' || peek(1) == '+';
        if ((peek() != 'e' && peek() != 'E') || !isDigit(peek(hasSign ? 2 : 1))) return 0;
        const int sign = peek(1) == '-' ? -1 : 1;
        advance(hasSign ? 2 : 1);
        return sign * mpz_class(readDigits(), 10);
    }

    std::string readDigits()
    {
        std::string digits;
        for (; isDigit(peek()) || (peek() == '_' && isDigit(peek(1))); advance(1))
            if (peek() != '_') digits += peek();
        return digits;
    }

    std::string readOneOf(std::span<const Spelling> spellings)
    {
        for (const Spelling& spelling : spellings)
            if (skip(spelling.typed)) return std::string(spelling.meant);
        return {};
    }

    std::string readAllOf(const TenDigits& spelt)
    {
        for (std::string digits;;) {
            const auto digit = std::ranges::find_if(spelt, [&](std::string_view each) { return skip(each); });
            if (digit == spelt.end()) return digits;
            digits += digitCharacters[digit - spelt.begin()];
        }
    }

    [[noreturn]] void fail(std::string reason, std::vector<std::string> spellings = {}) const
    {
        throw expression_.errorAt({begin_, position_}, std::move(reason), std::move(spellings));
    }

    char peek(std::size_t ahead = 0) const { return ahead < rest_.size() ? rest_[ahead] : '\0'; }

    bool skip(std::string_view typed)
    {
        if (!rest_.starts_with(typed)) return false;
        advance(typed.size());
        return true;
    }

    void advance(std::size_t bytes)
    {
        position_ += characterCount(rest_.substr(0, bytes));
        rest_.remove_prefix(bytes);
    }

    const Expression& expression_;
    std::string_view rest_;
    bool isLatex_;
    std::vector<Token> tokens_;
    std::optional<TextSpan> mayDivide_; ///< The first command that PARI would read as a division by a function.
    bool isSurelyLatex_ = false;
    int bareArguments_ = 0;
    std::size_t position_ = 0;
    std::size_t begin_ = 0;
};

} // namespace

bool isLatex(std::string_view text)
{
    for (std::size_t at = 0; at + 2 < text.size(); ++at)
        if (text[at] == '\\' && isAsciiLetter(text[at + 1]) && isAsciiLetter(text[at + 2])) return true;
    return text.find('$') != std::string_view::npos || text.starts_with("\\(") || text.starts_with("\\[");
}

std::vector<Token> tokenize(const Expression& expression)
{
    const auto characters = std::ranges::count_if(expression.text, startsCharacter);
    if (static_cast<std::size_t>(characters) > limits::formulaCharacters)
        throw InputError(fmt::format("a formula can have at most {} characters, and this one has {}",
                                     withCommas(limits::formulaCharacters), withCommas(characters)));

    return Scanner(expression).scan();
}

} // namespace grundyscope::formulas
