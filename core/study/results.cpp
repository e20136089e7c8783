#include "core/study/results.h"

#include "core/base/input_error.h"
#include "core/games/pair_board.h"
#include "core/sequence/series/derived_series.h"

#include <utility>

namespace grundyscope {

Results::Results(RuleInput input, HeapGamePointer game, Heap lastHeap, const Progress& progress)
    : input_(std::move(input)),
      game_(std::move(game)),
      values_(game_->values(lastHeap, input_.hasTwoHeaps() ? progress.quiet() : progress))
{
    if (input_.hasTwoHeaps())
        board_ = pairBoardOf(game_, {static_cast<int>(lastHeap), static_cast<int>(lastHeap)}, progress);
}

Results::Results(RuleInput input, HeapGamePointer game, SeriesPointer termsSoFar)
    : input_(std::move(input)),
      game_(std::move(game)),
      values_{std::move(termsSoFar), {}},
      board_(std::dynamic_pointer_cast<const Board>(values_.terms))
{}

SeriesPointer Results::valuesIn(Variant variant, const Progress& progress) const
{
    if (variant == input_.variant) return g();
    if (variant == Variant::Normal && withoutPass()) return withoutPass();
    return variants_.at(static_cast<std::size_t>(variant)).get(progress, [&] {
        RuleInput input = input_;
        input.variant = variant;
        return makeGame({input, lastHeap(), {}, game_}, progress)->values(lastHeap(), progress).terms;
    });
}

SeriesPointer Results::rareHeaps(const Progress& progress) const
{
    return rareHeaps_.get(progress, [&] {
        const Splitting* splitting = game_->offers().splitting;
        return splitting != nullptr ? splitting->rareHeaps(g(), progress) : nullptr;
    });
}

Nimber Results::valueAfter(const Move& move, Heap heap) const
{
    if (movesLeaveLine()) return values_.afterTake(heap - move.take, move.take);
    return grundyscope::valueAfter(move, heap, [&](Heap left) { return g()->at(left); });
}

std::shared_ptr<const CappedGenerations> Results::generations(const Progress& progress) const
{
    return generations_.get(progress, [&] { return cappedGenerationsOf(*g(), progress); });
}

std::shared_ptr<const GenerationRamp> Results::generationRamp(const Progress& progress) const
{
    return generationRamp_.get(progress, [&] {
        return std::make_shared<const GenerationRamp>(*g(), generations(progress.part(0, 0.3)), progress.part(0.3, 1));
    });
}

ResultsPointer computeResults(const RuleInput& input, Heap lastHeap, const ScriptRunner& runScript,
                              const Progress& progress)
{
    return std::make_shared<const Results>(input, makeGame({input, lastHeap, runScript}, progress), lastHeap, progress);
}

SeriesPointer uneditedValuesOf(const Results& results, const Progress& progress)
{
    RuleInput input = results.input();
    input.edits = {};
    return makeGame({input, results.lastHeap(), {}, results.game()}, progress)
        ->values(results.lastHeap(), progress)
        .terms;
}

} // namespace grundyscope
