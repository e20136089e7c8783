#include "core/formula/fast/lane_arithmetic.h"

#include "core/formula/fast/octave_steps.h"

#include <cmath>
#include <numbers>

namespace grundyscope::formulas {
namespace {

void floorLanes(const LaneStep& step, const Enclosure& x)
{
    if (x.error == 0 || x.showsWholeValues()) {
        step.vector([lift = x.error == 0 ? 0 : x.gap / 2](double a) { return std::floor(a + lift); });
        return;
    }
    step.vector([room = 0.5 - x.error - 0x1p-52](double a) {
        const double below = std::floor(a);
        return std::abs(a - below - 0.5) < room ? below : noLane;
    });
}

void signLanes(const LaneStep& step, const Enclosure& x, double ifNegative, double ifZero)
{
    const bool showsZero = x.error == 0 || x.showsWholeValues();
    const double near = showsZero && x.error != 0 ? x.gap / 2 : x.error;
    step.vector([near, ifNegative, ifNear = showsZero ? ifZero : noLane](double a) {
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
    if (std::isnan(base + exponent)) return noLane;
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
    return [grid = x.showsGrid() ? x.grid : 0, spacing = x.showsGrid() ? 1 / x.grid : 0](double a) {
        return std::fma(-a, grid, std::rint(a * grid)) * spacing;
    };
}

/// sin(x + π·phase), within 2⁻⁴⁷ for |x| ≤ 2⁴⁵.
void waveLanes(const LaneStep& step, const Enclosure& x, double phase)
{
    step.vector([phase, correction = correctionFor(x)](double a) {
        constexpr double restOfPi = 1.2246467991473532e-16;
        const double turns = std::rint(a * std::numbers::inv_pi + phase);
        return sineNear(std::fma(phase - turns, std::numbers::pi, a) + ((phase - turns) * restOfPi + correction(a)),
                        turns);
    });
}

/// sin(π·(x + phase)), likewise.
void halfTurnLanes(const LaneStep& step, const Enclosure& x, double phase)
{
    step.vector([phase, correction = correctionFor(x)](double a) {
        const double turns = std::rint(a + phase);
        return sineNear((a - (turns - phase) + correction(a)) * std::numbers::pi, turns);
    });
}

void mantissaLanes(const LaneStep& step)
{
    const OctaveSteps steps = OctaveSteps::of(step.y.enclosure).value();
    OctaveSteps::Octave octave;
    for (Heap i = 0; i < step.heaps.size(); ++i) {
        const double x = step.x.values[i];
        if (!octave.surelyHolds(x)) octave = steps.holding(x).value_or(OctaveSteps::Octave{});
        step.result.values[i] = octave.surelyHolds(x) ? x / octave.start : noLane;
    }
}

} // namespace

void computeLanes(Operation operation, const LaneStep& step)
{
    using enum Operation;
    const Enclosure& x = step.x.enclosure;
    const auto positive = [margin = x.poleMargin()](double a) { return a >= margin ? a : noLane; };
    switch (operation) {
    case Add: return step.vector([](double a, double b) { return a + b; });
    case Negate: return step.vector([](double a) { return -a; });
    case Multiply: return step.vector([](double a, double b) { return a * b; });
    case Divide:
        return step.vector([margin = step.y.enclosure.poleMargin()](double a, double b) {
            return a / (std::abs(b) >= margin ? b : noLane);
        });
    case Remainder: return step.vector([](double a, double modulus, double times) { return a - modulus * times; });
    case ProductRemainder: return step.vector([](double a, double b, double m) { return productRemainder(a, b, m); });
    case IsNegative: return signLanes(step, x, 1, 0);
    case IsZero: return signLanes(step, x, 0, 1);
    case If: return step.vector([](double truth, double a, double b) { return (truth != 0 ? a : b) + 0 * truth; });
    case Floor: return floorLanes(step, x);
    case Abs: return step.vector([](double a) { return std::abs(a); });
    case Min: return step.vector([](double a, double b) { return (a < b ? a : b) + 0 * a; });
    case Power:
        if (step.result.enclosure.isExactWhole()) return step.scalar(wholePower);
        return step.scalar([=](double a, double b) { return std::pow(a, b) + 0 * (positive(a) + b); });
    case Sqrt:
        return step.vector(
            [least = x.error == 0 ? 0 : x.poleMargin()](double a) { return std::sqrt(a >= least ? a : noLane); });
    case Exp: return step.scalar([](double a) { return std::exp(a); });
    case Log: return step.scalar([=](double a) { return std::log(positive(a)); });
    case Log2: return step.scalar([=](double a) { return std::log2(positive(a)); });
    case Sin: return waveLanes(step, x, 0);
    case Cos: return waveLanes(step, x, 0.5);
    case SinPi: return halfTurnLanes(step, x, 0);
    case CosPi: return halfTurnLanes(step, x, 0.5);
    case Asin: return step.scalar([](double a) { return std::asin(a); });
    case Atan: return step.scalar([](double a) { return std::atan(a); });
    case Mantissa: return mantissaLanes(step);
    default: return traitsOf(operation).lanes(step);
    }
}

} // namespace grundyscope::formulas
