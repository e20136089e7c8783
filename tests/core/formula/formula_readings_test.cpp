#include "core/formula/rounded_formula.h"
#include "core/formula/syntax/typesetting.h"
#include "tests/support/error_of.h"

#include <gmock/gmock.h>

#include <numeric>

namespace grundyscope {
namespace {

using formulas::Grammar;
using testing::ElementsAre;
using testing::HasSubstr;

void expectReading(const std::string& text, const std::function<Heap(Heap)>& meant)
{
    const RoundedFormula formula(Formula(text), {{'k', "3"}}, Rounding::Down);
    FormulaReader reader(formula, {});
    for (Heap n = 1; n <= 40; ++n) ASSERT_EQ(reader.at(n), meant(n)) << text << " at " << n;
}

Heap coprimeCountOf(Heap n)
{
    Heap count = 0;
    for (Heap each = 1; each <= n; ++each) count += std::gcd(each, n) == 1 ? 1 : 0;
    return count;
}

/// The whole texts that the spellings of its refusal make. Each must be accepted.
std::vector<std::string> mendedTexts(const std::string& text, Grammar grammar = Grammar::Number)
{
    std::vector<std::string> texts;
    try {
        formulas::parseSyntax(text, grammar);
    } catch (const InputError& error) {
        const Place& place = error.place();
        for (const std::string& spelling : place.spellings) {
            texts.push_back(std::string(text).replace(place.column - 1, place.length, spelling));
            EXPECT_EQ(errorOf([&] { formulas::parseSyntax(texts.back(), grammar); }), "no error") << texts.back();
        }
    }
    return texts;
}

std::string statementFault(const std::string& text)
{
    return errorOf([&] { formulas::parseExpression(text, formulas::Grammar::Statement); });
}

TEST(Readings, PiAndPhiOfALetterAreFunctions)
{
    for (const char* text : {"phi(n)", "φ(N)", "\\varphi\\left(n\\right)", "n*phi(n)/n"})
        expectReading(text, coprimeCountOf);
    expectReading("pi(n)", [](Heap n) {
        Heap primes = 0;
        for (Heap each = 2; each <= n; ++each) primes += coprimeCountOf(each) == each - 1 ? 1 : 0;
        return primes;
    });
    expectReading("n*phi(k)", [](Heap n) { return 2 * n; });
}

TEST(Readings, EveryLinkOfAChainHolds)
{
    expectReading("4 < n <= 12 ? 2 : 5", [](Heap n) { return 4 < n && n <= 12 ? 2 : 5; });
    expectReading("(n % 2 = n % 3 = 0)", [](Heap n) { return n % 6 == 0; });
    expectReading("n % 4 == n % 6 == 2", [](Heap n) { return n % 12 == 2; });
    expectReading("(1 < n % 4 = n % 6 < 3)", [](Heap n) { return n % 12 == 2; });
    expectReading("n > 3 > 1/(n - 2)", [](Heap n) { return n > 3; });
}

TEST(Readings, WordsJoinConditions)
{
    expectReading("n % 2 = 0 and n > 9 or n = 3 ? 7 : 1",
                  [](Heap n) { return (n % 2 == 0 && n > 9) || n == 3 ? 7 : 1; });
    expectReading("not n > 9 and n > 3", [](Heap n) { return n <= 9 && n > 3; });
    expectReading("n > 9 implies n % 2 == 0", [](Heap n) { return n <= 9 || n % 2 == 0; });
    expectReading("n > 9 or n < 3 iff n % 2 == 0", [](Heap n) { return (n > 9 || n < 3) == (n % 2 == 0); });
    expectReading("¬(n > 9) ∧ n > 3 ⇔ n < 6", [](Heap n) { return (n <= 9 && n > 3) == (n < 6); });
}

TEST(Readings, WhatHasOneStays)
{
    expectReading("4 + n^2 % 11", [](Heap n) { return 4 + n * n % 11; });
    expectReading("100 % n + 1", [](Heap n) { return 100 % n + 1; });
    expectReading("n + 2n % 5", [](Heap n) { return n + 2 * n % 5; });
    expectReading("k(n+1)", [](Heap n) { return 3 * (n + 1); });
    expectReading("max = n/2", [](Heap n) { return n / 2; });
    expectReading("$n\\gcd(n, 2)$", [](Heap n) { return n * std::gcd(n, 2); });
}

TEST(Readings, TwoAreRefusedWithBothSpellings)
{
    EXPECT_THAT(mendedTexts("phi(n+1)/4"), ElementsAre("totient(n+1)/4", "phi*(n+1)/4"));
    EXPECT_THAT(mendedTexts("n/pi(9)"), ElementsAre("n/primepi(9)", "n/pi*(9)"));
    EXPECT_THAT(mendedTexts("n*30%+1"), ElementsAre("n*0.3+1", "n*30%(+1)"));
    EXPECT_THAT(mendedTexts("30% n"), ElementsAre("0.3*n", "30%(n)"));
    EXPECT_THAT(mendedTexts("n*{n*phi}"), ElementsAre("n*((n*phi) % 1)", "n*(n*phi)"));
    EXPECT_THAT(mendedTexts("[n/2]"), ElementsAre("floor(n/2)", "(n/2)"));
    EXPECT_THAT(mendedTexts("n\\sqrt(n)"), ElementsAre("n//sqrt(n)", "n*sqrt(n)"));
    EXPECT_THAT(mendedTexts("(n+1)\\log(n)"), ElementsAre("(n+1)//log(n)", "(n+1)*log(n)"));
    EXPECT_THAT(mendedTexts("n+1 mod 5"), ElementsAre("(n+1) mod 5", "n+(1 mod 5)"));
    EXPECT_THAT(mendedTexts("2*(3n - 1 % k)"), ElementsAre("2*((3n - 1) % k)", "2*(3n - (1 % k))"));
    EXPECT_THAT(mendedTexts("1/2n"), ElementsAre("(1/2)*n", "1/(2n)"));
    EXPECT_THAT(mendedTexts("y = n/2"), ElementsAre("n/2", "y == n/2"));
    EXPECT_THAT(mendedTexts("n < 2 == 0 ? 1 : 2"), ElementsAre("n < 2 = 0 ? 1 : 2", "(n < 2) == (0) ? 1 : 2"));
    EXPECT_THAT(mendedTexts("g(n) = 0 = (n < 4)", Grammar::Statement), ElementsAre("(g(n) = 0) = (n < 4)"));
    EXPECT_THAT(mendedTexts("t = 1 mod 3", Grammar::SetItem), ElementsAre("(t - 1) mod 3 = 0", "t = (1 mod 3)"));
    EXPECT_THAT(mendedTexts("g(n) ^ g(n+1) = 0", Grammar::Statement),
                ElementsAre("xor(g(n), g(n+1)) = 0", "pow(g(n), g(n+1)) = 0"));
}

TEST(Readings, ARefusalNamesTheTrueCause)
{
    const std::vector<std::pair<std::string, std::string>> faults{{"f(x) = x/3", "the heap is n"},
                                                                  {"FLOOR(n/3,1)", "takes 1 argument"},
                                                                  {"IF(n<5;n;5)", "not semicolons"},
                                                                  {"\\floor{n/3}", "floor(...)"},
                                                                  {"t <= n/2", "a set of takes"},
                                                                  {"1-3", "min 1 and max 3"},
                                                                  {"1..3", "two dots"},
                                                                  {"d(n)", "no function d"},
                                                                  {"g(n-1) + 1", "its own values"},
                                                                  {"n*30%", "write 0.3"},
                                                                  {"y = n < 5 ? 1 : 2", "leave out \"y =\""}};
    for (const auto& [text, cause] : faults)
        EXPECT_THAT(errorOf([&] { formulas::parseExpression(text); }), HasSubstr(cause)) << text;
}

TEST(Readings, AStatementThatWouldMeanSomethingElseIsRefused)
{
    EXPECT_THAT(statementFault("g(n) = 1 or 2"), HasSubstr("\"2\" is a number"));
    EXPECT_THAT(statementFault("g(n) == 0 || 1"), HasSubstr("\"1\" is a number"));
    EXPECT_THAT(statementFault("g(n) and g(n+1) > 0"), HasSubstr("joins conditions"));
    EXPECT_THAT(statementFault("g(n) < N/2"), HasSubstr("N beside n"));
    EXPECT_THAT(statementFault("f(2n+1) = f(4n+3)"), HasSubstr("write g("));
    EXPECT_THAT(statementFault("n > 1 iff n > 2 iff n > 3"), HasSubstr("ambiguous"));
    EXPECT_THAT(statementFault("g(n) => 0"), HasSubstr(">= or implies"));
    for (const char* text : {"g(2N) = N", "2^g(n) > n", "g(n)**g(n+1) > 0", "a(n) = sqrt(n)", "g(n) < 4 for all n"})
        EXPECT_EQ(statementFault(text), "no error") << text;
}

TEST(Typesetting, ShowsTheOrderThatWasRead)
{
    const auto setAs = [](const std::string& text) {
        std::string html = formulas::typeset(text, Grammar::Statement);
        for (const std::string tag : {"<i>", "</i>"})
            for (std::size_t at = 0; (at = html.find(tag)) != std::string::npos;) html.erase(at, tag.size());
        return html;
    };
    EXPECT_EQ(setAs("Floor[(N+1)/2]"), "⌊(n + 1)/2⌋");
    EXPECT_EQ(setAs("4+n^2%11"), "4 + (n<sup>2</sup> mod 11)");
    EXPECT_EQ(setAs("n/2*k - (n - 1)"), "(n/2)·k − (n − 1)");
    EXPECT_EQ(setAs("√2n + phi(n) + log(n)"), "√2·n + totient(n) + ln(n)");
    EXPECT_EQ(setAs("Log[3, n]"), "log<sub>3</sub>(n)");
    EXPECT_EQ(setAs("-2^2 + (-2)^2"), "−2<sup>2</sup> + (−2)<sup>2</sup>");
    EXPECT_EQ(setAs("n%2 ? 3n : n\\4"), "3n if n mod 2 ≠ 0, else ⌊n/4⌋");
    EXPECT_EQ(setAs("0<g(n)<=n || n==1 && n!=2 for n>=3"), "0 &lt; g(n) ≤ n or (n = 1 and n ≠ 2), for n ≥ 3");
}

} // namespace
} // namespace grundyscope
