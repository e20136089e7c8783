#include "core/sequence/patterns/array_page.h"

#include "core/sequence/patterns/found_heaps.h"

namespace grundyscope {

std::optional<Heap> ArrayPage::at(Heap row, Heap column) const
{
    if (!rows.contains(row) || column < columns.first) return std::nullopt;
    const std::vector<Heap>& line = heaps[row - rows.first];
    return column - columns.first < std::ssize(line) ? std::optional(line[column - columns.first]) : std::nullopt;
}

ArrayPage readArrayPage(const Series& g, Heap lastHeap, HeapRange rows, HeapRange columns, const Progress& progress)
{
    const auto lowest = static_cast<Term>(rows.first);
    const auto rowCount = static_cast<Term>(rows.size());
    ArrayPage page{
        .rows = rows, .columns = columns, .lastHeap = lastHeap, .heaps = std::vector<std::vector<Heap>>(rowCount)};
    std::vector<Heap> lengths(rowCount);

    forEachBlock(g, {0, lastHeap}, progress, [&](Heap first, std::span<const Term> terms) {
        // Most blocks of a long series miss the page, and this loop vectorises.
        Term largest = 0;
        Term hits = 0;
        for (const Term value : terms) {
            largest = std::max(largest, value);
            hits += value - lowest < rowCount ? 1 : 0;
        }
        page.largestValue = std::max(page.largestValue, largest);

        for (Heap i = 0; hits > 0; ++i) {
            const Term row = terms[i] - lowest;
            if (row >= rowCount) continue;
            --hits;
            if (columns.contains(lengths[row]++)) page.heaps[row].push_back(first + i);
        }
    });
    for (const Heap length : lengths) page.longestRow = std::max(page.longestRow, length);
    return page;
}

Heap generationOf(const Series& g, Heap heap, const Progress& progress)
{
    const Term value = g.at(heap);
    return findHeaps(g, {0, heap - 1}, 0, progress, [value](Heap, Term earlier) { return earlier == value; }).count;
}

} // namespace grundyscope
