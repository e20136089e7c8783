#include "core/analysis/inverse/inferred_rule.h"
#include "core/base/input_error.h"
#include "core/grundy/grundy.h"
#include "core/io/sequences/sequence_reader.h"
#include "core/sequence/patterns/comparison.h"

#include <cstdlib>

/// Any text is refused or read; and if a rule is inferred from it, that rule gives its terms.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace grundyscope;
    try {
        const Sequence sequence = parseSequence({reinterpret_cast<const char*>(data), size});
        const InferredRule inferred = inferRule(sequence);
        const Rule rule = Rule(Formula("1"), Formula("n")).withEdits(inferred.editsOnPlainNim());
        const SeriesPointer g = computeGrundy(rule, inferred.lastHeap()).terms;
        compareWithSequence(*g, sequence);
        for (Heap heap = 0; heap < g->size(); ++heap)
            if (g->at(heap) != sequence.terms[heap] - inferred.lowered) std::abort();
    } catch (const InputError&) {
        return 0;
    }
    return 0;
}
