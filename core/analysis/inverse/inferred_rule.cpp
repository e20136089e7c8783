#include "core/analysis/inverse/inferred_rule.h"

#include "core/analysis/inverse/quadratic_line.h"
#include "core/base/input_error.h"
#include "core/base/memory.h"
#include "core/base/whole_number.h"
#include "core/sequence/patterns/recurrence.h"
#include "core/sequence/patterns/self_similarity.h"
#include "core/sequence/patterns/term_cursor.h"
#include "core/sequence/series/stored_series.h"

#include <fmt/format.h>

#include <limits>

namespace grundyscope {
namespace {

[[noreturn]] void refuseTerm(const Sequence& sequence, Heap heap, Term nextNewValue)
{
    const std::int64_t term = sequence.terms[heap];
    const std::int64_t value = term - sequence.terms.front();
    const std::string written = Sequence::isHuge(term) ? "a number of 19 digits or more" : std::to_string(term);
    const std::string why = value < 0
                                ? "it lies below the first term, which stands for the value 0"
                                : fmt::format("a value is a mex, so each smaller one must come first, and {} has not",
                                              sequence.terms.front() + nextNewValue);
    throw InputError(fmt::format("no rule can give heap {}, where the sequence has {}: {}", heap, written, why));
}

/// A value is the mex of a run of earlier ones exactly when all smaller values have occurred: the heaps
/// before its own first occurrence are then such a run.
LargeArray<Term> loweredValues(const Sequence& sequence)
{
    if (Sequence::isHuge(sequence.terms.front()))
        throw InputError("the first term is too large: the limit is 18 digits");

    LargeArray<Term> values(sequence.terms.size(), "the sequence");
    Term nextNewValue = 0;
    for (Heap heap = 0; heap < std::ssize(sequence.terms); ++heap) {
        const std::int64_t value = sequence.terms[heap] - sequence.terms.front();
        if (value < 0 || value > nextNewValue || Sequence::isHuge(sequence.terms[heap]))
            refuseTerm(sequence, heap, nextNewValue);
        if (value == nextNewValue) ++nextNewValue;
        values[heap] = static_cast<Term>(value);
    }
    return values;
}

/// The last heap of each value, in a tree of minimums.
class LastHeaps {
public:
    explicit LastHeaps(std::size_t values) : leaves_(values), tree_(2 * values, -1) {}

    Heap of(Term value) const { return tree_[leaves_ + value]; }

    void set(Term value, Heap heap)
    {
        std::size_t node = leaves_ + value;
        tree_[node] = heap;
        for (node /= 2; node > 0; node /= 2) tree_[node] = std::min(tree_[2 * node], tree_[2 * node + 1]);
    }

