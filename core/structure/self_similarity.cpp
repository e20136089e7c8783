#include "core/structure/self_similarity.h"

#include "core/structure/term_cursor.h"

namespace grundyscope {

SelfSimilarity testSelfSimilarity(const Series& g, const Progress& progress)
{
    SelfSimilarity test;
    TermCursor terms(g, 0);
    TermCursor original(g, 0);
    Term nextNewValue = 0;

    for (Heap heap = 0, size = g.size(); heap < size; ++heap) {
        reportSeldom(progress, heap, size);
        const Term value = terms.next();
        const bool isNew = value >= nextNewValue;
        const Term expected = isNew ? nextNewValue : original.next();
        if (value != expected) {
            test.firstFailure = heap;
            test.found = value;
            test.expected = expected;
            test.outOfOrder = isNew;
            break;
        }

        if (isNew) {
            ++nextNewValue;
            test.lastNewValue = heap;
        } else {
            ++test.repeats;
            test.lastRepeat = heap;
        }
    }
    return test;
}

} // namespace grundyscope
