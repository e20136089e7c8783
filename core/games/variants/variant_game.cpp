#include "core/games/variants/variant_game.h"

#include "core/base/input_error.h"
#include "core/games/mex/any_takes.h"
#include "core/games/mex/mex_source.h"
#include "core/games/variants/variant_statement.h"
#include "core/grundy/period_proof.h"

#include <fmt/format.h>

#include <utility>

namespace grundyscope {
namespace {

/// Heap by heap: O(log N) each under a min and a max alone, and otherwise the cost of its options.
GameValues twistedValues(const HeapGame& game, const Twist& twist, Heap lastHeap, const Progress& progress)
{
    const Capabilities offered = game.offers();
    if (offered.allowsAllWithinBounds)
        return {computeTwisted(*offered.bounds, lastHeap, twist, progress), "range-mex tree"};

    MexTerms terms(lastHeap, twist);
    if (offered.mex != nullptr) {
        std::string method = offered.mex->fill(terms, progress);
        return {terms.finish(), std::move(method)};
    }
    const auto takesOf = [&, quiet = progress.quiet()](Heap heap, std::vector<HeapRange>& takes) {
        takes.clear();
        const auto keep = [&](const OptionRun& run) {
            takes.push_back(run.takes(heap));
            return true;
        };
        game.visitOptions(heap, keep, quiet);
    };
    fillFromAnyTakes(takesOf, 1, terms, progress);
    return {terms.finish(), "the definition"};
}

GameValues variantValues(const HeapGame& game, Variant variant, Heap lastHeap, const Progress& progress)
{
    if (variant == Variant::Misere) return twistedValues(game, {.ofNoMove = 1}, lastHeap, progress);
    constexpr double shareOfNormal = 0.4;
    const SeriesPointer normal = game.values(lastHeap, progress.part(0, shareOfNormal)).terms;
    GameValues values = twistedValues(game, {.withoutPass = normal.get()}, lastHeap, progress.part(shareOfNormal, 1));
    values.withoutPass = normal;
    return values;
}

std::optional<RepeatingBounds> repeatingMovesOf(const HeapGame& game, Heap mostHeaps, const Progress& progress)
{
    if (game.offers().allowsAllWithinBounds) return repeatingBoundsOf(*game.offers().bounds, mostHeaps, progress);
    const MexSource* source = game.offers().mex;
    return source != nullptr ? source->repeatingMoves(mostHeaps, progress) : std::nullopt;
}

class VariantGame final : public HeapGame, Theory {
public:
    VariantGame(HeapGamePointer normal, Variant variant) : normal_(std::move(normal)), variant_(variant) {}

    Capabilities offers() const override
    {
        const Capabilities moves = normal_->offers();
        return {.bounds = moves.bounds,
                .allowsAllWithinBounds = moves.allowsAllWithinBounds,
                .theory = this,
                .variant = variant_,
                .normal = &normal_};
    }

    GameValues values(Heap lastHeap, const Progress& progress) const override
    {
        // A search that fails then costs a fraction of the terms themselves.
        constexpr Heap heapsPerHeapSearched = 8;
        const std::optional<ProvedPeriod> period = provedPeriod(lastHeap / heapsPerHeapSearched, progress.quiet());
        if (!period) return variantValues(*normal_, variant_, lastHeap, progress);

        GameValues values{period->continued(lastHeap + 1), "a proved period"};
        if (variant_ == Variant::Pass) values.withoutPass = normal_->values(lastHeap, progress).terms;
        return values;
    }

    std::optional<ProvedPeriod> provedPeriod(Heap mostHeaps, const Progress& progress) const override
    {
        return proveVariantPeriod(*normal_, variant_, mostHeaps, progress);
    }

    Theorems theorems(const SeriesPointer& g, const Progress& progress) const override
    {
        // Under a min and a max alone, it is cheap to look far past a small N.
        Theorems theorems = offers().allowsAllWithinBounds
                                ? theoremsWithPeriod(std::max<Heap>(g->size(), 1 << 18), progress)
                                : Theory::theorems(g, progress);
        theorems.statements.push_back(variantStatement(variant_));
        return theorems;
    }

    Theorems quickTheorems() const override
    {
        // These bound the values only by the number of moves, to which a variant adds one at most.
        Theorems theorems;
        if (normal_->theory().quickTheorems().newValuesEnd == true) theorems.boundValues();
        return theorems;
    }

    // The moves are those of the normal game.

    void visitOptions(Heap heap, const OptionVisitor& visit, const Progress& progress) const override
    {
        normal_->visitOptions(heap, visit, progress);
    }
    std::string whyNoMove(Heap heap) const override { return normal_->whyNoMove(heap); }

private:
    HeapGamePointer normal_;
    Variant variant_;
};

InputError refusalOf(Variant variant, std::string_view game)
{
    const std::string_view key = variantKeys[static_cast<std::size_t>(variant)];
    return InputError(fmt::format("{} (--{}) {} not offered for a game that {}{}", nameOf(variant), key,
                                  variant == Variant::Misere ? "are" : "is", game,
                                  variant == Variant::Misere ? "; solve and Play can still play it in misère" : ""));
}

} // namespace

HeapGamePointer withVariant(HeapGamePointer game, Variant variant)
{
    if (variant == Variant::Normal) return game;
    if (game->offers().splitting) throw refusalOf(variant, "splits heaps");
    if (game->offers().states) throw refusalOf(variant, "uses last");
    return std::make_shared<const VariantGame>(std::move(game), variant);
}

std::optional<ProvedPeriod> proveVariantPeriod(const HeapGame& game, Variant variant, Heap mostHeaps,
                                               const Progress& progress)
{
    mostHeaps = std::min(mostHeaps, limits::lastHeap + 1);
    std::optional<RepeatingBounds> moves = mostHeaps > 0 ? repeatingMovesOf(game, mostHeaps, progress) : std::nullopt;
    if (moves && variant == Variant::Pass) {
        const std::optional<ProvedPeriod> normal = game.theory().provedPeriod(mostHeaps, progress);
        if (!normal) return std::nullopt;
        moves = moves->inStepWith(*normal);
    }
    if (!moves) return std::nullopt;
    return provePeriodOfTerms([&](Heap lastHeap) { return variantValues(game, variant, lastHeap, progress).terms; },
                              *moves, mostHeaps, progress);
}

} // namespace grundyscope
