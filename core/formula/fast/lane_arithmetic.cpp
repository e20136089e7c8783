#include "core/formula/fast/lane_arithmetic.h"

#include "core/base/vectors.h"

#include <bit>
#include <cmath>
#include <functional>
#include <numbers>
#include <numeric>

namespace grundyscope::formulas {
namespace {

constexpr double doubtful = std::numeric_limits<double>::quiet_NaN();

/// Applies a function to each lane of up to three operands.
struct LaneLoop {
    std::size_t count;
    double* result;
    const double* x;
    const double* y;
    const double* z;

    template <class Function> void scalar(Function function) const { loop(count, result, x, y, z, function); }

    template <class Function> void vector(Function function) const
    {
        withBestVectors([&] { loop(count, result, x, y, z, function); });
    }

    template <class Function>
    static void loop(std::size_t lanes, double* __restrict out, const double* a, const double* b, const double* c,
                     Function function)
    {
        for (std::size_t i = 0; i < lanes; ++i) {
            if constexpr (std::is_invocable_v<Function, double>)
                out[i] = function(a[i]);
            else if constexpr (std::is_invocable_v<Function, double, double>)
                out[i] = function(a[i], b[i]);
            else
                out[i] = function(a[i], b[i], c[i]);
        }
    }
};

/// A function of two whole numbers as one of lanes.
template <class Function> auto onWholeLanes(Function function)
{
    return [function](double x, double y) {
        if (std::isnan(x + y)) return doubtful;
        return static_cast<double>(function(static_cast<std::int64_t>(x), static_cast<std::int64_t>(y)));
    };
}

void floorLanes(const LaneLoop& loop, const Enclosure& x)
{
    if (x.error == 0 || x.showsWholeValues()) {
        loop.vector([lift = x.error == 0 ? 0 : x.gap / 2](double a) { return std::floor(a + lift); });
        return;
    }
    loop.vector([reach = 0.5 - x.error - 0x1p-52](double a) {
        const double below = std::floor(a);
        return std::abs(a - below - 0.5) < reach ? below : doubtful;
    });
}

void signLanes(const LaneLoop& loop, const Enclosure& x, double ifNegative, double ifZero)
{
    const bool showsZero = x.error == 0 || x.showsWholeValues();
    const double near = showsZero && x.error != 0 ? x.gap / 2 : x.error;
    loop.vector([near, ifNegative, ifNear = showsZero ? ifZero : doubtful](double a) {
        const double ifFar = a < 0 ? ifNegative : 0 * a;
        return std::abs(a) <= near ? ifNear : ifFar;
    });
}

/// x·y mod m, for whole x and y in 0..m−1 and m ≤ 2⁴⁸. The fused operations keep the low bits of the product.
double productRemainder(double x, double y, double modulus)
{
    const double product = x * y;
    const double rest = std::fma(-std::rint(product / modulus), modulus, product) + std::fma(x, y, -product);
    return rest < 0 ? rest + modulus : rest;
}

/// Requires a whole exponent ≥ 0, and a result that is exact in a double.
double wholePower(double base, double exponent)
{
    if (std::isnan(base + exponent)) return doubtful;
    if (base == -1) return std::fmod(exponent, 2) == 0 ? 1 : -1;
    return std::round(std::pow(base, exponent));
}

/// sin(x + π·turns), for whole `turns` and |x| < 2.4, by Taylor's series up to x²⁷.
double sineNear(double x, double turns)
{
    double series = 1;
#pragma GCC unroll 13
    for (int power = 27; power > 1; power -= 2) series = 1 - series * (x * x * (1.0 / (power * (power - 1))));
    return (turns == 2 * std::floor(turns / 2) ? x : -x) * series;
}

/// Where the lanes stand for known fractions, what a lane lacks: n·sin(n/40) needs that to round at n = 10⁸.
auto correctionFor(const Enclosure& x)
{
    return [grid = x.showsGrid() ? x.grid : 0, step = x.showsGrid() ? 1 / x.grid : 0](double a) {
        return std::fma(-a, grid, std::rint(a * grid)) * step;
    };
}

/// sin(x + π·phase), within 2⁻⁴⁷ for |x| ≤ 2⁴⁵.
void waveLanes(const LaneLoop& loop, const Enclosure& x, double phase)
{
    loop.vector([phase, correction = correctionFor(x)](double a) {
        constexpr double restOfPi = 1.2246467991473532e-16;
        const double turns = std::rint(a * std::numbers::inv_pi + phase);
        return sineNear(std::fma(phase - turns, std::numbers::pi, a) + ((phase - turns) * restOfPi + correction(a)),
                        turns);
    });
}

/// sin(π·(x + phase)), likewise.
void halfTurnLanes(const LaneLoop& loop, const Enclosure& x, double phase)
{
    loop.vector([phase, correction = correctionFor(x)](double a) {
        const double turns = std::rint(a + phase);
        return sineNear((a - (turns - phase) + correction(a)) * std::numbers::pi, turns);
    });
}

void functionLanes(Instruction instruction, const LaneLoop& loop, const Enclosure& result, const Enclosure& x)
{
    const auto positive = [margin = x.poleMargin()](double a) { return a >= margin ? a : doubtful; };
    switch (instruction) {
    case Instruction::Power:
        if (result.isExactWhole()) return loop.scalar(wholePower);
        return loop.scalar([=](double a, double b) { return std::pow(a, b) + 0 * (positive(a) + b); });
    case Instruction::Sqrt:
        return loop.vector(
            [least = x.error == 0 ? 0 : x.poleMargin()](double a) { return std::sqrt(a >= least ? a : doubtful); });
    case Instruction::Exp: return loop.scalar([](double a) { return std::exp(a); });
    case Instruction::Log: return loop.scalar([=](double a) { return std::log(positive(a)); });
    case Instruction::Log2: return loop.scalar([=](double a) { return std::log2(positive(a)); });
    case Instruction::Sin: return waveLanes(loop, x, 0);
    case Instruction::Cos: return waveLanes(loop, x, 0.5);
    case Instruction::SinPi: return halfTurnLanes(loop, x, 0);
    case Instruction::CosPi: return halfTurnLanes(loop, x, 0.5);
    case Instruction::Asin: return loop.scalar([](double a) { return std::asin(a); });
    case Instruction::Atan: return loop.scalar([](double a) { return std::atan(a); });
    case Instruction::Gcd: return loop.scalar(onWholeLanes([](auto a, auto b) { return std::gcd(a, b); }));
    case Instruction::Lcm: return loop.scalar(onWholeLanes([](auto a, auto b) { return std::lcm(a, b); }));
    case Instruction::Xor: return loop.vector(onWholeLanes(std::bit_xor()));
    case Instruction::BitAnd: return loop.vector(onWholeLanes(std::bit_and()));
    case Instruction::BitOr: return loop.vector(onWholeLanes(std::bit_or()));
    case Instruction::Lowbit: return loop.vector(onWholeLanes([](auto a, auto) { return a & -a; }));
    default:
        return loop.vector([](double a) { return a >= 0 ? std::popcount(static_cast<std::uint64_t>(a)) : doubtful; });
    }
}

} // namespace

void computeLanes(Instruction instruction, std::size_t count, Lanes result, Lanes x, Lanes y, Lanes z)
{
    const LaneLoop loop{count, result.values, x.values, y.values, z.values};
    switch (instruction) {
    case Instruction::Add: return loop.vector([](double a, double b) { return a + b; });
    case Instruction::Negate: return loop.vector([](double a) { return -a; });
    case Instruction::Multiply: return loop.vector([](double a, double b) { return a * b; });
    case Instruction::Divide:
        return loop.vector([margin = y.enclosure.poleMargin()](double a, double b) {
            return a / (std::abs(b) >= margin ? b : doubtful);
        });
    case Instruction::Remainder:
        return loop.vector([](double a, double modulus, double times) { return a - modulus * times; });
    case Instruction::ProductRemainder:
        return loop.vector([](double a, double b, double m) { return productRemainder(a, b, m); });
    case Instruction::IsNegative: return signLanes(loop, x.enclosure, 1, 0);
    case Instruction::IsZero: return signLanes(loop, x.enclosure, 0, 1);
    case Instruction::Choose:
        return loop.vector([](double truth, double a, double b) { return (truth != 0 ? a : b) + 0 * truth; });
    case Instruction::Floor: return floorLanes(loop, x.enclosure);
    case Instruction::Abs: return loop.vector([](double a) { return std::abs(a); });
    case Instruction::Min: return loop.vector([](double a, double b) { return (a < b ? a : b) + 0 * a; });
    default: return functionLanes(instruction, loop, result.enclosure, x.enclosure);
    }
}

} // namespace grundyscope::formulas
