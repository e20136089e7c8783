#include "core/display/lane/drawn_formulas.h"

#include "core/base/input_error.h"
#include "core/formula/exact/big_whole.h"
#include "core/formula/syntax/parser.h"
#include "core/games/families.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <ranges>

namespace grundyscope {

namespace {

constexpr double sharesInOne = 100;

/// Of a number, or of one number over another.
std::optional<mpq_class> plainFractionAt(formulas::PhraseIndex index, const formulas::Syntax& syntax)
{
    using Kind = formulas::Phrase::Kind;
    const formulas::Phrase& phrase = syntax.phrases[index];
    if (phrase.kind == Kind::Number) return phrase.number;
    if (phrase.kind != Kind::Infix || phrase.name != "/") return std::nullopt;
    const formulas::Phrase &above = syntax.phrases[phrase.parts[0]], &below = syntax.phrases[phrase.parts[1]];
    if (above.kind != Kind::Number || below.kind != Kind::Number || below.number == 0) return std::nullopt;
    return mpq_class(above.number / below.number);
}

std::optional<OctaveShape> shapeIn(const formulas::Syntax& syntax)
{
    using Kind = formulas::Phrase::Kind;
    const formulas::Phrase& product = syntax.phrases.back();
    if (product.kind != Kind::Infix || product.name != "*" || syntax.phrases[product.parts[0]].kind != Kind::Heap)
        return std::nullopt;
    const formulas::Phrase& call = syntax.phrases[product.parts[1]];
    if (call.kind != Kind::Call || call.name != "octave") return std::nullopt;

    constexpr int largestNumerator = 1'000'000;
    const std::optional<mpq_class> factor = plainFractionAt(call.parts[0], syntax);
    if (!factor || *factor <= 1 || factor->get_num() > largestNumerator) return std::nullopt;
    OctaveShape shape{{heapOf(factor->get_num()), heapOf(factor->get_den())}};
    for (const formulas::PhraseIndex part : std::span(call.parts).subspan(1)) {
        const std::optional<mpq_class> share = plainFractionAt(part, syntax);
        if (!share) return std::nullopt;
        shape.shares.push_back(share->get_d());
    }
    return shape;
}

} // namespace

std::string Fraction::text() const
{
    return denominator == 1 ? std::to_string(numerator) : fmt::format("{}/{}", numerator, denominator);
}

Fraction simplestFractionBetween(double least, double most)
{
    const double whole = std::floor(least);
    if (std::ceil(least) <= most) return {std::llround(std::ceil(least)), 1};
    const Fraction rest = simplestFractionBetween(1 / (most - whole), 1 / (least - whole));
    return {std::llround(whole) * rest.numerator + rest.denominator, rest.numerator};
}

std::string lineFormula(Bound bound, Fraction slope)
{
    if (slope.numerator == 0) return bound == Bound::Min ? "1" : "0";
    if (slope.denominator == 1) return "n";
    return fmt::format("{}({}n/{})", bound == Bound::Min ? "ceil" : "floor",
                       slope.numerator == 1 ? "" : std::to_string(slope.numerator), slope.denominator);
}

std::optional<OctaveShape> OctaveShape::in(std::string_view formula)
{
    try {
        return shapeIn(formulas::parseSyntax(formula, formulas::Grammar::Number));
    } catch (const InputError&) {
        return std::nullopt;
    }
}

OctaveShape OctaveShape::of(const Rule& rule, Bound bound, Heap last, Fraction factor, std::size_t points)
{
    OctaveShape shape{factor, std::vector<double>(points)};
    Heap point = shape.pointNearest(static_cast<double>(last));
    if (shape.placeOf(point) >= static_cast<double>(last) + 0.5) --point;
    point = std::max<Heap>(point, std::ssize(shape.shares) - 1);
    for (std::size_t count = 0; count < points; ++count, --point) {
        const Heap heap = std::clamp<Heap>(std::llround(shape.placeOf(point)), 1, last);
        const Bounds bounds = rule.at(heap);
        const Heap take = bound == Bound::Min ? bounds.min : bounds.max;
        shape.setShare(point, static_cast<double>(take) / static_cast<double>(heap), false);
    }
    return shape;
}

std::string OctaveShape::formula() const
{
    return fmt::format("n*octave({}, {:.6g})", factor.text(), fmt::join(shares, ", "));
}

double OctaveShape::placeOf(Heap point) const
{
    const Heap count = std::ssize(shares), octave = point / count;
    const double part = static_cast<double>(point % count) / static_cast<double>(count);
    return std::pow(factor.value(), octave) * std::lerp(1.0, factor.value(), part);
}

Heap OctaveShape::pointNearest(double place) const
{
    place = std::max(place, 1.0);
    const double octave = std::floor(std::log(place) / std::log(factor.value()));
    const double part = (place / std::pow(factor.value(), octave) - 1) / (factor.value() - 1);
    return std::llround((octave + part) * static_cast<double>(shares.size()));
}

bool OctaveShape::fallsInto(Heap point) const
{
    // Between two points the bound is a parabola, and one that bends down is least steep at its end.
    const double slope = (shareOf(point) - shareOf(point - 1)) / (placeOf(point) - placeOf(point - 1));
    return shareOf(point) + placeOf(point) * slope < -1e-12;
}

bool OctaveShape::everFalls() const
{
    return std::ranges::any_of(std::views::iota(Heap{1}, std::ssize(shares) + 1),
                               [this](Heap point) { return fallsInto(point); });
}

void OctaveShape::setShare(Heap point, double share, bool neverFalls)
{
    // A point rises no higher than the one before it, so twice round is enough.
    for (Heap raised = 1; neverFalls && raised <= 2 * std::ssize(shares); ++raised) {
        double& low = shares[static_cast<std::size_t>(raised) % shares.size()];
        const double level = shareOf(raised - 1);
        for (int step = 0; step < sharesInOne && fallsInto(raised); ++step)
            low = std::min(level, (std::round(low * sharesInOne) + 1) / sharesInOne);
    }

    double& own = shares[static_cast<std::size_t>(point) % shares.size()];
    const double before = own;
    auto wanted = static_cast<int>(std::lround(std::clamp(share, 0.0, 1.0) * sharesInOne));
    const int back = wanted / sharesInOne > before ? -1 : 1;
    for (own = wanted / sharesInOne; neverFalls && own != before && everFalls();) {
        wanted += back;
        own = (wanted / sharesInOne - before) * back < 0 ? wanted / sharesInOne : before;
    }
}

RuleInput withFormula(RuleInput rule, Bound bound, std::string formula)
{
    rule.setFormula(bound, std::move(formula));
    if (const UsedLetters used = lettersOf(rule); used.isComplete)
        std::erase_if(rule.parameters, [&](const auto& parameter) { return !used.letters.contains(parameter.first); });
    return rule;
}

} // namespace grundyscope
