#include "core/games/variants/variant_values.h"

#include "core/games/mex/any_takes.h"
#include "core/games/mex/mex_source.h"
#include "core/games/mex/window_sweep.h"

namespace grundyscope {
namespace {

/// Returns the name of the method.
std::string fillVariantTerms(const HeapGame& game, MexTerms& terms, const Progress& progress)
{
    if (game.offers().allowsAllWithinBounds) {
        sweepWindows(*game.offers().bounds, terms, progress);
        return "range-mex tree";
    }
    if (const MexSource* source = game.offers().mex) return source->fill(terms, progress);

    const auto takesOf = [&, quiet = progress.quiet()](Heap heap, std::vector<HeapRange>& takes) {
        takes.clear();
        const auto keep = [&](const OptionRun& run) {
            takes.push_back(run.takes(heap));
            return true;
        };
        game.visitOptions(heap, keep, quiet);
    };
    fillFromAnyTakes(takesOf, 1, terms, progress);
    return "the definition";
}

} // namespace

GameValues variantValues(const HeapGame& game, Variant variant, Heap lastHeap, const Progress& progress)
{
    constexpr double shareOfNormal = 0.4;
    GameValues values;
    if (variant == Variant::Pass) values.withoutPass = game.values(lastHeap, progress.part(0, shareOfNormal)).terms;
    MexTerms terms(lastHeap, variant, values.withoutPass.get());
    values.algorithm = fillVariantTerms(game, terms, values.withoutPass ? progress.part(shareOfNormal, 1) : progress);
    values.terms = terms.finish();
    return values;
}

} // namespace grundyscope
