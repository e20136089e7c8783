#pragma once

#include "tests/core/rules/formula_rule.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <random>

namespace grundyscope {

/// A rule both as the product takes it and as plain functions for a brute force.
struct SampleRule {
    using Function = std::function<Heap(Heap)>;

    struct Side {
        std::string formula;
        Function unedited;
        std::map<Heap, Heap> edits{};

        Heap operator()(Heap n) const { return edits.contains(n) ? edits.at(n) : unedited(n); }
    };

    Side min;
    Side max;

    Rule rule() const
    {
        std::vector<CellChange> changes;
        changes.reserve(min.edits.size() + max.edits.size());
        for (const auto& [heap, value] : min.edits) changes.push_back({Bound::Min, heap, value});
        for (const auto& [heap, value] : max.edits) changes.push_back({Bound::Max, heap, value});
        return formulaRule(min.formula, max.formula, changes);
    }

    std::string text() const
    {
        std::string text = min.formula + " .. " + max.formula;
        for (const auto& [heap, value] : min.edits) text += fmt::format(", min({}) = {}", heap, value);
        for (const auto& [heap, value] : max.edits) text += fmt::format(", max({}) = {}", heap, value);
        return text;
    }

    Heap leastTake(Heap n) const { return std::max<Heap>(1, min(n)); }
    Heap mostTake(Heap n) const { return std::min(n, max(n)); }
};

/// Seeded rules of every kind that has a method of its own.
class RuleSampler {
public:
    explicit RuleSampler(unsigned seed) : random_(seed) {}

    Heap between(Heap least, Heap most) { return least + static_cast<Heap>(random_() % (most - least + 1)); }

    static SampleRule::Side line(Heap slope, Heap offset, Heap divisor)
    {
        return {fmt::format("floor(({}*n + ({}))/{})", slope, offset, divisor), [=](Heap n) {
                    __extension__ const __int128 top = static_cast<__int128>(slope) * n + offset;
                    return static_cast<Heap>(top / divisor - (top % divisor < 0 ? 1 : 0));
                }};
    }

    static SampleRule::Side constant(Heap value)
    {
        return {std::to_string(value), [=](Heap) { return value; }};
    }

    /// Slopes of 0 and 1, near them and between.
    SampleRule::Side anyLine()
    {
        const Heap divisor = between(1, between(0, 1) == 0 ? 6 : 60);
        const std::array slopes{Heap{0}, Heap{1}, between(0, divisor), between(0, divisor), divisor - 1, divisor};
        const Heap offset = between(0, 2) == 0 ? 0 : between(-12 * divisor, 12 * divisor);
        return line(slopes[between(0, 5)], offset, divisor);
    }

    SampleRule::Side anyCycle(Heap least, Heap most)
    {
        std::vector<Heap> values(between(2, 5));
        for (Heap& value : values) value = between(least, most);
        return {fmt::format("cycle({})", fmt::join(values, ",")), [=](Heap n) { return values[n % values.size()]; }};
    }

    SampleRule maximumNim() { return {constant(1), anyLine()}; }
    SampleRule minimumNim() { return {anyLine(), line(1, 0, 1)}; }
    SampleRule constants() { return {constant(between(0, 6)), constant(between(0, 14))}; }
    SampleRule periodic() { return {between(0, 1) == 0 ? constant(1) : anyCycle(1, 3), anyCycle(0, 6)}; }

    SampleRule withShortcut()
    {
        return std::array{maximumNim(), maximumNim(), minimumNim(), constants()}[between(0, 3)];
    }

    SampleRule edited(SampleRule rule, Heap lastEdit)
    {
        for (Heap count = between(1, 5); count > 0; --count) {
            const Heap heap = between(1, lastEdit);
            (between(0, 2) == 0 ? rule.min : rule.max).edits[heap] = between(0, heap + 1);
        }
        return rule;
    }

    SampleRule any(Heap lastEdit)
    {
        const std::array rules{maximumNim(), minimumNim(), constants(), periodic(), periodic()};
        const SampleRule& rule = rules[between(0, 4)];
        return between(0, 2) == 0 ? edited(rule, lastEdit) : rule;
    }

private:
    std::mt19937_64 random_;
};

} // namespace grundyscope
