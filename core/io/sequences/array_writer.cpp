#include "core/io/sequences/array_writer.h"

#include "core/base/memory.h"
#include "core/io/sequences/latex_table.h"
#include "core/sequence/patterns/array_page.h"
#include "core/sequence/series/summary.h"

namespace grundyscope {

void writeArrayCsv(std::ostream& out, const Series& g, const Progress& progress)
{
    const Heap last = g.size() - 1;
    const Nimber largest = summarize(g, g.indices(), progress.quiet()).largest;
    requireMemory(2 * g.size() * sizeof(Heap) + largest * 2 * sizeof(std::vector<Heap>), "the array");
    const ArrayPage page = readArrayPage(g, last, {0, largest}, {0, last}, progress.part(0, 0.3));
    out << "value";
    for (Heap column = 0; column < page.longestRow; ++column) out << ',' << column;
    for (Heap value = 0; const std::vector<Heap>& row : page.heaps) {
        progress.check();
        out << '\n' << value++;
        for (const Heap heap : row) out << ',' << heap;
    }
    out << '\n';
}

void writeArrayLatex(std::ostream& out, const Series& g, Heap side, const Progress& progress)
{
    const ArrayPage page = readArrayPage(g, g.size() - 1, {0, side - 1}, {0, side}, progress);
    std::vector<std::vector<std::string>> rows{{"value"}};
    for (Heap column = 0; column < std::min(side, page.longestRow); ++column) rows[0].push_back(std::to_string(column));
    for (Heap value = 0; value < side && value <= page.largestValue; ++value) {
        std::vector<std::string>& row = rows.emplace_back(1, std::to_string(value));
        for (const Heap heap : page.heaps[value])
            row.push_back(std::ssize(row) <= side ? std::to_string(heap) : "$\\cdots$");
    }
    if (page.largestValue >= side) rows.push_back({"$\\vdots$"});
    writeLatexGrid(out, rows);
}

} // namespace grundyscope
