#include "core/sequence/patterns/losing_heaps.h"

namespace grundyscope {

LosingHeaps findLosingHeaps(const Series& g, const Progress& progress)
{
    LosingHeaps losing;
    forEachBlock(g, g.indices(), progress, [&](Heap first, std::span<const Term> terms) {
        const Heap zeros = std::ranges::count(terms, 0U);
        losing.count += zeros;
        for (Heap i = 0; zeros > 0 && i < std::ssize(terms) && losing.first.size() < LosingHeaps::mostListed; ++i)
            if (terms[i] == 0) losing.first.push_back(first + i);
    });
    return losing;
}

} // namespace grundyscope
