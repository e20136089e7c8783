#include "core/sequence/patterns/self_similarity.h"

#include "core/sequence/patterns/term_cursor.h"

namespace grundyscope {
namespace {

class SeenValues {
public:
    /// Returns whether the value is new.
    bool add(Term value)
    {
        if (value < leastUnseen_ || isAhead(value)) return false;
        if (value > leastUnseen_) {
            if (value >= ahead_.size()) ahead_.resize(std::size_t{value} + 1);
            ahead_[value] = true;
            return true;
        }
        do ++leastUnseen_;
        while (isAhead(leastUnseen_));
        return true;
    }

    bool cameInOrder() const { return ahead_.empty(); }

private:
    bool isAhead(Term value) const { return value < ahead_.size() && ahead_[value]; }

    Term leastUnseen_ = 0;
    std::vector<bool> ahead_; ///< The values that came before a smaller one.
};

} // namespace

SelfSimilarity testSelfSimilarity(const Series& g, const Progress& progress)
{
    SelfSimilarity test;
    TermCursor terms(g, 0);
    TermCursor original(g, 0);
    SeenValues seen;

    for (Heap heap = 0, size = g.size(); heap < size; ++heap) {
        reportSeldom(progress, heap, size);
        const Term value = terms.next();
        if (seen.add(value)) {
            test.lastNewValue = heap;
            continue;
        }
        if (const Term expected = original.next(); value != expected) {
            test.firstFailure = heap;
            test.found = value;
            test.expected = expected;
            break;
        }
        ++test.repeats;
        test.lastRepeat = heap;
    }
    test.isInOrder = seen.cameInOrder();
    return test;
}

std::vector<FirstOccurrence> firstOccurrencesOf(const Series& g, std::size_t most, const Progress& progress)
{
    constexpr Heap heapsAtOnce = 1 << 16;
    std::vector<FirstOccurrence> firsts;
    SeenValues seen;
    for (Heap start = 0; start < g.size() && firsts.size() < most; start += heapsAtOnce)
        forEachBlock(g, {start, std::min(start + heapsAtOnce, g.size()) - 1}, progress,
                     [&](Heap heap, std::span<const Term> values) {
                         for (const Term value : values) {
                             if (seen.add(value) && firsts.size() < most) firsts.push_back({heap, value});
                             ++heap;
                         }
                     });
    return firsts;
}

} // namespace grundyscope
