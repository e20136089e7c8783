#include "core/formula/rounded_formula.h"
#include "tests/support/error_of.h"

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

using testing::HasSubstr;

constexpr Heap hugeHeap = std::numeric_limits<Heap>::max();

/// Rounded down. Doubles and exact arithmetic must agree on it.
Heap valueAt(const std::string& text, Heap heap = 1, const ParameterValues& parameters = {})
{
    const RoundedFormula formula(Formula(text), parameters, Rounding::Down);
    FormulaReader reader(formula, {});
    const Heap value = reader.at(heap);
    EXPECT_EQ(value, reader.exactlyAt(heap)) << text;
    return value;
}

std::string faultOf(const std::string& text, Heap heap = 1, const ParameterValues& parameters = {})
{
    return errorOf([&] { valueAt(text, heap, parameters); });
}

std::string repeated(const std::string& text, int times)
{
    std::string all;
    while (times-- > 0) all += text;
    return all;
}

struct Sample {
    std::string text;
    Heap heap;
    Heap value;
};

void expectValues(const std::vector<Sample>& samples)
{
    for (const Sample& sample : samples) EXPECT_EQ(valueAt(sample.text, sample.heap), sample.value) << sample.text;
}

void expectFaults(const std::vector<std::pair<std::string, std::string>>& faults)
{
    for (const auto& [text, message] : faults) EXPECT_THAT(faultOf(text), HasSubstr(message)) << text.substr(0, 80);
}

// clang-format off
TEST(Language, OperatorsHaveTheirRanks)
{
    expectValues({
        {"1 + 2*n", 3, 7}, {"n - 2 - 3", 9, 4}, {"n/2/2", 12, 3}, {"-n^2", 2, -4}, {"n^3^2", 2, 512},
        {"8n**-2", 2, 2}, {"-n % 7", 2, 5}, {"n % -7", 2, -5}, {"n mod 4 + 1", 7, 4}, {"2*(n % 1.5)", 4, 2},
        {"(n < 2) == 0", 5, 1}, {"n <= 5", 5, 1}, {"n >= 6", 5, 0}, {"n > 4", 5, 1}, {"n != 5", 5, 0},
        {"n || n < 1 && n < 2", 3, 1}, {"n && 0.5", 3, 1}, {"!n + 1", 3, 1}, {"!!n", 3, 1},
        {"n < 2 ? 10 : n < 4 ? 20 : 30", 3, 20}, {"n ? n > 1 ? 5 : 6 : 7", 1, 6}});
}

TEST(Language, OnlyTheChosenSideCounts)
{
    expectValues({
        {"n > 1 ? 1/(n-1) : 7", 1, 7}, {"n == 1 || 1/0", 1, 1}, {"n > 1 && 1/0", 1, 0},
        {"cycle(1/0, 4)", 1, 4}, {"n < 5 ? 2 : 9^9^9^9", 1, 2}});
}

