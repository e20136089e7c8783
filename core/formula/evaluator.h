#pragma once

#include "core/formula/fast/block_evaluator.h"

namespace grundyscope::formulas {

/// An expression with a whole value and no parameters, made ready to be worked out. Many threads may share it.
struct CompiledExpression {
    /// The primes must outlive it. `constants` saves the call of constantsOf(). O(nodes).
    CompiledExpression(Expression whole, PrimeTable& primeTable, const Progress& progress, Constants constants = {});
    CompiledExpression(const CompiledExpression&) = delete;
    CompiledExpression& operator=(const CompiledExpression&) = delete;

    Expression expression; ///< With its remainders taken early.
    PrimeTable& primes;
    std::optional<Heap> constant; ///< If there is one, the program and the bounds are empty.
    Program program;
    RoughBounds roughBounds;
};

/// Works out a compiled expression: in doubles wherever an error bound shows that they decide it, else from rough
/// bounds, else exactly. A value past ±(2⁶³ − 1) reads as that. Throws InputError, naming the heap, if there is none or
/// it cannot be decided. For one thread, and for no longer than the expression lives.
class Evaluator {
public:
    /// What doubles decide of some heaps.
    struct Block {
        HeapRange heaps{};
        std::optional<Heap> value{};   ///< If all of them have one.
        const double* lanes = nullptr; ///< Else their values, some of them NaN; or null.
    };

    Evaluator(const CompiledExpression& compiled, const Progress& progress);
    Evaluator(const Evaluator&) = delete;
    Evaluator& operator=(const Evaluator&) = delete;

    /// With a `clamp`, a value that is undecided but surely at or past an end of it reads as that end.
    Heap at(Heap heap, std::optional<HeapRange> clamp = {});

    /// The same, but it works ahead, and so is far faster for rising heaps.
    Heap walkTo(Heap heap);

    /// For a heap that doubles have left undecided.
    Heap slowlyAt(Heap heap, std::optional<HeapRange> clamp = {});

    /// Without doubles or rough bounds: it works out even a part that only clamps.
    Heap exactlyAt(Heap heap);

    /// Requires at most blocks().blockSize() heaps. It is valid until the next call of load(), at() or walkTo().
    const Block& load(HeapRange heaps);

    /// The one value of all the heaps, if rough bounds show it, with ±far for all from there on.
    std::optional<Heap> roughValueOver(HeapRange heaps, Heap far = std::numeric_limits<Heap>::max());

    /// Requires an expression that is no constant.
    BlockEvaluator& blocks() { return blocks_; }

private:
    Heap loadedAt(Heap heap, std::optional<HeapRange> clamp);
    Heap workOut(Heap heap, const RoughBounds* consulted, std::optional<HeapRange> clamp);

    const CompiledExpression& compiled_;
    Progress progress_;
    RoughBounds roughBounds_;
    BlockEvaluator blocks_;
    std::optional<ExactEvaluator> exact_; ///< Most expressions never need it.
    Block block_;
};

} // namespace grundyscope::formulas