    Heap earliestBelow(Term value) const
    {
        Heap earliest = std::numeric_limits<Heap>::max();
        for (std::size_t left = leaves_, right = leaves_ + value; left < right; left /= 2, right /= 2) {
            if (left % 2 == 1) earliest = std::min(earliest, tree_[left++]);
            if (right % 2 == 1) earliest = std::min(earliest, tree_[--right]);
        }
        return earliest;
    }

private:
    std::size_t leaves_;
    std::vector<Heap> tree_;
};

void appendRunningMaximum(std::span<const Term> values, std::vector<Bounds>& bounds)
{
    Heap largest = 0;
    for (const Term value : values) {
        largest = std::max<Heap>(largest, value);
        bounds.push_back({1, largest});
    }
}

void appendRuns(std::span<const Term> values, std::vector<Bounds>& bounds, const Progress& progress)
{
    const std::size_t valueCount = std::size_t{std::ranges::max(values)} + 1;
    requireMemory(3 * valueCount * sizeof(Heap), "the rule");
    LastHeaps last(valueCount);
    std::vector<Heap> firstHeaps;

    for (Heap heap = 0; heap < std::ssize(values); ++heap) {
        reportSeldom(progress, heap, std::ssize(values));
        const Term value = values[heap];
        if (value == firstHeaps.size()) firstHeaps.push_back(heap);

        // The heaps since the value last occurred serve if they hold every smaller value.
        if (last.earliestBelow(value) > last.of(value))
            bounds.push_back({1, heap - last.of(value) - 1});
        else
            bounds.push_back({heap - firstHeaps[value] + 1, heap});
        last.set(value, heap);
    }
}

/// The b nearest 0 with which floor((an + b)/c), clamped to 0..n, is every max.
std::optional<Heap> fittingOffset(std::span<const Bounds> bounds, Heap slope, Heap divisor, const Progress& progress)
{
    HeapRange offsets{std::numeric_limits<Heap>::min(), std::numeric_limits<Heap>::max()};
    for (Heap heap = 1; heap < std::ssize(bounds) && !offsets.empty(); ++heap) {
        reportSeldom(progress, heap, 0);
        const Heap max = bounds[heap].max;
        if (max > 0) offsets.first = std::max(offsets.first, divisor * max - slope * heap);
        if (max < heap) offsets.last = std::min(offsets.last, divisor * (max + 1) - slope * heap - 1);
    }
    return offsets.empty() ? std::nullopt : std::optional(std::clamp<Heap>(0, offsets.first, offsets.last));
}

std::string linearMaxFormula(std::span<const Bounds> bounds, const Progress& progress)
{
    // Some fraction fits any short table, so a divisor must be small beside the number of heaps.
    const Heap last = std::ssize(bounds) - 1;
    const Heap largestDivisor = std::min<Heap>(30, last / 6);
    const Heap run = last - last / 2;
    const Heap rise = bounds[last].max - bounds[last / 2].max;

    for (Heap divisor = 1; divisor <= largestDivisor; ++divisor) {
        const Heap slope = (2 * rise * divisor + run) / (2 * run);
        if (const std::optional<Heap> offset = fittingOffset(bounds, slope, divisor, progress))
            return lineOf({slope, *offset, divisor}).plain();
    }
    return {};
}

} // namespace

Edits InferredRule::editsOnPlainNim() const
{
    std::vector<CellChange> changes;
    for (Heap heap = 1; heap <= lastHeap(); ++heap) {
        if (bounds[heap].min != 1) changes.push_back({Bound::Min, heap, bounds[heap].min});
        if (bounds[heap].max != heap) changes.push_back({Bound::Max, heap, bounds[heap].max});
    }
    return Edits().with(std::move(changes));
}

InferredRule inferRule(const Sequence& sequence, const Progress& progress)
{
    const auto g = makeSeries(loweredValues(sequence));
    InferredRule rule{.bounds = {},
                      .lowered = sequence.terms.front(),
                      .isSelfSimilar = testSelfSimilarity(*g, progress.quiet()).holds()};
    requireMemory(sequence.terms.size() * sizeof(Bounds), "the rule");
    rule.bounds.reserve(sequence.terms.size());

    if (rule.isSelfSimilar) {
        appendRunningMaximum(g->elements(), rule.bounds);
        rule.maxFormula = linearMaxFormula(rule.bounds, progress);
        if (const auto line = rule.maxFormula.empty() ? findQuadraticLine(rule.bounds, progress) : std::nullopt) {
            rule.maxFormula = line->formula;
            rule.termsFitted = line->termsFitted;
        }
    } else {
        appendRuns(g->elements(), rule.bounds, progress);
    }
    return rule;
}

std::string describe(const InferredRule& rule)
{
    const bool isMaximumNim = std::ranges::all_of(rule.bounds, [](Bounds bounds) { return bounds.min == 1; });
    return fmt::format(
        "the table gives {}{}; {}{}{}", counted(std::ssize(rule.bounds), "term"),
        rule.lowered == 0
            ? ""
            : fmt::format(", each {} by {}", rule.lowered > 0 ? "lowered" : "raised", std::abs(rule.lowered)),
        rule.isSelfSimilar ? "the sequence is self-similar, so min is 1 and max is the largest value so far"
        : isMaximumNim     ? "min is 1 throughout, but the sequence is not self-similar"
                           : "no rule with min = 1 gives the sequence",
        rule.maxFormula.empty() ? "" : ", which on these heaps is " + rule.maxFormula,
        rule.termsFitted == 0
            ? ""
            : fmt::format("; that formula is only observed: guessed from {} terms, and right for the other {}",
                          withCommas(rule.termsFitted), withCommas(std::ssize(rule.bounds) - rule.termsFitted)));
}

} // namespace grundyscope
