#include "core/games/variants/variant_period.h"

#include "core/games/mex/mex_source.h"
#include "core/games/variants/variant_values.h"
#include "core/grundy/period_proof.h"

#include <numeric>

namespace grundyscope {
namespace {

std::optional<RepeatingBounds> repeatingMovesOf(const HeapGame& game, Heap mostHeaps, const Progress& progress)
{
    if (game.offers().allowsAllWithinBounds) return repeatingBoundsOf(*game.offers().bounds, mostHeaps, progress);
    const MexSource* source = game.offers().mex;
    return source != nullptr ? source->repeatingMoves(mostHeaps, progress) : std::nullopt;
}

} // namespace

std::optional<ProvedPeriod> proveVariantPeriod(const HeapGame& game, Variant variant, Heap mostHeaps,
                                               const Progress& progress)
{
    mostHeaps = std::min(mostHeaps, limits::lastHeap + 1);
    std::optional<RepeatingBounds> moves = mostHeaps > 0 ? repeatingMovesOf(game, mostHeaps, progress) : std::nullopt;
    if (moves && variant == Variant::Pass) {
        const std::optional<ProvedPeriod> normal = game.theory().provedPeriod(mostHeaps, progress);
        if (!normal) return std::nullopt;
        moves->firstHeap = std::max(moves->firstHeap, normal->start);
        moves->state.period = std::lcm(moves->state.period, normal->length);
    }
    if (!moves) return std::nullopt;
    return provePeriodOf([&](Heap lastHeap) { return variantValues(game, variant, lastHeap, progress).terms; }, *moves,
                         mostHeaps, progress);
}

} // namespace grundyscope
