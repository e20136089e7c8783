#include "core/base/input_error.h"
#include "core/formula/rounded_formula.h"
#include "tests/core/formula/random_formulas.h"
#include "tests/support/error_of.h"

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

template <class Action> std::optional<Heap> valueOrNone(Action action)
{
    try {
        return action();
    } catch (const InputError&) {
        return std::nullopt;
    }
}

/// Compares what doubles decide for `count` heaps with exact arithmetic, at every `stride`-th. Returns how many they
/// decided.
Heap compareWithExact(const std::string& text, Rounding rounding, Heap first, Heap count, Heap stride = 1)
{
    const RoundedFormula formula(Formula(text), {}, rounding);
    FormulaReader reader(formula, {});
    std::vector<std::int32_t> values(count);
    const bool isDecided = reader.read(first, values, 0);
    const Heap undecided = std::ranges::count(values, FormulaReader::undecided);
    EXPECT_EQ(isDecided, undecided == 0) << text;

    for (Heap i = 0; i < count && !testing::Test::HasFailure(); i += stride) {
        const std::optional<Heap> exact = valueOrNone([&] { return reader.exactlyAt(first + i); });
        // The range of x % y can settle its rounding, where exact arithmetic cannot tell x from y.
        if (!exact && errorOf([&] { reader.exactlyAt(first + i); }).find("undecided") != std::string::npos) continue;
        EXPECT_EQ(valueOrNone([&] { return reader.at(first + i); }), exact) << text << " at " << first + i;
        if (values[i] == FormulaReader::undecided) continue;
        EXPECT_EQ(values[i], exact ? std::clamp<Heap>(*exact, 0, FormulaReader::cap) : -2)
            << text << " at " << first + i;
    }
    return count - undecided;
}

