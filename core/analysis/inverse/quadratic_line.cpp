#include "core/analysis/inverse/quadratic_line.h"

#include "core/base/wide_heap.h"
#include "core/sequence/patterns/term_cursor.h"

#include <fmt/format.h>

#include <cmath>
#include <numeric>
#include <vector>

namespace grundyscope {
namespace {

/// (whole + times·√root)/divisor, in lowest terms.
struct SurdSlope {
    Heap whole = 0;
    Heap times = 1;
    Heap root = 2;
    Heap divisor = 1;

    bool operator==(const SurdSlope&) const = default;

    /// floor(factor·slope), or with `addsHalf` floor(factor·slope + 1/2), in whole numbers.
    Heap floorOf(Heap factor, bool addsHalf) const
    {
        const WideHeap multiple = WideHeap{2} * factor * times;
        const WideHeap square = multiple * multiple * root;
        auto below = static_cast<WideHeap>(std::sqrt(static_cast<double>(square)));
        while (below * below > square) --below;
        while ((below + 1) * (below + 1) <= square) ++below;
        const WideHeap rational = WideHeap{2} * factor * whole + (addsHalf ? divisor : 0);
        return static_cast<Heap>(floorQuotient(rational + (multiple < 0 ? -below - 1 : below), WideHeap{2} * divisor));
    }

    /// What follows a factor to multiply it by the slope.
    std::string asFactor() const
    {
        if (*this == SurdSlope{-1, 1, 5, 2}) return "/phi";
        if (*this == SurdSlope{3, -1, 5, 2}) return "/phi^2";
        if (*this == SurdSlope{0, 1, root, root}) return fmt::format("/sqrt({})", root);
        const std::string surd =
            fmt::format("{}sqrt({})", std::abs(times) == 1 ? "" : fmt::format("{}*", std::abs(times)), root);
        const std::string sum = whole == 0  ? surd
                                : times < 0 ? fmt::format("({}-{})", whole, surd)
                                            : fmt::format("({}{:+})", surd, whole);
        return divisor == 1 ? "*" + sum : fmt::format("*{}/{}", sum, divisor);
    }
};

/// The irrational roots of ax² + bx + c between 0 and 1.
void addSurdSlopes(std::vector<SurdSlope>& slopes, Heap a, Heap b, Heap c)
{
    Heap root = b * b - 4 * a * c;
    Heap times = 1;
    for (Heap factor = 2; factor * factor <= root; ++factor)
        for (; root % (factor * factor) == 0; root /= factor * factor) times *= factor;
    if (root < 2 || std::gcd(a, std::gcd(b, c)) != 1) return;

    const Heap common = std::gcd(2 * a, std::gcd(b, times));
    for (const Heap sign : {1, -1}) {
        const SurdSlope slope{-b / common, sign * times / common, root, 2 * a / common};
        if (slope.floorOf(1, false) == 0) slopes.push_back(slope);
    }
}

/// Some slope fits any short table, so only the simplest are tried: by |a| + |b| + |c|, and more as the terms grow.
std::vector<SurdSlope> surdSlopesFor(Heap terms)
{
    const Heap largestSum = std::min<Heap>(24, 5 + terms / 20);
    std::vector<SurdSlope> slopes;
    for (Heap sum = 3; sum <= largestSum; ++sum)
        for (Heap a = 1; a < sum; ++a)
            for (Heap b = a + 1 - sum; b < sum - a; ++b)
                for (const Heap sign : {-1, 1}) addSurdSlopes(slopes, a, b, sign * (sum - a - std::abs(b)));
    return slopes;
}

/// floor((n + shift)·slope) + added, perhaps with a half added before rounding.
struct SurdLine {
    SurdSlope slope;
    Heap shift = 0;
    bool addsHalf = false;
    Heap added = 0;

    Heap at(Heap heap) const { return slope.floorOf(heap + shift, addsHalf) + added; }

    bool gives(std::span<const Bounds> bounds, const Progress& progress) const
    {
        for (Heap heap = 1; heap < std::ssize(bounds); ++heap) {
            reportSeldom(progress, heap, 0);
            if (std::clamp<Heap>(at(heap), 0, heap) != bounds[heap].max) return false;
        }
        return true;
    }

    std::string formula() const
    {
        return fmt::format("floor({}{}{}){}", shift == 0 ? "n" : fmt::format("(n{:+})", shift), slope.asFactor(),
                           addsHalf ? "+1/2" : "", added == 0 ? "" : fmt::format("{:+}", added));
    }
};

std::optional<SurdLine> simplestSurdLine(std::span<const Bounds> bounds, std::span<const SurdSlope> slopes,
                                         const Progress& progress)
{
    const Heap last = std::ssize(bounds) - 1;
    for (const SurdSlope& slope : slopes) {
        for (const bool addsHalf : {false, true}) {
            for (const Heap shift : {0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6}) {
                SurdLine line{slope, shift, addsHalf};
                line.added = bounds[last].max - line.at(last);
                if (line.gives(bounds, progress)) return line;
            }
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<QuadraticLine> findQuadraticLine(std::span<const Bounds> bounds, const Progress& progress)
{
    constexpr Heap fewestTerms = 40, fewestSteps = 8;
    const Heap terms = std::ssize(bounds);
    // Where max is clamped to 0 or n, it says nothing of a slope.
    if (terms < fewestTerms || bounds.back().max < fewestSteps || terms - bounds.back().max <= fewestSteps)
        return std::nullopt;

    const std::vector<SurdSlope> slopes = surdSlopesFor(terms);
    for (const Heap fitted : {terms / 2, terms - terms / 4}) {
        const std::optional<SurdLine> line = simplestSurdLine(bounds.first(fitted), slopes, progress);
        if (!line) break;
        if (line->gives(bounds, progress)) return QuadraticLine{line->formula(), fitted};
    }
    return std::nullopt;
}

} // namespace grundyscope
