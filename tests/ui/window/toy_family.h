#pragma once

#include "core/games/family.h"
#include "core/sequence/series/stored_series.h"

#include <set>

// All that a new family needs. Nothing outside this file knows of it.

namespace grundyscope {

/// A move takes one bite of a fixed size, or breaks the heap in two.
class BiteOrBreak final : public HeapGame {
public:
    explicit BiteOrBreak(Heap bite) : bite_(bite) {}

    GameValues values(Heap lastHeap, const Progress& progress) const override
    {
        std::vector<Term> g;
        for (Heap heap = 0; heap <= lastHeap; ++heap) {
            progress.report(heap, lastHeap);
            std::set<Term> reached;
            if (heap >= bite_) reached.insert(g[heap - bite_]);
            for (Heap part = 1; part <= heap / 2; ++part) reached.insert(g[part] ^ g[heap - part]);
            for (g.push_back(0); reached.contains(g.back());) ++g.back();
        }
        return {makeSeries(g), "the definition"};
    }

    void visitOptions(Heap heap, const OptionVisitor& visit, const Progress&) const override
    {
        if (heap >= 2 && !visit({.left = {1, heap / 2}, .splitOf = heap})) return;
        if (heap >= bite_) visit({.left = {heap - bite_, heap - bite_}});
    }

private:
    Heap bite_;
};

inline Family toyFamily()
{
    static const Field bite{.key = "bite", .label = "Bite", .defaultText = "1", .isMain = true};
    return {.kind = "toy",
            .title = "Bite or break",
            .tip = "A game that only this test knows",
            .sentence = "A move takes one bite, or breaks the heap in two.",
            .fields = {bite},
            .largestN = 2'000,
            .make = [](const GameRequest& request, const Progress&) -> HeapGamePointer {
                return std::make_shared<BiteOrBreak>(std::stoi(request.input.text(bite)));
            }};
}

} // namespace grundyscope
