#include "core/sequence/patterns/relabelling.h"

#include "core/base/large_array.h"
#include "core/sequence/patterns/period.h"
#include "core/sequence/series/summary.h"

#include <limits>

namespace grundyscope {
namespace {

/// Pairs old values with new ones, one to one.
class LabelPairing {
public:
    LabelPairing(std::size_t oldValues, std::size_t newValues)
        : newOf_(oldValues, "the relabelling"), isTaken_(newValues)
    {
        std::ranges::fill(newOf_.span(), unpaired);
    }

    bool has(Term before) const { return newOf_[before] != unpaired; }

    /// False if either has another partner.
    bool add(Term before, Term after)
    {
        if (has(before)) return newOf_[before] == after;
        if (isTaken_[after]) return false;
        newOf_[before] = after;
        isTaken_[after] = true;
        return true;
    }

    std::optional<Relabelling> changesFrom(Heap from) const
    {
        Relabelling found{.from = from};
        std::vector<bool> isChanged(isTaken_.size());
        for (Term before = 0; before < newOf_.size(); ++before) {
            if (!has(before) || newOf_[before] == before) continue;
            isChanged[newOf_[before]] = true;
            ++found.changedValues;
            if (found.pairs.size() < Relabelling::mostPairs) found.pairs.emplace_back(before, newOf_[before]);
        }
        if (found.pairs.empty()) return std::nullopt;
        found.isChanged = std::make_shared<const std::vector<bool>>(std::move(isChanged));
        return found;
    }

private:
    static constexpr Term unpaired = std::numeric_limits<Term>::max();

    LargeArray<Term> newOf_;
    std::vector<bool> isTaken_;
};

} // namespace

std::optional<Relabelling> findRelabelling(const Series& before, const Series& after, const Progress& progress)
{
    if (after.size() < fewestTermsForPattern) return std::nullopt;
    const auto valuesIn = [&](const Series& series) {
        return static_cast<std::size_t>(summarize(series, series.indices(), progress.quiet()).largest) + 1;
    };
    LabelPairing pairing(valuesIn(before), valuesIn(after));

    // Backwards, so that the first clash gives the least heap. Where no value repeats, any two series would pair up.
    const Heap latestStart = after.size() / 4;
    bool repeats = false;
    TermBlock olds;
    TermBlock news;
    for (Heap end = after.size(); end > 0; end -= termsPerBlock) {
        progress.check();
        const Heap first = std::max<Heap>(0, end - termsPerBlock);
        before.read(first, std::span(olds).first(end - first));
        after.read(first, std::span(news).first(end - first));
        for (Heap heap = end - 1; heap >= first; --heap) {
            repeats = repeats || (heap >= latestStart && pairing.has(olds[heap - first]));
            if (!pairing.add(olds[heap - first], news[heap - first]))
                return heap < latestStart && repeats ? pairing.changesFrom(heap + 1) : std::nullopt;
        }
    }
    return repeats ? pairing.changesFrom(0) : std::nullopt;
}

} // namespace grundyscope
