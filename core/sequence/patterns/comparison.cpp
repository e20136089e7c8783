#include "core/sequence/patterns/comparison.h"

#include "core/sequence/patterns/term_cursor.h"

namespace grundyscope {
namespace {

Comparison compareUnder(Heap shift, const Series& g, const Sequence& sequence, const Progress& progress)
{
    const Heap heapOfFirstTerm = sequence.offset - shift;
    const HeapRange overlap{std::max<Heap>(0, heapOfFirstTerm),
                            std::min(g.size(), heapOfFirstTerm + std::ssize(sequence.terms)) - 1};
    if (overlap.empty()) return {};

    Comparison comparison{.shift = shift, .agreeing = overlap};
    TermCursor values(g, overlap.first);
    for (Heap heap = overlap.first; heap <= overlap.last; ++heap) {
        reportSeldom(progress, heap - overlap.first, overlap.size());
        const std::int64_t term = sequence.terms[heap - heapOfFirstTerm];
        const Nimber gap = values.next() - term;
        if (heap == overlap.first && !Sequence::isHuge(term)) comparison.add = gap;
        if (gap != comparison.add || Sequence::isHuge(term)) {
            comparison.firstDifference = heap;
            comparison.agreeing.last = heap - 1;
            break;
        }
    }
    return comparison;
}

} // namespace

Comparison compareWithSequence(const Series& g, const Sequence& sequence, const Progress& progress)
{
    Comparison best = compareUnder(0, g, sequence, progress);
    for (Heap distance = 1; distance <= Comparison::farthestShift; ++distance) {
        for (const Heap shift : {distance, -distance}) {
            const Comparison other = compareUnder(shift, g, sequence, progress);
            // A shift that leaves only a term or two in common must not hide a difference.
            if (other.hasTooFewTerms()) continue;
            if (other.agreeing.size() > best.agreeing.size()) best = other;
        }
    }
    return best;
}

} // namespace grundyscope
