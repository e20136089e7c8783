#pragma once

#include "core/base/on_demand.h"
#include "core/games/families.h"
#include "core/sequence/series/generation_ramp.h"
#include "core/sequence/series/generations.h"

#include <array>

namespace grundyscope {

/// The Grundy values of one game up to N. Immutable, and safe to share between threads.
class Results {
public:
    /// Computes the terms. Requires `game` to be made from `input`.
    Results(RuleInput input, HeapGamePointer game, Heap lastHeap, const Progress& progress = {});

    /// Of terms, or a board, that are still being worked out.
    Results(RuleInput input, HeapGamePointer game, SeriesPointer termsSoFar);

    const RuleInput& input() const { return input_; }
    const HeapGamePointer& game() const { return game_; }
    Heap lastHeap() const { return values_.terms->size() - 1; }
    const SeriesPointer& g() const { return values_.terms; }
    const std::string& algorithm() const { return values_.algorithm; }

    /// The positions of two heaps, of which g is the bottom row. Null in a game on one heap.
    const BoardPointer& board() const { return board_; }
    /// Whether a move changes a second coordinate, and so leaves a position whose value is not among the terms.
    bool movesLeaveLine() const { return values_.afterTake != nullptr; }

    /// Null unless the values are those with a pass.
    const SeriesPointer& withoutPass() const { return values_.withoutPass; }

    /// The value of what a legal move leaves of a heap up to N.
    Nimber valueAfter(const Move& move, Heap heap) const;

    /// O(N) on first demand, so not for the GUI thread.
    std::shared_ptr<const CappedGenerations> generations(const Progress& progress) const;
    std::shared_ptr<const GenerationRamp> generationRamp(const Progress& progress) const;

    /// The same rule's values in a variant. The first demand may take as long as the terms did.
    /// Throws InputError if the game has no such variant.
    SeriesPointer valuesIn(Variant variant, const Progress& progress) const;

    /// Marks the rare heaps of a sparse space, or null if the game has none. O(N) on first demand.
    SeriesPointer rareHeaps(const Progress& progress) const;

private:
    RuleInput input_;
    HeapGamePointer game_;
    GameValues values_;
    BoardPointer board_;
    OnDemand<std::shared_ptr<const CappedGenerations>> generations_;
    OnDemand<std::shared_ptr<const GenerationRamp>> generationRamp_;
    OnDemand<SeriesPointer> rareHeaps_;
    std::array<OnDemand<SeriesPointer>, variantKeys.size()> variants_;
};

using ResultsPointer = std::shared_ptr<const Results>;

/// Makes the game, and computes its values.
ResultsPointer computeResults(const RuleInput& input, Heap lastHeap, const ScriptRunner& runScript,
                              const Progress& progress = {});

/// g of the same rule with no edits. Throws InputError if that rule fails.
SeriesPointer uneditedValuesOf(const Results& results, const Progress& progress);

/// A pinned rule beside the current one.
struct PinnedResults {
    ResultsPointer results;
    std::optional<Heap> firstDifference; ///< None if their values agree up to N.
};

} // namespace grundyscope
