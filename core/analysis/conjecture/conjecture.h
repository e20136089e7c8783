#pragma once

#include "core/study/results.h"
#include "core/study/study.h"

namespace grundyscope {

/// The source of a conjecture's errors.
constexpr const char* statementKey = "statement";

/// What parsing alone tells of the text of a conjecture.
struct ConjectureForm {
    bool isCondition = false; ///< It is tested. Else it is a plain formula, and is drawn as a curve.
    std::set<char> letters{};
};

/// Throws InputError, with the place of the fault.
ConjectureForm formOfConjecture(const std::string& text);

/// The letters of a conjecture are the rule's parameters where it has them, and else its own.
ParameterValues parametersOfConjectures(const Inputs& inputs);

/// Gives each letter of the conjectures that the rule lacks a parameter, and drops those that no text uses.
void matchConjectureLetters(Inputs& inputs);

/// An n is skipped where the statement asks for a heap outside 0..N or a losing heap beyond N, or its `for` excludes
/// it.
struct ConjectureVerdict {
    std::optional<Heap> counterexample{};
    Heap tested = 0;                ///< Up to the counterexample, which counts.
    bool countsLosingHeaps = false; ///< An n stands for the heap zeros(n), and not for heap n.

    // Only under FailureSearch::All.
    SeriesPointer failures{}; ///< Marks the heap of each n at which it fails.
    std::optional<Heap> firstMarked{};
    Heap failureCount = 0;
};

enum class FailureSearch { First, All };

struct ConjectureTest {
    std::string text;
    ParameterValues parameters{};
    Heap from = 0;
    FailureSearch search = FailureSearch::First;
};

/// Tests a condition for each n from `from` to N. O(N).
/// Throws InputError if it is no condition, has no value at some n, or tests no n.
ConjectureVerdict testConjecture(const ConjectureTest& test, const ResultsPointer& results,
                                 const Progress& progress = {});

/// "holds for all 4,997 tested", or "fails at n = 5, and at 12 other n".
std::string describe(const ConjectureVerdict& verdict);

/// The values of a plain formula at some heaps, as near as doubles give them. NaN where it has none.
std::vector<double> curveValues(const std::string& text, const ParameterValues& parameters,
                                const ResultsPointer& results, std::span<const Heap> heaps,
                                const Progress& progress = {});

} // namespace grundyscope