TEST(Language, Functions)
{
    expectValues({
        {"floor(-n/2)", 5, -3}, {"ceil(n/2)", 5, 3}, {"round(n/2)", 5, 3}, {"round(-n/2)", 5, -2},
        {"trunc(-n/2)", 5, -2}, {"abs(2-n)", 5, 3}, {"sign(2-n)", 5, -1}, {"sign(5-n)", 5, 0},
        {"sqrt(n)", 49, 7}, {"cbrt(-n)", 27, -3}, {"pow(n, 3)", 2, 8}, {"(-1)^n", 3, -1}, {"(n-1)^0", 1, 1},
        {"1000exp(n)", 1, 2718}, {"1000log(n)", 2, 693}, {"ln(e^n)", 5, 5}, {"log(n, 3)", 243, 5},
        {"log2(n)", 1024, 10}, {"log10(n)", 1000, 3}, {"1000sin(n)", 1, 841}, {"1000cos(n)", 1, 540},
        {"1000tan(n)", 1, 1557}, {"6asin(n/2)/pi", 1, 1}, {"3acos(n/2)/pi", 1, 1}, {"acos(-n)/pi", 1, 1},
        {"4atan(n)/pi", 1, 1}, {"min(9, n, 7)", 8, 7}, {"max(2, n, 7)", 8, 8}, {"gcd(n, 12, -8)", 20, 4},
        {"lcm(n, 6)", 4, 12}, {"mod(n, 4)", 7, 3}, {"xor(n, 5, 1)", 3, 7}, {"bitand(-n, 7)", 1, 7},
        {"bitor(n, 8)", 3, 11}, {"popcount(n)", 255, 8}, {"lowbit(n)", 12, 4}, {"lowbit(n-1)", 1, 0},
        {"isprime(n)", 1, 0}, {"isprime(n)", 97, 1}, {"isprime(-n)", 7, 0}, {"isprime(2^n-1)", 127, 1},
        {"primepi(n/2)", 5, 1}, {"primepi(n)", 10'000'000, 664'579}, {"primepi(-n)", 5, 0},
        {"cycle(7, 8, 9)", 3, 7}, {"cycle(7, 8, 9)", 5, 9}, {"1000phi", 1, 1618}});
}

TEST(Language, Infinity)
{
    expectValues({
        {"inf", 1, hugeHeap}, {"n - inf", 1, -hugeHeap}, {"min(n, inf)", 4, 4}, {"n/inf", 4, 0}, {"n < inf", 4, 1},
        {"inf == inf*n", 4, 1}, {"2atan(inf)/pi", 1, 1}, {"(1/n)^inf", 2, 0}, {"cycle(inf, 2)", 2, hugeHeap}});
}

TEST(Language, AsPeopleType)
{
    expectValues({
        {"Math.FLOOR(i/2);", 9, 4}, {"2N", 4, 8}, {"3(n+1)", 4, 15}, {"(n+1)(n-1)", 4, 15}, {"n(n+1)/2", 4, 10},
        {"2n^2", 3, 18}, {"2n/3", 6, 4}, {"n²", 7, 49}, {"⌊n ÷ 2⌋ × 3 − 1", 5, 5}, {"2⌈n·0.5⌉", 5, 6},
        {"(n ≤ 5) + (n ≥ 5)", 5, 2}, {"√n + 5", 4, 7}, {"√4n", 9, 18}, {"√(4n)", 9, 6}, {"100π", 1, 314},
        {"100φ", 1, 161}, {"\u00A0n\u202F/\t2\n", 4, 2}, {"1e3 + 2.5E1 + 1_000", 1, 2025}, {"2e", 1, 5},
        {".5n", 4, 2}, {"010", 1, 10}, {"n === 1", 1, 1}, {"min(n, Infinity)", 3, 3}, {"max(1,5)", 1, 5}});
}

TEST(Exactness, WhereDoublesGoWrong)
{
    expectValues({
        {"0.29n", 100, 29}, {"n/49*49", 1, 1}, {"n^(1/3)", 64, 4}, {"log(n)/log(10)", 1000, 3},
        {"n*phi", 102'334'155, 165'580'140}, {"floor(sqrt(n^8-1)) - n^4", 1'000'000, -1}, {"n*sin(pi/6)", 2, 1},
        {"n/2 - 1/10^30", 2, 0}, {"sqrt(n)^2", 2, 2}, {"0.1n + 0.2n == 0.3n", 1, 1}, {"2^n % 11", 30'000, 1},
        {"sqrt(2)^2 * 10^900 == 2n * 10^900", 1, 1}, {"n - pi/10^290", 5, 4}, {"popcount(sqrt(n)*sqrt(n))", 7, 3},
        {"1000(1 + 1/n)^n", 1'000'000'000, 2718}, {"n + 0.5^n", 1'000'000'000, 1'000'000'000}});
}

TEST(Exactness, AtTheLargestHeap)
{
    expectValues({
        {"n", hugeHeap, hugeHeap}, {"n - 1", hugeHeap, hugeHeap - 1}, {"2n/3", hugeHeap, 6'148'914'691'236'517'204},
        {"n^2", hugeHeap, hugeHeap}, {"sqrt(n)", hugeHeap, 3'037'000'499}, {"log2(n)", hugeHeap, 62},
        {"n % 10", (Heap{1} << 53) + 1, 3}, {"n % 10", (Heap{1} << 53) - 1, 1}});
}

TEST(Faults, NameTheCauseAndThePlace)
{
    expectFaults({
        {" ", "empty"}, {"flor(n/2)", "column 1: unknown function \"flor\"; did you mean floor?"},
        {"2 + kn", "column 5: unknown name \"kn\"; did you mean k*n?"}, {"sqrtn", "sqrt(n)"},
        {"floor(n/2", "column 6: this bracket is never closed"}, {"n/2)", "column 4: the bracket ) was never opened"},
        {"⌊n/2⌉", "column 5: the bracket ⌊ must be closed by ⌋"}, {"n +", "column 3: something is missing after \"+\""},
        {"n * * 2", "column 5"}, {"n 2", "operator"}, {"1.2.3", "operator"}, {"sqrt n", "needs brackets"},
        {"pow(2)", "pow takes 2 arguments, not 1"}, {"floor()", "column 7"}, {"n ? 1", "no :"}, {"n = 2", "=="},
        {"n!!", "double factorial"}, {"n; 2", "column 2"}, {"π € 2", "column 3: \"€\" has no meaning"}, {"n\xA0", "no meaning"}});
}

TEST(Faults, AmbiguousTextIsRefused)
{
    expectFaults({
        {"1/2n", "\"1/2n\" is ambiguous: write \"(1/2)*n\" or \"1/(2n)\""}, {"n/2(n+1)", "ambiguous"},
        {"n % 2n", "ambiguous"}, {"2^2n", "ambiguous"}, {"0,5*n", "the comma in \"0,5\" is ambiguous"},
        {"floor(0,5n)", "comma"}, {"min(n, 1,000)", "comma"}, {"(n, 2)", "comma"}});
}

TEST(Faults, AValueThatDoesNotExist)
{
    expectFaults({
        {"3 + 1/(n-1)", "column 5: no value at n = 1: \"1/(n-1)\" divides by zero"}, {"0/0", "n = 1"},
        {"n % 0", "zero"}, {"sqrt(-n)", "negative"}, {"log(n-1)", "logarithm of zero"}, {"log(5, n)", "no value"},
        {"(n-1)^-1", "zero"}, {"(-n)^0.5", "not real"}, {"(-2)^(pi*n)", "not real"}, {"tan(n*pi/2)", "no value"},
        {"asin(2n)", "-1 to 1"}, {"gcd(n/2, 2)", "whole"}, {"isprime(pi*n)", "whole"}, {"popcount(-n)", "negative"},
        {"inf - inf*n", "no value"}, {"(n-1)*inf", "no value"}, {"sin(inf)", "no value"}, {"0 * (1/(n-1))", "zero"}});
}

TEST(Limits, AreRefusedByName)
{
    expectFaults({
        {repeated("n+", 5000) + "n", "10,000 characters"}, {repeated("(", 201) + "n" + repeated(")", 201), "200"},
        {repeated("-", 5000) + "n", "200"}, {repeated("n^", 3000) + "n", "200"}, {repeated("√", 5000) + "n", "200"},
        {repeated("n?", 3000), "200"}, {"1e10000", "10,000 digits"}, {"1e-99999999999999999999", "10,000 digits"},
        {"10^10^10", "10,000 digits"}, {"sin(10^(10000n))", "10,000 digits"}, {"sin(exp(exp(exp(9n))))", "10,000 digits"},
        {"pi^(10^9999)", "10,000 digits"}, {"primepi(10^18)", "4,000,000,000"}, {"isprime(10^1000 + n)", "1,000 digits"}});
}

TEST(Limits, WhatLiesWithinThemWorks)
{
    expectValues({
        {repeated("n+", 4999) + "n", 2, 10'000}, {"n" + repeated("%9", 4999), 11, 2},
        {repeated("-(", 200) + "n" + repeated(")", 200), 3, 3}, {repeated("n<1?0:", 1500) + "n", 3, 3},
        {repeated("trunc(", 200) + "n/2" + repeated(")", 200), 5, 2}, {"cycle(" + repeated("1,", 4000) + "7)", 4000, 7},
        {"(10^9999 * 9n + 3) % 10", 1, 3}, {"n^(10^9999)", 1, 1}, {"0.5^(10^9999) + n", 1, 1},
        {"abs(sin(10^9999 * n)) < 2", 1, 1}});
}
// clang-format on

TEST(Faults, SpanTheTextAtFaultInCharacters)
{
    try {
        valueAt("π + √(0 − n)");
        FAIL();
    } catch (const InputError& error) {
        EXPECT_EQ(error.place().column, 5);
        EXPECT_EQ(error.place().length, 8);
        EXPECT_EQ(error.place().text, "π + √(0 − n)");
    }
}

TEST(Parameters, AreSingleLettersInEitherCase)
{
    EXPECT_THAT(Formula("K*n + a(e + i) + k").parameters(), testing::ElementsAre('a', 'k'));
    EXPECT_TRUE(Formula("N/2").usesCapitalN());
    EXPECT_FALSE(Formula("MIN(n, 2)").usesCapitalN());
    EXPECT_EQ(valueAt("n/k + k^2", 2, {{'k', "1/3"}, {'z', "unused and wrong"}}), 6);
    EXPECT_EQ(valueAt("k", 2, {{'k', "-2"}}), -2);
}

TEST(Parameters, NeedANumber)
{
    EXPECT_THAT(faultOf("n/k"), HasSubstr("column 3: the parameter k has no value"));
    for (const char* value : {"", "n", "j", "1/0", "2,5", "cycle(1, 2)"}) {
        EXPECT_THAT(faultOf("n/k", 1, {{'k', value}}), HasSubstr("column 3: k cannot be"));
        EXPECT_THROW(checkParameterValue(value), InputError);
    }
    EXPECT_EQ(checkParameterValue("1/4"), 0.25);
}

TEST(Exactness, SlowWorkCanBeCancelled)
{
    std::stop_source stop;
    stop.request_stop();
    const Progress stopped(stop.get_token());
    const RoundedFormula formula(Formula("primepi(4n)"), {}, Rounding::Down);
    EXPECT_THROW(FormulaReader(formula, stopped).exactlyAt(1'000'000'000), Cancelled);
    EXPECT_THROW(RoundedFormula(Formula("primepi(4e9)"), {}, Rounding::Down, stopped), Cancelled);
}

} // namespace
} // namespace grundyscope
