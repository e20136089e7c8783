#include "core/study/option_values.h"

#include <algorithm>

namespace grundyscope {

void visitValuesOf(const OptionRun& run, const Results& results, Heap heap, const OptionValuesVisitor& visit)
{
    TermBlock block, others;
    for (Heap first = run.left.first; first <= run.left.last; first += termsPerBlock) {
        const Heap count = std::min(termsPerBlock, run.left.last - first + 1);
        const std::span values = std::span(block).first(count);
        if (results.movesLeaveLine()) {
            for (Heap i = 0; i < count; ++i)
                values[i] = static_cast<Term>(results.valueAfter({.take = heap - first - i}, heap));
        } else {
            results.g()->read(first, values);
        }
        if (run.splits()) {
            results.g()->read(run.splitOf - (first + count - 1), std::span(others).first(count));
            for (Heap i = 0; i < count; ++i) values[i] ^= others[count - 1 - i];
        }
        visit(first, values);
    }
}

std::optional<Term> valueBesideMoves(const Results& results, Heap heap, bool hasMove)
{
    if (hasMove && results.withoutPass()) return results.withoutPass()->at(heap);
    if (!hasMove && results.game()->offers().variant == Variant::Misere) return 0;
    return std::nullopt;
}

} // namespace grundyscope
