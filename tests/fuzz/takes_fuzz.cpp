#include "core/base/input_error.h"
#include "core/games/takes/allowed_takes.h"
#include "core/games/takes/idle_items.h"
#include "core/games/takes/set_typesetting.h"

#include <algorithm>
#include <cassert>

using namespace grundyscope;

/// A for may run through millions of items, which is allowed, but takes too long here.
static bool mayCountFar(const TakeItem& item)
{
    const auto isNear = [](const TakeFormula& end) {
        return end.expression.nodes.size() == 1 && abs(end.plainNumber().value_or(0)) <= 1000;
    };
    return item.kind == TakeItem::Kind::Sequence && item.to && !(isNear(*item.from) && isNear(*item.to));
}

/// Any text is refused with a reason, or is a set whose takes rise, stay in their window, and agree with the sieve.
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size)
{
    constexpr Heap lastHeap = 12;
    try {
        const TakeSet set({bytes, size});
        typeset(set);
        if (std::ranges::any_of(set.items(), mayCountFar)) return 0;
        refuseIdleItems(set, {});
        ParameterValues parameters;
        for (const char letter : set.parameters()) parameters[letter] = "3";
        const AllowedTakes takes(set, parameters);
        VaryingTakes varying(takes, {}, lastHeap);
        TakeRuns runs;
        for (Heap heap = 1; heap <= lastHeap; ++heap) {
            varying.read(heap, {1, heap}, runs);
            runs = unionOf(runs, takes.fixedWithin({1, heap}));
            assert(runs == takes.at(heap, {1, heap}));
            for (Heap before = -1; const HeapRange run : runs) {
                assert(run.first > before + 1 && run.first <= run.last && run.last <= heap);
                before = run.last;
            }
        }
    } catch (const InputError& error) {
        assert(!error.reason().empty());
    }
    return 0;
}