TEST(MachineArithmetic, AgreesWithExactArithmeticOnRandomFormulas)
{
    // clang-format off
    RandomFormulas formulas(
        {"#+#", "#-#", "#*#", "#/#", "#%#", "#%7", "#%1000000007", "#/3", "#^2", "#^3", "#^(1/3)", "#^1.5", "2^(#%60)",
         "(n%5-2)^(#%9)", "-#", "#<#", "#==#", "#>=#", "#&&#", "#?#:#", "cycle(#,#,#)", "floor#", "ceil#", "round#",
         "trunc#", "abs#", "sign#", "min(#,#)", "max(#,#)", "sqrt#", "exp(#%20)", "log#", "log2#", "log10#", "sin#", "cos#",
         "sin(pi*#)", "cos(#*pi/6)", "cos(pi/3 - #*pi/4)", "tan#", "asin(#%1)", "acos(1/#)", "atan#", "gcd(#,#)", "lcm(#,6)", "xor(#,#)", "bitand(#,#)", "bitor(#,#)",
         "popcount#", "lowbit#", "isprime#", "primepi(#%9999)", "totient(#%99999)", "prime(#%999)", "bitlength#", "logint(#,3)",
         "issquare#", "binomial(#%99,#%9)", "factorial(#%30)", "fibonacci(#%99)", "#^(#%99)%#", "fibonacci(#%999)%#", "min(#,3^(#%999))"},
        {"n", "n", "n", "n", "n%10", "n/7", "n-5", "0", "1", "2", "3", "-1", "0.1", "1/3", "pi", "phi", "10^15", "1e-9", "inf"});
    // clang-format on
    const std::array<Heap, 7> firsts{1, 1, 1010, 999'990, 94'906'260, 999'999'980, (Heap{1} << 52) - 10};
    const std::array<std::string, 4> magnifiers{"", "*1000", "*10^6 % 1000", "*n % 1000"};

    Heap decided = 0;
    constexpr int rounds = 1500;
    for (int round = 0; round < rounds && !HasFailure(); ++round) {
        std::string text = "(" + formulas.next(1 + round % 3) + ")";
        text += magnifiers[formulas.below(magnifiers.size())];
        decided += compareWithExact(text, round % 2 == 0 ? Rounding::Down : Rounding::Up,
                                    firsts[formulas.below(firsts.size())], 20);
    }
    EXPECT_GT(decided, rounds * 20 / 2);
}

TEST(MachineArithmetic, ARemainderOfEqualNumbersIsDecidedOnlyWhereItsRangeSettlesIt)
{
    // At n = 4 both are cos(105°), which is −0.26. So the remainder is in (−0.26, 0], whether or not they are equal.
    const Formula formula("cos(pi/3 - (n-5)*pi/4) % cos(pi/3 + pi/4)");
    const RoundedFormula up(formula, {}, Rounding::Up);
    EXPECT_EQ(FormulaReader(up, {}).at(4), 0);
    const RoundedFormula down(formula, {}, Rounding::Down);
    EXPECT_THAT(errorOf([&] { FormulaReader(down, {}).at(4); }), testing::HasSubstr("undecided"));
}

TEST(MachineArithmetic, DecidesNearlyEveryHeapOfUsualRules)
{
    for (const char* text : {"n/2",
                             "(3n+1)/7",
                             "0.29n",
                             "sqrt(n)",
                             "(sqrt(8n+1)-1)/2",
                             "(n+3)/phi^2",
                             "n/sqrt(7)",
                             "2^floor(log2(n))-1",
                             "log2(lowbit(n))",
                             "n/log(n+1)",
                             "n^0.75",
                             "n*abs(sin(n/40))/2",
                             "n*cos(n)^2",
                             "n^2 % 97",
                             "n^5 % 1000000007",
                             "n(n+1)/2 % 11",
                             "(n^2%1000003)*n/1000003",
                             "xor(n, floor(n/2))/2",
                             "n/(1 + n%7)",
                             "n*sin(pi/6)",
                             "n*cos(pi*n)^2",
                             "n*sin(pi*n/2)",
                             "3+(-1)^n",
                             "n%2 ? n/3 : 5",
                             "n^2",
                             "gcd(n, 360)"})
        for (const Heap first : {1, 99'999'000, 999'998'000})
            EXPECT_GE(compareWithExact(text, Rounding::Down, first, 1500, 17), 1490) << text << " from " << first;
}

TEST(MachineArithmetic, LeavesNearMissesToExactArithmetic)
{
    // Fibonacci and Pell numbers bring n·φ and n·√2 nearest to whole numbers.
    for (const Heap heap : {102'334'155, 165'580'141, 701'408'733})
        compareWithExact("n*phi - n", Rounding::Down, heap - 3, 7);
    for (const Heap heap : {93'222'358, 225'058'681, 543'339'720})
        compareWithExact("n*sqrt(2)", Rounding::Up, heap - 3, 7);
    compareWithExact("n^(1/3)", Rounding::Down, 1'000'000'000 - 3, 7);
    compareWithExact("sqrt(n^2 - 1)", Rounding::Down, 94'906'260, 10);
    compareWithExact("n*sin(n)", Rounding::Down, 122'925'461 - 3, 7);
}

TEST(MachineArithmetic, KnowsTheFractionsAmongSinesAndCosines)
{
    for (const char* text : {"100 + 98sin(pi*(n - 20)/12)", "n + n*cos(2pi*n/12)", "9 + 6cos((9 - n)pi/3)"})
        for (const Heap first : {1, 999'999'000}) compareWithExact(text, Rounding::Up, first, 50);
}

TEST(MachineArithmetic, CountsPrimesAcrossTheSegmentsOfItsSieve)
{
    const auto isPrime = [](Heap n) {
        for (Heap divisor = 2; divisor * divisor <= n; ++divisor)
            if (n % divisor == 0) return false;
        return n > 1;
    };
    const RoundedFormula counts(Formula("primepi(n)"), {}, Rounding::Down);
    const RoundedFormula tests(Formula("isprime(n)"), {}, Rounding::Down);
    for (const Heap first : {1, (1 << 21) - 300}) {
        std::vector<std::int32_t> count(600);
        std::vector<std::int32_t> test(600);
        ASSERT_TRUE(FormulaReader(counts, {}).read(first, count, 0));
        ASSERT_TRUE(FormulaReader(tests, {}).read(first, test, 0));
        for (Heap i = 1; i < 600; ++i) {
            ASSERT_EQ(count[i] - count[i - 1], isPrime(first + i)) << first + i;
            ASSERT_EQ(test[i], isPrime(first + i)) << first + i;
        }
    }
}

} // namespace
} // namespace grundyscope
