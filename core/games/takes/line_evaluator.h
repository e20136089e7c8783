#pragma once

// The formula language works out one variable, a block of values at a time. A take set has two: the heap n, and the
// take t or a counter j. So a formula is worked out along a line, on which each of them is a function of one x.
// "All takes from the heap 10" is n = 10, t = x; "the take 3 from its multiples" is n = 3x, t = 3.

#include "core/base/wide_heap.h"
#include "core/formula/evaluator.h"
#include "core/games/takes/take_runs.h"
#include "core/games/takes/take_set.h"

namespace grundyscope {

/// slope · x + offset.
struct Coordinate {
    Heap slope = 0;
    Heap offset = 0;

    static Coordinate fixedAt(Heap value) { return {0, value}; }
    static Coordinate rising() { return {1, 0}; }

    WideHeap at(Heap x) const { return WideHeap{slope} * x + offset; }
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

/// An Evaluator for a formula without parameters along one line. An InputError has its place in the set, and names n
/// and the letter. For one thread, and for no longer than the formula lives.
class LineEvaluator {
public:
    LineEvaluator(const TakeFormula& formula, EvaluationLine line, Reading reading, const Progress& progress);

    /// Requires x ≥ 0. Fastest for rising x.
    Heap at(Heap x);

    /// Appends the x of `range` at which the value is not 0.
    void appendWhereTrue(HeapRange range, TakeRuns& runs);

    /// The one value at every x from `first` on, if its form shows it.
    std::optional<Heap> valueFrom(Heap first) { return evaluator_.roughValueOver({first, largestTake}); }

private:
    InputError explained(const InputError& error, Heap x) const;

    const TakeFormula& formula_;
    EvaluationLine line_;
    Progress progress_;
    formulas::CompiledExpression compiled_;
    formulas::Evaluator evaluator_;
};

} // namespace grundyscope
