#include "core/formula/tokens.h"

#include "core/base/limits.h"
#include "core/base/utf8.h"
#include "core/base/whole_number.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string_view>

namespace grundyscope::formulas {
namespace {

struct Spelling {
    std::string_view typed;
    std::string_view meant;
};

// Longer spellings stand before their beginnings.
constexpr auto symbolSpellings = std::to_array<Spelling>(
    {{"===", "=="}, {"!==", "!="}, {"**", "^"}, {"<=", "<="}, {">=", ">="}, {"==", "=="}, {"!=", "!="}, {"&&", "&&"},
     {"||", "||"},  {"+", "+"},    {"-", "-"},  {"*", "*"},   {"/", "/"},   {"%", "%"},   {"^", "^"},   {"<", "<"},
     {">", ">"},    {"!", "!"},    {"?", "?"},  {":", ":"},   {"(", "("},   {")", ")"},   {",", ","},   {";", ";"},
     {"−", "-"},    {"–", "-"},    {"×", "*"},  {"·", "*"},   {"⋅", "*"},   {"∗", "*"},   {"÷", "/"},   {"∕", "/"},
     {"≤", "<="},   {"≥", ">="},   {"≠", "!="}, {"⌊", "⌊"},   {"⌋", "⌋"},   {"⌈", "⌈"},   {"⌉", "⌉"},   {"√", "√"}});

constexpr auto letterSpellings = std::to_array<Spelling>({{"π", "pi"}, {"φ", "phi"}, {"ϕ", "phi"}, {"∞", "inf"}});

constexpr auto superscriptDigits = std::to_array<Spelling>({{"⁰", "0"},
                                                            {"¹", "1"},
                                                            {"²", "2"},
                                                            {"³", "3"},
                                                            {"⁴", "4"},
                                                            {"⁵", "5"},
                                                            {"⁶", "6"},
                                                            {"⁷", "7"},
                                                            {"⁸", "8"},
                                                            {"⁹", "9"}});

constexpr auto blanks = std::to_array<std::string_view>(
    {" ", "\t", "\n", "\r", "\u00A0", "\u2002", "\u2003", "\u2007", "\u2009", "\u200A", "\u200B", "\u202F", "\uFEFF"});

constexpr auto characterHints =
    std::to_array<Spelling>({{"=", "type only the right-hand side of a formula, and == to compare"},
                             {"&", "write && for \"and\", or bitand(a, b)"},
                             {"|", "write || for \"or\", abs(x), or bitor(a, b)"},
                             {"[", "use round brackets, or floor(x) for the whole part"},
                             {"{", "use round brackets"}});

bool isDigit(char byte)
{
    return byte >= '0' && byte <= '9';
}

bool isLetter(char byte)
{
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

class Scanner {
public:
    explicit Scanner(const Expression& expression) : expression_(expression), rest_(expression.text) {}

    Token next()
    {
        while (std::ranges::any_of(blanks, [&](std::string_view blank) { return skip(blank); })) {
        }
        begin_ = position_;
        Token token = rest_.empty() ? Token{} : read();
        token.span = {begin_, position_};
        return token;
    }

private:
    Token read()
    {
        if (isDigit(peek()) || (peek() == '.' && isDigit(peek(1)))) return readNumber();
        if (isLetter(peek())) return readName();
        if (const auto name = readOneOf(letterSpellings); !name.empty()) return {Token::Kind::Name, name};
        if (const auto symbol = readOneOf(symbolSpellings); !symbol.empty()) return {Token::Kind::Symbol, symbol};

        std::string digits;
        for (std::string digit; !(digit = readOneOf(superscriptDigits)).empty();) digits += digit;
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
        while (isLetter(peek()) || isDigit(peek()) || peek() == '_') {
            name += isLetter(peek()) ? static_cast<char>(peek() | 0x20) : peek();
            advance(1);
            if (name == "math" && peek() == '.' && isLetter(peek(1))) {
                advance(1);
                name.clear();
            }
        }
        return {Token::Kind::Name, name == "infinity" ? "inf" : name};
    }

    Token readNumber()
    {
        const std::string whole = readDigits();
        const std::string fraction = skip(".") ? readDigits() : "";
        const mpz_class exponent = readExponent() - fraction.size();
        const mpz_class digits(whole + fraction, 10);

        const mpz_class length = exponent < 0 ? mpz_class(-exponent) : exponent + digits.get_str().size();
        if (length > limits::numberDigits)
            throw expression_.errorAt({begin_, position_}, fmt::format("a number can have at most {} digits",
                                                                       withCommas(limits::numberDigits)));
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

    template <class Spellings> std::string readOneOf(const Spellings& spellings)
    {
        for (const Spelling& spelling : spellings)
            if (skip(spelling.typed)) return std::string(spelling.meant);
        return {};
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
    std::size_t position_ = 0;
    std::size_t begin_ = 0;
};

} // namespace

std::vector<Token> tokenize(const Expression& expression)
{
    const auto characters = std::ranges::count_if(expression.text, startsCharacter);
    if (static_cast<std::size_t>(characters) > limits::formulaCharacters)
        throw InputError(fmt::format("a formula can have at most {} characters, and this one has {}",
                                     withCommas(limits::formulaCharacters), withCommas(characters)));

    Scanner scanner(expression);
    std::vector<Token> tokens{scanner.next()};
    while (tokens.back().kind != Token::Kind::End) tokens.push_back(scanner.next());
    return tokens;
}

} // namespace grundyscope::formulas
