#include "core/grundy/repeating_windows.h"

#include <bit>

namespace grundyscope {

std::optional<RepeatingWindows> RepeatingWindows::of(const Rule& rule, const RepeatingBounds& moves,
                                                     const Progress& progress)
{
    constexpr Heap longestPeriod = 4096;
    if (moves.period > longestPeriod || moves.memory > largestMax) return std::nullopt;
    std::vector<Bounds> cycle(moves.period);
    rule.read((moves.firstUnclamped() / moves.period + 1) * moves.period, cycle, progress);

    RepeatingWindows windows;
    for (const Bounds& bounds : cycle) {
        std::optional<std::size_t>& window = windows.windowAt_.emplace_back();
        if (!bounds.hasMove()) continue;
        if (windows.min_ != 0 && windows.min_ != bounds.min) return std::nullopt;
        windows.min_ = bounds.min;
        window = std::ranges::find(windows.maxes_, bounds.max) - windows.maxes_.begin();
        if (window == windows.maxes_.size()) windows.maxes_.push_back(bounds.max);
    }
    return windows.maxes_.empty() || windows.maxes_.size() > mostWindows ? std::nullopt : std::optional(windows);
}

SeriesPointer RepeatingWindows::continued(const Series& known, Heap lastHeap, const Progress& progress) const
{
    LargeArray<Term> terms(lastHeap + 1, "the terms");
    Term* const g = terms.data();
    known.read(0, terms.span().first(known.size()));

    // An edit may have brought a larger value, which no mex here can reach: all those count as one.
    constexpr Term beyond = largestMax + 1;
    std::array<Heap, beyond + 1> lastSeen{};
    std::array<std::array<std::uint64_t, (beyond + 1) / 64>, mostWindows> present{};
    const std::size_t windows = maxes_.size();
    const Heap start = known.size() - std::ranges::max(maxes_);
    for (Heap heap = start + min_, place = heap % std::ssize(windowAt_); heap <= lastHeap; ++heap) {
        if (heap % 65536 == 0) progress.check();
        const Term entering = std::min(g[heap - min_], beyond);
        lastSeen[entering] = heap - min_;
        for (std::size_t window = 0; window < windows; ++window) {
            present[window][entering / 64] |= std::uint64_t{1} << entering % 64;
            const Heap left = std::max<Heap>(heap - maxes_[window] - 1, 0);
            const Term leaving = std::min(g[left], beyond);
            present[window][leaving / 64] &= ~(std::uint64_t{lastSeen[leaving] == left} << leaving % 64);
        }

        const std::optional<std::size_t> window = windowAt_[place];
        if (++place == std::ssize(windowAt_)) place = 0;
        if (heap < known.size() || !window) continue;
        const std::uint64_t* word = present[*window].data();
        while (~*word == 0) ++word;
        g[heap] = static_cast<Term>(64 * (word - present[*window].data()) + std::countr_one(*word));
    }
    return makeSeries(std::move(terms));
}

} // namespace grundyscope
