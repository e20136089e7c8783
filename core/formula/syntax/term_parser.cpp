#include "core/formula/syntax/term_parser.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <utility>

namespace grundyscope::formulas {
namespace {

bool opensArguments(const Token& token)
{
    return bracketOpenedBy(token) != nullptr && bracketOpenedBy(token)->function.empty();
}

std::string argumentCount(const Function& function)
{
    if (function.mostArguments == 1) return "1 argument";
    if (function.mostArguments == function.leastArguments) return fmt::format("{} arguments", function.mostArguments);
    return function.mostArguments == 2 ? "1 or 2 arguments"
                                       : fmt::format("{} or more arguments", function.leastArguments);
}

bool isTest(const Function& function)
{
    return function.name.ends_with('q') || (function.name.starts_with("is") && function.name != "isqrt");
}

} // namespace

TermParser::TermParser(std::string_view text, Grammar grammar)
    : TokenReader(text), grammar_(grammar), syntax_{std::string(text)}, isLatex_(isLatex(text))
{}

bool TermParser::atFactor() const
{
    const std::string& symbol = current().spelling;
    return (current().kind == Token::Kind::Name && !current().isRemainder()) || bracketOpenedBy(current()) != nullptr ||
           symbol == "√" || symbol == "\\sqrt" || symbol == "\\frac" || symbol == "\\binom";
}

PhraseIndex TermParser::add(std::size_t begin, Phrase phrase)
{
    phrase.span = since(begin);
    syntax_.phrases.push_back(std::move(phrase));
    return syntax_.phrases.size() - 1;
}

PhraseIndex TermParser::addCall(std::size_t begin, const Function& function, std::vector<PhraseIndex> arguments)
{
    // A choice is a condition if some of its cases are, and the others are 0 or 1.
    const auto cases = std::span(arguments).subspan(function.name == "if" ? 1 : 0);
    const bool choosesConditions =
        (function.name == "if" || function.name == "cycle") &&
        std::ranges::any_of(cases, [&](PhraseIndex each) { return phrase(each).isCondition; }) &&
        std::ranges::all_of(cases, [&](PhraseIndex each) { return isTruth(each); });
    return add(begin, {.kind = Phrase::Kind::Call,
                       .name = std::string(function.name),
                       .parts = std::move(arguments),
                       .function = &function,
                       .isCondition = choosesConditions || isTest(function)});
}

bool TermParser::isTruth(PhraseIndex index) const
{
    const Phrase& each = phrase(index);
    return each.isCondition || (each.kind == Phrase::Kind::Number && (each.number == 0 || each.number == 1));
}

PhraseIndex TermParser::unary()
{
    const Token& sign = current();
    if (!skip("-") && !skip("+") && !skip("!")) return power();
    const PhraseIndex operand = nested(operatorDepth_, [&] { return unary(); });
    if (sign.spelling == "+") return operand;
    return add(
        sign.span.begin,
        {.kind = Phrase::Kind::Prefix, .name = sign.spelling, .parts = {operand}, .isCondition = sign.spelling == "!"});
}

PhraseIndex TermParser::power()
{
    const std::size_t begin = current().span.begin;
    PhraseIndex base = withSuffix();
    if (current().kind == Token::Kind::Superscript) {
        const Token& raised = take();
        base = addCall(begin, *findFunction("pow"), {base, add(raised.span.begin, {.number = raised.number})});
    }
    const Token& sign = current();
    if (!skip("^")) return base;

    const std::size_t exponentBegin = current().span.begin;
    const PhraseIndex exponent = nested(operatorDepth_, [&] { return unary(); });
    if (previous().kind == Token::Kind::Number && current().kind == Token::Kind::Name && touchesPrevious(position_) &&
        findFunction(current().spelling) == nullptr)
        failAtAmbiguousFactor(begin, exponentBegin);

    const auto isValue = [&](PhraseIndex side) {
        constexpr auto others = std::to_array<std::string_view>({"generation", "zeros", "first", "min", "max"});
        return phrase(side).kind == Phrase::Kind::Lookup && std::ranges::count(others, phrase(side).name) == 0;
    };
    if (isValue(base) && isValue(exponent) && textOf(sign.span) == "^") {
        const std::string both = textOf(phrase(base).span) + ", " + textOf(phrase(exponent).span);
        failAsAmbiguous(since(begin), {"xor(" + both + ")", "for the nim-sum"}, {"pow(" + both + ")", "for the power"});
    }
    return addCall(begin, *findFunction("pow"), {base, exponent});
}

/// n! and Python's n.bit_length().
PhraseIndex TermParser::withSuffix()
{
    const std::size_t begin = current().span.begin;
    const PhraseIndex operand = primary();
    if (skip("!")) {
        if (current().spelling == "!")
            fail(current().span, "there is no double factorial; for the factorial of a factorial write (n!)!");
        return addCall(begin, *findFunction("factorial"), {operand});
    }
    if (current().spelling != "." || !ahead(1).spelling.starts_with("bit_")) return operand;
    take();
    const Token& name = take();
    const Function* method = findFunction(name.spelling);
    if (method == nullptr || !skip("(") || !skip(")"))
        fail(name.span, "only bit_length() and bit_count() can follow a dot");
    return addCall(begin, *method, {addCall(begin, *findFunction("abs"), {operand})});
}

PhraseIndex TermParser::primary()
{
    const Token& token = current();
    if (token.kind == Token::Kind::End)
        fail(previous().span, fmt::format("something is missing after {}", quoted(previous())));

    take();
    if (token.kind == Token::Kind::Number) return add(token.span.begin, {.number = token.number});
    if (token.kind == Token::Kind::Name) return named(token);
    if (token.spelling == "√" || token.spelling == "\\sqrt") return root(token);
    if (token.spelling == "\\frac" || token.spelling == "\\binom") return stacked(token);
    if (bracketOpenedBy(token) == nullptr)
        fail(token.span, fmt::format("a number, a name or a bracket must come here, not {}", quoted(token)));
    return bracketed(token);
}

PhraseIndex TermParser::bracketed(const Token& opening)
{
    const std::string before = position_ > 1 ? tokens_[position_ - 2].spelling : "";
    const PhraseIndex inside = enclosedBy(opening);
    const TextSpan span = since(opening.span.begin);
    const auto grouped = [&] { return "(" + textOf({opening.span.end, previous().span.begin}) + ")"; };

    const bool bracesOnlyGroup = isLatex_ || before == "^" || before == "_" || before == "√";
    if (opening.spelling == "\\{" || (opening.spelling == "{" && !bracesOnlyGroup))
        failAsAmbiguous(span, {"(" + grouped() + " % 1)", "for the fractional part"}, {grouped(), "to group"});
    if (opening.spelling == "[")
        failAsAmbiguous(span, {"floor" + grouped(), "for the whole part"}, {grouped(), "to group"});
    const std::string_view function = bracketOpenedBy(opening)->function;
    return function.empty() ? inside : addCall(span.begin, *findFunction(function), {inside});
}

/// Requires that the bracket has been taken.
PhraseIndex TermParser::enclosedBy(const Token& opening)
{
    const PhraseIndex inside = nested(bracketDepth_, [&] { return conditional(); });
    close(opening);
    return inside;
}

/// √x, \sqrt{x} and \sqrt[3]{x}.
PhraseIndex TermParser::root(const Token& sign)
{
    const std::size_t begin = sign.span.begin;
    const bool isCommand = sign.spelling != "√";
    const std::optional degree = isCommand && skip("[") ? std::optional(enclosedBy(previous())) : std::nullopt;
    const PhraseIndex operand = nestedPrimary();
    if (!degree) return addCall(begin, *findFunction("sqrt"), {operand});
    const PhraseIndex one = add(begin, {.number = 1});
    return addCall(begin, *findFunction("pow"), {operand, add(begin, {Phrase::Kind::Infix, "/", {one, *degree}})});
}

/// \frac{a}{b} and \binom{a}{b}.
PhraseIndex TermParser::stacked(const Token& command)
{
    const Token* before = position_ > 1 ? &tokens_[position_ - 2] : nullptr;
    const bool followsNumber = before != nullptr && before->kind == Token::Kind::Number &&
                               (position_ < 3 || tokens_[position_ - 3].spelling != "_");
    const PhraseIndex upper = latexArgument(command);
    const PhraseIndex lower = latexArgument(command);
    if (command.spelling == "\\binom") return addCall(command.span.begin, *findFunction("binomial"), {upper, lower});

    if (followsNumber && phrase(upper).kind == Phrase::Kind::Number && phrase(lower).kind == Phrase::Kind::Number) {
        const std::string whole = textOf(before->span), fraction = textOf(since(command.span.begin));
        failAsAmbiguous(since(before->span.begin), {"(" + whole + "+" + fraction + ")"}, {whole + "\\cdot" + fraction});
    }
    return add(command.span.begin, {Phrase::Kind::Infix, "/", {upper, lower}});
}

PhraseIndex TermParser::latexArgument(const Token& command)
{
    const Token& token = current();
    const bool isOneCharacter = token.span.end == token.span.begin + 1 && token.kind != Token::Kind::Symbol;
    if (token.spelling != "{" && !isOneCharacter && token.style != Token::Style::Latex)
        fail(command.span, fmt::format("{0} needs two parts in braces, as in {0}{{n}}{{2}}", command.spelling));
    return nestedPrimary();
}

PhraseIndex TermParser::named(const Token& name)
{
    const std::string& word = name.spelling;
    const bool isMathematica = name.style == Token::Style::Mathematica;
    const bool isStatement = grammar_ == Grammar::Statement;
    if (word == "log" && skip("_")) return logarithmWithBase(name);
    const bool isParameterA = word == "a" && !isBeforeOwnBracket();
    if (isStatement && std::ranges::count(tableNames, word) > 0 && !isParameterA) return lookup(name);
    if (isStatement && std::ranges::count(periodNames, word, &NamedLetter::name) > 0)
        return add(name.span.begin, {Phrase::Kind::Letter, word});
    if (const Function* function = isMathematica ? findMathematicaFunction(word) : findFunction(word))
        return call(*function, name);

    const bool isCalled = current().spelling == "(" || isMathematica;
    if (word == definedName_ && isCalled)
        fail(name.span, isStatement ? fmt::format("the values are called g here: write g(...) for each {}(...)", word)
                                    : fmt::format("a formula cannot use its own values {}(...): a recurrence needs a "
                                                  "script",
                                                  word));
    if (const std::string_view constant = findConstant(word); !constant.empty())
        return constantOrItsFunction(name, std::string(constant));
    if (!isMathematica && (word == "n" || word == "i")) return heap(name);
    if (!isMathematica && (word == "last" || word.size() == 1)) return parameter(name);

    std::string advice = word.size() > 1 ? adviceOnName(word, isCalled) : "";
    if (isStatement && (word.starts_with("gen") || word.starts_with("zero") || word.starts_with("gr") ||
                        word.starts_with("pin") || word.starts_with("mis")))
        advice =
            "a line knows g, generation, zeros, first, min, max, normal, misere, pass, unedited, pin1 to pin6 and a";
    fail(name.span, fmt::format("unknown {} {}{}", isCalled ? "function" : "name", quoted(name),
                                advice.empty() ? "" : "; " + advice));
}

/// Before a bracket, pi and phi also name functions. Nobody brackets a lone letter in a product.
PhraseIndex TermParser::constantOrItsFunction(const Token& name, const std::string& constant)
{
    const std::size_t begin = name.span.begin;
    if ((name.spelling != "pi" && name.spelling != "phi") || !isBeforeOwnBracket())
        return add(begin, {Phrase::Kind::Constant, constant});

    const Function& function = *findFunction(name.spelling == "pi" ? "primepi" : "totient");
    const Token* lone = loneArgument();
    if (lone != nullptr && lone->kind == Token::Kind::Name && lone->spelling.size() == 1 && lone->spelling != "e")
        return call(function, name);
    const std::size_t bracket = current().span.begin;
    enclosedBy(take());
    const std::string argument = textOf(since(bracket));
    failAsAmbiguous(
        since(begin),
        {std::string(function.name) + argument, name.spelling == "pi" ? "to count primes" : "for Euler's function"},
        {textOf(name.span) + "*" + argument, "for the product"});
}

PhraseIndex TermParser::heap(const Token& name)
{
    if (textOf(name.span) != "N")
        hasSmallHeap_ = true;
    else if (!capitalHeap_)
        capitalHeap_ = name.span;
    syntax_.usesCapitalN = capitalHeap_.has_value();
    if (capitalHeap_ && hasSmallHeap_ && grammar_ == Grammar::Statement)
        fail(*capitalHeap_, "N beside n is ambiguous: write n for the heap in hand, or a number for the largest heap",
             {"n"});
    return add(name.span.begin, {Phrase::Kind::Heap, "n"});
}

/// Before a bracket a letter multiplies, as in k(n+1), unless it looks like a function: d(n), or g(n-1).
PhraseIndex TermParser::parameter(const Token& name)
{
    const std::string& letter = name.spelling;
    const bool isStatement = grammar_ == Grammar::Statement;
    const bool namesValues = letter == "g" || (isStatement && letter == "f");
    if (isBeforeOwnBracket() && (namesValues || loneArgument() != nullptr)) {
        const std::string product = textOf(name.span) + "*";
        if (isStatement && namesValues)
            fail(name.span,
                 fmt::format("{0}(...) is ambiguous: write g(...) for the values, or {0}*(...) for a product", letter),
                 {"g", product});
        fail(name.span,
             fmt::format("there is no function {0}(...){1}; for a product write {0}*(...)", letter,
                         namesValues ? " here, as a rule cannot use its own values" : ""),
             {product});
    }
    return add(name.span.begin, {Phrase::Kind::Letter, letter});
}

/// With several arguments, min and max are the usual functions. With two, g is the value of two heaps.
PhraseIndex TermParser::lookup(const Token& name)
{
    const Function* usual = findFunction(name.spelling);
    std::vector<PhraseIndex> arguments = argumentsOf({name.spelling, 1,
                                                      usual != nullptr       ? usual->mostArguments
                                                      : name.spelling == "g" ? 2
                                                                             : 1},
                                                     name);
    if (arguments.size() > 1 && usual != nullptr) return addCall(name.span.begin, *usual, std::move(arguments));
    return add(name.span.begin, {Phrase::Kind::Lookup, name.spelling, std::move(arguments)});
}

/// After the _ of log_2(n) or \log_{2} n.
PhraseIndex TermParser::logarithmWithBase(const Token& name)
{
    const PhraseIndex base = nestedPrimary();
    const PhraseIndex argument = opensArguments(current()) ? enclosedBy(take()) : bareArgument(name);
    if (phrase(base).kind == Phrase::Kind::Number && phrase(base).number == 2)
        return addCall(name.span.begin, *findFunction("log2"), {argument});
    return addCall(name.span.begin, *findFunction("log"), {argument, base});
}

/// The n² of \log n^2. Whether \log n/2 halves n or its logarithm, only the author knows.
PhraseIndex TermParser::bareArgument(const Token& name)
{
    const PhraseIndex argument = nested(operatorDepth_, [&] { return power(); });
    if (atFactor() || current().spelling == "/" || current().spelling == "//")
        fail({name.span.begin, current().span.end},
             fmt::format("this is ambiguous: put the argument of {} in brackets", quoted(name)));
    return argument;
}

PhraseIndex TermParser::call(const Function& function, const Token& name)
{
    std::vector<PhraseIndex> arguments = argumentsOf(function, name);
    if (name.spelling == "log" && name.style == Token::Style::Mathematica) {
        // Maple writes the base alone in square brackets, and Mathematica writes it first.
        if (arguments.size() == 1 && current().spelling == "(")
            fail(since(name.span.begin),
                 "log[b](x) is ambiguous: write log(x, b) for the base b, or a * before the round bracket");
        std::ranges::reverse(arguments);
    }
    return addCall(name.span.begin, function, std::move(arguments));
}

std::vector<PhraseIndex> TermParser::argumentsOf(const Function& function, const Token& name)
{
    if (!opensArguments(current())) {
        if (name.style == Token::Style::Latex && function.leastArguments == 1) return {bareArgument(name)};
        if (function.name == "mod")
            fail(name.span, "mod stands between two numbers: for a congruence write (a - b) mod m = 0");
        if (function.name == "if")
            fail(name.span, "for a choice write c ? a : b, and for a claim under a condition, c implies a");
        fail(name.span, fmt::format("{0} needs brackets, as in {0}(...)", name.spelling));
    }
    const Token& bracket = take();
    std::vector<PhraseIndex> arguments;
    bool mayHaveDecimalComma = false;
    do {
        arguments.push_back(nested(bracketDepth_, [&] { return conditional(); }));
        if (current().spelling == ";" && ahead(1).kind != Token::Kind::End)
            fail(current().span, "arguments stand between commas, not semicolons", {","});
        if (current().spelling == "," && ahead(1).spelling.size() > 1 && ahead(1).spelling[0] == '0')
            refuseCommaInNumber(position_);
        mayHaveDecimalComma = mayHaveDecimalComma || isCommaInNumber(position_);
    } while (skip(","));
    if (bracket.spelling == "\\{" && arguments.size() == 1)
        fail(bracket.span, "the bracket \\{ is ambiguous: write ((x) % 1) for the fractional part, or round brackets");
    close(bracket);

    if (arguments.size() < function.leastArguments || arguments.size() > function.mostArguments)
        fail(since(name.span.begin),
             fmt::format("{} takes {}, not {}{}", name.spelling, argumentCount(function), arguments.size(),
                         mayHaveDecimalComma ? "; a comma always separates, so write decimals with a point" : ""));
    return arguments;
}

bool TermParser::isBeforeOwnBracket() const
{
    return current().spelling == "(" && (position_ < 2 || tokens_[position_ - 2].spelling != "_");
}

void TermParser::failAtAmbiguousFactor(std::size_t begin, std::size_t rightBegin)
{
    const std::size_t rightEnd = previous().span.end;
    const std::size_t factorBegin = current().span.begin;
    nested(operatorDepth_, [&] { return power(); });
    failAsAmbiguous(since(begin), {"(" + textOf({begin, rightEnd}) + ")*" + textOf(since(factorBegin))},
                    {textOf({begin, rightBegin}) + "(" + textOf(since(rightBegin)) + ")"});
}

} // namespace grundyscope::formulas
