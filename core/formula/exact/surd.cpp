#include "core/formula/exact/surd.h"

#include <fmt/format.h>

namespace grundyscope::formulas {
namespace {

std::optional<unsigned long> commonRadicand(const Surd& x, const Surd& y)
{
    if (x.ofRoot == 0) return y.radicand;
    return y.ofRoot == 0 || x.radicand == y.radicand ? std::optional(x.radicand) : std::nullopt;
}

std::string signedText(const mpz_class& number)
{
    return (number < 0 ? "−" : "") + mpz_class(abs(number)).get_str();
}

/// Empty unless x is a small power of φ.
std::string goldenText(const Surd& x)
{
    const Surd phi{{1, 2}, {1, 2}, 5};
    const auto equals = [&](const Surd& y) {
        return x.radicand == 5 && x.rational == y.rational && x.ofRoot == y.ofRoot;
    };
    Surd power = phi;
    for (std::string name : {"φ", "φ²", "φ³", "φ⁴"}) {
        if (equals(power)) return name;
        if (equals(power.reciprocal().value())) return "1/" + name;
        power = productOf(power, phi).value();
    }
    return "";
}

} // namespace

int Surd::sign() const
{
    return rational * rational > ofRoot * ofRoot * radicand ? sgn(rational) : sgn(ofRoot);
}

std::optional<Surd> Surd::reciprocal() const
{
    const mpq_class norm = rational * rational - ofRoot * ofRoot * radicand;
    if (norm == 0) return std::nullopt;
    return Surd{rational / norm, -ofRoot / norm, radicand};
}

std::string Surd::text() const
{
    if (std::string golden = goldenText(*this); !golden.empty()) return golden;
    const mpz_class divisor = lcm(rational.get_den(), ofRoot.get_den());
    const mpz_class whole = mpq_class(rational * divisor).get_num();
    const mpz_class times = mpq_class(ofRoot * divisor).get_num();
    const std::string root = fmt::format("{}√{}", abs(times) == 1 ? "" : signedText(abs(times)), radicand);
    const std::string over = divisor == 1 ? "" : "/" + divisor.get_str();
    if (times == 0) return signedText(whole) + over;
    if (whole == 0) return (times < 0 ? "−" : "") + root + over;

    const std::string sum = whole < 0 && times > 0
                                ? fmt::format("{} − {}", root, signedText(-whole))
                                : fmt::format("{} {} {}", signedText(whole), times < 0 ? "−" : "+", root);
    return divisor == 1 ? sum : "(" + sum + ")" + over;
}

std::optional<Surd> squareRootOf(const mpq_class& x)
{
    // √(p/q) = √(pq)/q.
    const mpz_class product = x.get_num() * x.get_den();
    if (product <= 0 || product > 1'000'000'000) return product == 0 ? std::optional(Surd{}) : std::nullopt;
    Surd root{0, 1 / mpq_class(x.get_den()), product.get_ui()};
    for (unsigned long factor = 2; factor * factor <= root.radicand; ++factor)
        for (; root.radicand % (factor * factor) == 0; root.radicand /= factor * factor) root.ofRoot *= factor;
    return root.radicand == 1 ? Surd{root.ofRoot} : root;
}

std::optional<Surd> sumOf(const Surd& x, const Surd& y)
{
    const auto radicand = commonRadicand(x, y);
    if (!radicand) return std::nullopt;
    return Surd{x.rational + y.rational, x.ofRoot + y.ofRoot, *radicand};
}

std::optional<Surd> productOf(const Surd& x, const Surd& y)
{
    const auto radicand = commonRadicand(x, y);
    if (!radicand) return std::nullopt;
    return Surd{x.rational * y.rational + x.ofRoot * y.ofRoot * *radicand,
                x.rational * y.ofRoot + x.ofRoot * y.rational, *radicand};
}

} // namespace grundyscope::formulas
