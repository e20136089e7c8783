#include "core/formula/rounded_formula.h"
#include "core/formula/syntax/parser.h"
#include "tests/support/error_of.h"

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

using testing::HasSubstr;
using TextPairs = std::vector<std::pair<std::string, std::string>>;

/// Rounded both ways.
std::vector<Heap> pastedValues(const std::string& text)
{
    std::vector<Heap> values;
    for (const Rounding rounding : {Rounding::Down, Rounding::Up}) {
        const RoundedFormula formula(Formula(text), {{'k', "3"}}, rounding);
        FormulaReader reader(formula, {});
        for (Heap heap = 2; heap < 70; ++heap) values.push_back(reader.at(heap));
    }
    return values;
}

void expectSameAsPlain(const TextPairs& pairs)
{
    for (const auto& [pasted, plain] : pairs) {
        SCOPED_TRACE(pasted);
        EXPECT_EQ(pastedValues(pasted), pastedValues(plain));
    }
}

std::string refusalOf(const std::string& text)
{
    return errorOf([&] { formulas::parseExpression(text); });
}

// clang-format off
TEST(Pasted, FromTheOeisAndPari)
{
    expectSameAsPlain({
        {"a(n) = ceiling(n/3).", "ceil(n/3)"}, {"a(n)=n/3.", "n/3"}, {"a(n) = n/2.5.", "2n/5"}, {"a(n) = n\\3;", "floor(n/3)"},
        {"n \\ k", "floor(n/3)"}, {"n\\k", "floor(n/3)"}, {"n\\(k+1)", "floor(n/4)"}, {"log_2(n)", "log2(n)"},
        {"log_10(n^3)", "3log10(n)"}, {"log_k(n)", "log(n, 3)"}, {"log_phi(n)", "log(n, phi)"}, {"log₃(n)", "log(n, 3)"}, {"sqrtint(3*n)", "floor(sqrt(3n))"},
        {"sqrtnint(n, 3)", "floor(cbrt(n))"}, {"bitxor(n, 5)", "xor(n, 5)"}, {"eulerphi(n)", "totient(n)"},
        {"hammingweight(n)", "popcount(n)"}, {"if(n%2, n, 3)", "n%2 ? n : 3"}, {"max{9, n/2}", "max(9, n/2)"},
        {"(n%5)!", "cycle(1, 1, 2, 6, 24)"}, {"2^3!", "64"}, {"n!=3", "n != 3"}, {"a_n = n/2", "n/2"}});
}

TEST(Pasted, FromPython)
{
    expectSameAsPlain({
        {"2*n//5*2", "2floor(2n/5)"}, {"-n//3 + 50", "floor(-n/3) + 50"}, {"math.isqrt(2*n)", "floor(sqrt(2n))"},
        {"math.comb(n, 2)", "n(n-1)/2"}, {"int(np.sqrt(n))", "floor(sqrt(n))"}, {"sympy.primepi(n)", "primepi(n)"},
        {"(n-1).bit_length()", "ceil(log2(n))"}, {"n.bit_count()", "popcount(n)"}});
}

TEST(Pasted, FromMathematica)
{
    expectSameAsPlain({
        {"Floor[Log[2, n+1]]", "floor(log2(n+1))"}, {"Log[n]", "ln(n)"}, {"Log(n, 2)", "log2(n)"}, {"2 Mod[n, 3]", "2(n%3)"},
        {"a[n_] := Ceiling[n/GoldenRatio]", "ceil(n/phi)"}, {"PrimePi[n] Sqrt[n]", "primepi(n)*sqrt(n)"},
        {"Round[n/2]", "floor(n/2) + (n%4 == 3)"}, {"If[EvenQ[n], Quotient[n, 4], Boole[PrimeQ[-n]]]", "n%2 ? isprime(n) : floor(n/4)"},
        {"EulerPhi[n] + OddQ[n]", "totient(n) + n%2"}});
}

TEST(Pasted, FromLatex)
{
    expectSameAsPlain({
        {R"($\left\lfloor \dfrac{n+1}{3} \right\rfloor$.)", "floor((n+1)/3)"}, {R"(\lceil\frac n2\rceil)", "ceil(n/2)"},
        {R"(\(\frac12 n\))", "n/2"}, {R"(\[2\cdot\sqrt[3]{n}\])", "2cbrt(n)"}, {R"(\sqrt2n)", "sqrt(2)*n"},
        {R"(\log_{2} n + 1)", "log2(n) + 1"}, {R"(\log_2n^2)", "2log2(n)"}, {R"(n/\ln n)", "n/ln(n)"},
        {R"(2^{\lfloor\log_2(n)\rfloor}-1)", "2^floor(log2(n))-1"}, {"2^{n-1} % 7", "2^(n-1) % 7"},
        {R"(\binom{n}{2}\ \bmod\,7)", "(n(n-1)/2) % 7"}, {R"(\max\{9, n/\varphi\})", "max(9, n/phi)"},
        {R"(\left|n-9\right|)", "abs(n-9)"}, {R"(\operatorname{lcm}(n, 6))", "lcm(n, 6)"}, {R"($$a_{n} = n \le 9$$)", "n <= 9"}});
}

TEST(Pasted, TextWithTwoReadingsIsRefused)
{
    const TextPairs refusals{
        {R"(\log_2 n/2)", "ambiguous"}, {R"(\log 2n)", "ambiguous"}, {"log[2](n)", "ambiguous"}, {"[n/2]", "floor(n/2)"},
        {R"(\{n\phi\})", "fractional part"}, {R"(2\frac{1}{2})", "ambiguous"}, {R"(n+1 \pmod 3)", "(n+1) \\bmod 3"},
        {R"(n\foo)", "column 2: unknown LaTeX command"}, {R"(n\sqrtint(n))", "write //"}, {"n//2n", "ambiguous"},
        {"a(n) = a(n-1) + 1", "recurrence"}, {"a(2n) = n", "leading a(n)"}, {"f[n]", "unknown function"},
        {"Floor[n/2)", "closed by ]"}, {R"(\frac{n})", "two parts"}, {"$n", "each side"}, {"a(n) =", "missing"}};
    for (const auto& [text, message] : refusals) EXPECT_THAT(refusalOf(text), HasSubstr(message)) << text;
}

TEST(Hints, NeverNameAnotherFunction)
{
    for (const char* name : {"sinh", "tanh", "asinh", "tau", "sigma", "omega", "acot", "icbrt", "lg", "primeomega", "cosec", "exp2"})
        EXPECT_THAT(refusalOf(std::string(name) + "(n)"), testing::Not(HasSubstr("did you mean"))) << name;
    const TextPairs hints{{"log3(n)", "log_3?"}, {"celi(n)", "ceil?"}, {"fibonaci(n)", "fibonacci?"}, {"n2", "n*2 or n^2"},
                          {"n/kn", "needs brackets"}};
    for (const auto& [text, hint] : hints) EXPECT_THAT(refusalOf(text), HasSubstr(hint));
}
// clang-format on

} // namespace
} // namespace grundyscope
