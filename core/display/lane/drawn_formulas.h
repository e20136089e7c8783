#pragma once

#include "core/games/rule_input.h"
#include "core/rules/rule.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The formulas that can be shaped by hand: a line through the origin, and an octave.
namespace grundyscope {

struct Fraction {
    Heap numerator = 1;
    Heap denominator = 1;

    double value() const { return static_cast<double>(numerator) / static_cast<double>(denominator); }
    /// "3/2", or "2".
    std::string text() const;
    bool operator==(const Fraction&) const = default;
};

/// The one with the least denominator from `least` to `most`. Requires 0 ≤ least < most.
Fraction simplestFractionBetween(double least, double most);

/// "floor(2n/5)" for a max, "ceil(n/3)" for a min. Requires a slope from 0 to 1.
std::string lineFormula(Bound bound, Fraction slope);

/// n·octave(factor, shares…), where each share is the part of the heap that the bound is at one point.
struct OctaveShape {
    Fraction factor{2, 1};
    std::vector<double> shares{};

    /// None for a formula of any other form, or one that has more than plain numbers in it.
    static std::optional<OctaveShape> in(std::string_view formula);
    /// The shape that a bound has on the heaps from last / factor up to `last`, at so many points.
    static OctaveShape of(const Rule& rule, Bound bound, Heap last, Fraction factor, std::size_t points);

    std::string formula() const;

    /// The points are numbered on from 0, at heap 1, through all octaves.
    double placeOf(Heap point) const;
    double shareOf(Heap point) const { return shares[static_cast<std::size_t>(point) % shares.size()]; }
    Heap pointNearest(double place) const;

    bool fallsInto(Heap point) const;
    bool everFalls() const;
    /// Moves a point in every octave to the nearest hundredth from 0 to 1. With `neverFalls` the points are first
    /// raised out of any dips, and this one stops before it would make another.
    void setShare(Heap point, double share, bool neverFalls);
};

/// `rule` with another formula for one bound, and without the sliders that nothing uses any more.
RuleInput withFormula(RuleInput rule, Bound bound, std::string formula);

} // namespace grundyscope
