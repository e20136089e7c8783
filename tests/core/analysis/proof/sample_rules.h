#pragma once

#include "core/study/results.h"
#include "tests/support/brute_force.h"

#include <fmt/format.h>

#include <cmath>
#include <random>

namespace grundyscope {

/// A rule twice over: as the program reads it, and as plain arithmetic for the brute force.
struct SampleRule {
    std::string min, max;
    std::function<Heap(Heap)> least, most;
    std::vector<CellChange> edits{};

    std::string name() const { return fmt::format("{} to {} with {} edits", min, max, edits.size()); }

    Heap boundAt(Bound bound, Heap n) const
    {
        Heap value = (bound == Bound::Min ? least : most)(n);
        for (const CellChange& edit : edits)
            if (edit.bound == bound && edit.heap == n) value = *edit.value;
        return bound == Bound::Min ? (n == 0 ? 1 : std::max<Heap>(value, 1)) : std::clamp<Heap>(value, 0, n);
    }

    std::vector<std::uint32_t> values(Heap last) const
    {
        return brute::grundy(
            last, [&](Heap n) { return boundAt(Bound::Min, n); }, [&](Heap n) { return boundAt(Bound::Max, n); });
    }

    ResultsPointer results(Heap lastHeap = 40) const
    {
        RuleInput input{.texts = {{"min", min}, {"max", max}}};
        input.edits = Edits().with(edits);
        return computeResults(input, lastHeap, {});
    }
};

/// GRUNDYSCOPE_THOROUGH=10 makes ten times as many samples. Under ASan, where Z3 is slow, it is 0.1.
inline int scaled(int usual)
{
    const char* factor = std::getenv("GRUNDYSCOPE_THOROUGH");
    return static_cast<int>(std::ceil(usual * (factor != nullptr ? std::stod(factor) : 1)));
}

inline Heap roundedDown(double x)
{
    return static_cast<Heap>(std::floor(x));
}

inline SampleRule maximumNim(std::string max, std::function<Heap(Heap)> most)
{
    return {"1", std::move(max), [](Heap) { return 1; }, std::move(most)};
}

inline SampleRule minimumNim(std::string min, std::function<Heap(Heap)> least)
{
    return {std::move(min), "n", std::move(least), [](Heap n) { return n; }};
}

/// One of each form that has lemmas.
inline std::vector<SampleRule> namedRules()
{
    const double phi = (1 + std::sqrt(5)) / 2;
    return {maximumNim("n/2", [](Heap n) { return n / 2; }),
            maximumNim("2n/3", [](Heap n) { return 2 * n / 3; }),
            maximumNim("sqrt(n)", [](Heap n) { return roundedDown(std::sqrt(n)); }),
            maximumNim("(sqrt(8n+1)-1)/2", [](Heap n) { return roundedDown((std::sqrt(8 * n + 1) - 1) / 2); }),
            maximumNim("sqrt(3n) + 2", [](Heap n) { return roundedDown(std::sqrt(3 * n)) + 2; }),
            maximumNim("(n+3)/phi^2 - 1",
                       [=](Heap n) { return roundedDown(static_cast<double>(n + 3) / (phi * phi)) - 1; }),
            maximumNim("n/phi", [=](Heap n) { return roundedDown(static_cast<double>(n) / phi); }),
            maximumNim("log2(n+1)", [](Heap n) { return std::bit_width(static_cast<std::uint64_t>(n + 1)) - 1; }),
            maximumNim("3", [](Heap) { return 3; }),
            maximumNim("cycle(4, 6)", [](Heap n) { return n % 2 == 0 ? 4 : 6; }),
            minimumNim("n/2", [](Heap n) { return (n + 1) / 2; }),
            minimumNim("floor(sqrt(n))", [](Heap n) { return roundedDown(std::sqrt(n)); }),
            minimumNim("3", [](Heap) { return 3; }),
            {"2", "5", [](Heap) { return 2; }, [](Heap) { return 5; }},
            maximumNim("2n", [](Heap n) { return 2 * n; })};
}

/// A line with any offset, as a max or as a min. Every other one has edits, some of them beyond the N of results().
inline SampleRule randomLine(std::mt19937& random)
{
    const auto between = [&](Heap low, Heap high) { return low + static_cast<Heap>(random() % (high - low + 1)); };
    const Heap divisor = between(2, 7), slope = between(1, divisor - 1), offset = between(-20, 20);
    const std::string text = fmt::format("floor(({}n + {})/{})", slope, offset, divisor);
    const auto line = [=](Heap n) {
        return roundedDown(static_cast<double>(slope * n + offset) / static_cast<double>(divisor));
    };
    SampleRule rule = random() % 3 == 0 ? minimumNim(text, line) : maximumNim(text, line);
    for (Heap count = random() % 2 == 0 ? between(1, 3) : 0; count > 0; --count)
        rule.edits.push_back({random() % 3 == 0 ? Bound::Min : Bound::Max, between(1, 60), between(0, 40)});
    return rule;
}

} // namespace grundyscope
