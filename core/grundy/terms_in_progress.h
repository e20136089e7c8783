#pragma once

#include "core/base/large_array.h"
#include "core/base/memory.h"
#include "core/base/vectors.h"
#include "core/grundy/twist.h"
#include "core/sequence/series/series.h"

namespace grundyscope::engine {

/// What all methods share: the terms so far. Each keeps its own index of them, and catches up when its turn comes.
struct TermsInProgress {
    Term* g = nullptr;
    Heap lastHeap = 0;
    Heap known = 1;   ///< The heaps below it have their values.
    Term largest = 0; ///< Of those values. With no twist, every smaller value is among them too.
    Progress progress{};
    Twist twist{}; ///< Only RangeMex follows one.

    static constexpr std::string_view purpose = "the terms of this rule";

    /// Calls visit(piece) for short pieces of `range` in order, and looks for Cancel between them.
    template <class Visit> void inPieces(HeapRange range, Visit visit) const
    {
        constexpr Heap pieceSize = 1 << 16;
        for (Heap first = range.first; first <= range.last; first += pieceSize) {
            progress.check();
            visit(HeapRange{first, std::min(first + pieceSize - 1, range.last)});
        }
    }

    /// Makes room for at least `size` elements, keeping those there; new ones are zero.
    /// Throws InputError unless the memory fits beside the terms that are still to be written.
    template <class Element> void reserve(LargeArray<Element>& array, Heap size) const
    {
        if (size <= std::ssize(array)) return;
        const Heap roomy = std::max(size, std::min<Heap>(2 * std::ssize(array), lastHeap + 1));
        if (roomy * sizeof(Element) > smallBytes)
            requireMemory(roomy * sizeof(Element) + (lastHeap + 1 - known) * sizeof(Term), purpose);

        LargeArray<Element> larger(roomy, purpose);
        inPieces({0, std::ssize(array) - 1},
                 [&](HeapRange piece) { std::copy_n(&array[piece.first], piece.size(), &larger[piece.first]); });
        array = std::move(larger);
    }

private:
    static constexpr std::size_t smallBytes = std::size_t{4} << 20;
};

/// The largest of some terms, or 0 of none.
inline Term largestOf(const Term* g, HeapRange range)
{
    return withBestVectors([=] {
        Term largest = 0;
        for (Heap heap = range.first; heap <= range.last; ++heap) largest = std::max(largest, g[heap]);
        return largest;
    });
}

} // namespace grundyscope::engine
