#pragma once

#include "core/analysis/conjecture/ready_line.h"
#include "core/analysis/proof/written_proof.h"

#include <functional>

namespace grundyscope {

/// An n is skipped where the statement asks for a heap outside 0..N, a losing heap beyond N or a finite min above 2⁵²,
/// or where its `for` excludes it.
struct ConjectureVerdict {
    std::optional<Heap> counterexample{};
    std::optional<std::pair<char, Heap>> at{}; ///< The second letter there, if the statement has one.
    std::string sides{};                       ///< There: "g(n+12) is 4 and g(n) is 0". May be empty.

    Heap tested = 0; ///< Up to the counterexample, which counts.
    Heap testedInAll = 0;
    Heap failureCount = 0;
    bool countsAllFailures = true; ///< Else the count was given up, among many n at which it has no value.
    /// The n after the last failure, if that is at most N/2 and later ones are tested.
    std::optional<Heap> holdsFrom{};

    bool hasNoN = false; ///< It is one claim about the whole rule, as period = 8k is.
    /// A failure is proved, and so is a claim with no n, unless they rest on a period that is only observed.
    Certainty certainty = Certainty::Observed;
    bool restsOnObservedPeriod = false;

    bool countsLosingHeaps = false; ///< An n stands for the heap zeros(n), and not for heap n.
    SeriesPointer failures{};       ///< Marks the heap of each n at which it fails.
    std::optional<Heap> firstMarked{};

    // Of a statement on the two heaps x and y, which counts positions in place of n.
    BoardPointer cells{};                   ///< The CellOutcome of each.
    std::optional<BoardCell> failingCell{}; ///< Its x is the counterexample.
    bool isOnBoard = false;

    // From decideConjecture(), for one that the terms leave open.
    std::shared_ptr<const WrittenProof> proof{};
    std::string farCounterexample{}; ///< In digits. It, or a heap that it asks for, lies beyond N.
    bool isFirstFailure = false;     ///< No smaller n fails.
    std::string obstacle{};          ///< Why it is neither proved nor refuted.

    bool fails() const { return counterexample || !farCounterexample.empty(); }
    bool isOpen() const { return !fails() && !isOnBoard && certainty == Certainty::Observed && obstacle.empty(); }
};

struct ConjectureTest {
    std::string text;
    ParameterValues parameters{};
    Heap from = 0;
    std::function<void(Heap n, bool holds)> onTested{}; ///< Optional. Not called for a claim with no n.
    bool goesOnToProof = false;                         ///< Then it is no fault yet that no n tests it.
};

/// Tests a condition for each n from `from` to N. O(N), or O(pairs) with a second letter.
/// Throws InputError if it is no condition, or has no value at some n before it fails.
ConjectureVerdict testConjecture(const ConjectureTest& test, const Scope& scope, const Progress& progress = {});

/// The error of a conjecture that no n up to N tests, with what stood in the way of a proof.
Untested untestedUpTo(HeapRange heaps, const std::string& obstacle = {});

/// "It fails at n = 0, where g(n+12) is 4 and g(n) is 0. It fails for 16 of the 489 n tested, …"
std::string describe(const ConjectureVerdict& verdict);

} // namespace grundyscope
