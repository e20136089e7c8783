#pragma once

// The formula language works out one variable, a block of values at a time. A take set has two: the heap n, and the
// take t or a counter j. So a formula is worked out along a line, on which each of them is a function of one x.
// "All takes from the heap 10" is n = 10, t = x; "the take 3 from its multiples" is n = 3x, t = 3.

#include "core/formula/exact/big_whole.h"
#include "core/formula/fast/block_evaluator.h"
#include "core/games/takes/take_runs.h"
#include "core/games/takes/take_set.h"

namespace grundyscope {

/// slope · x + offset.
struct Coordinate {
    Heap slope = 0;
    Heap offset = 0;

    static Coordinate fixedAt(Heap value) { return {0, value}; }
    static Coordinate rising() { return {1, 0}; }

    mpz_class at(Heap x) const { return bigOf(WideHeap{slope} * x + offset); }
    bool operator==(const Coordinate&) const = default;
};

struct EvaluationLine {
    Coordinate heap{};   ///< With cycle() it must be fixed or rising().
    Coordinate letter{}; ///< t or the counter.
};

/// What is asked of a formula's value.
enum class Reading {
    Floor,
    Ceiling,
    WholeOrZero, ///< The value if it is whole, else 0.
    Rises        ///< 1 if it is larger where the letter is larger by 1, else 0.
};

/// The formula with its parameters replaced by their values, and its own letter kept. Throws InputError.
TakeFormula withParameters(TakeFormula formula, const ParameterValues& parameters, const Progress& progress);

/// Works out a formula without parameters along one line: in doubles where they decide it, else exactly.
/// Values past ±(2⁶³ − 1) read as that. An InputError has its place in the set, and names n and the letter.
/// For one thread, and for no longer than the formula and the primes live.
class LineEvaluator {
public:
    LineEvaluator(const TakeFormula& formula, EvaluationLine line, Reading reading, formulas::PrimeTable& primes,
                  const Progress& progress);
    LineEvaluator(const LineEvaluator&) = delete;
    LineEvaluator& operator=(const LineEvaluator&) = delete;

    /// Requires x ≥ 0. Fastest for rising x.
    Heap at(Heap x);

    /// Appends the x of `range` at which the value is not 0.
    void appendWhereTrue(HeapRange range, TakeRuns& runs);

    /// Bounds on the value at every x from `first` on, if its form shows some.
    std::optional<formulas::Reach> reachFrom(Heap first);

private:
    void load(HeapRange block);
    Heap slowlyAt(Heap x);
    InputError explained(const InputError& error, Heap x) const;

    const TakeFormula& formula_;
    EvaluationLine line_;
    formulas::PrimeTable& primes_;
    Progress progress_;
    formulas::Expression expression_;
    formulas::Program program_;
    formulas::RoughBounds reaches_;
    std::optional<formulas::BlockEvaluator> blocks_;
    std::optional<formulas::ExactEvaluator> exact_;
    std::optional<Heap> constant_;

    HeapRange block_;
    std::optional<Heap> valueOfBlock_; ///< If all of the block has one.
    const double* lanes_ = nullptr;    ///< Else its values, some of them NaN; or null.
};

} // namespace grundyscope
