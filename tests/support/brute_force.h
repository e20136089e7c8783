#pragma once

// The game straight from its definition. Nothing here shares code with the product.

#include <algorithm>
#include <cstdint>
#include <vector>

namespace brute {

/// g(0)..g(last) when a move from n takes min(n)..max(n) counters. The bounds need not be clamped.
template <class Min, class Max> std::vector<std::uint32_t> grundy(std::int64_t last, Min min, Max max)
{
    std::vector<std::uint32_t> g{0};
    for (std::int64_t n = 1; n <= last; ++n) {
        std::vector<bool> reached(n + 1);
        const std::int64_t most = std::min<std::int64_t>(n, max(n));
        for (std::int64_t take = std::max<std::int64_t>(1, min(n)); take <= most; ++take) reached[g[n - take]] = true;
        g.push_back(static_cast<std::uint32_t>(std::find(reached.begin(), reached.end(), false) - reached.begin()));
    }
    return g;
}

/// The same for Maximum Nim, where min is 1.
template <class Max> std::vector<std::uint32_t> grundy(std::int64_t last, Max max)
{
    return grundy(last, [](std::int64_t) { return 1; }, max);
}

/// For each term, how many earlier ones equal it.
inline std::vector<std::uint32_t> generations(const std::vector<std::uint32_t>& g)
{
    std::vector<std::uint32_t> earlier;
    earlier.reserve(g.size());
    for (auto term = g.begin(); term != g.end(); ++term)
        earlier.push_back(static_cast<std::uint32_t>(std::count(g.begin(), term, *term)));
    return earlier;
}

} // namespace brute
