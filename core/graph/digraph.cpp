#include "core/graph/digraph.h"

#include "core/base/input_error.h"
#include "core/base/limits.h"
#include "core/base/whole_number.h"

#include <algorithm>
#include <numeric>

namespace grundyscope {

Digraph::Digraph(std::size_t size, std::span<const Arc> arcs, const Progress& progress)
    : starts_(size + 1), heads_(arcs.size())
{
    for (const Arc& arc : arcs) ++starts_[arc.from];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (std::size_t index = arcs.size(); index-- > 0;) {
        checkSometimes(index, progress);
        heads_[--starts_[arcs[index].from]] = arcs[index].to;
    }

    std::uint32_t kept = 0;
    for (Vertex vertex = 0; vertex < size; ++vertex) {
        checkSometimes(vertex, progress);
        const std::span heads(heads_.data() + starts_[vertex], heads_.data() + starts_[vertex + 1]);
        std::sort(heads.begin(), heads.end());
        starts_[vertex] = kept;
        for (const Vertex head : heads)
            if (kept == starts_[vertex] || heads_[kept - 1] != head) heads_[kept++] = head;
    }
    starts_[size] = kept;
    heads_.resize(kept);
}

Digraph::Digraph(const Drawing& drawing, const Progress& progress)
    : Digraph(drawing.names.size(), drawing.arcs, progress)
{}

bool Digraph::hasArc(Vertex from, Vertex to) const
{
    return std::ranges::binary_search(successors(from), to);
}

std::vector<Arc> Digraph::arcs() const
{
    std::vector<Arc> all;
    all.reserve(arcCount());
    for (Vertex from = 0; from < size(); ++from)
        for (const Vertex to : successors(from)) all.push_back({from, to});
    return all;
}

Digraph Digraph::reversed(const Progress& progress) const
{
    std::vector<Arc> turned = arcs();
    for (Arc& arc : turned) std::swap(arc.from, arc.to);
    return {size(), turned, progress};
}

void requireGraphLimits(std::size_t vertices, std::size_t arcs, std::string_view subject)
{
    const auto refuse = [&](std::size_t limit, const char* things) {
        throw InputError(std::string(subject) + " passes the limit of " + withCommas(limit) + things);
    };
    if (vertices > limits::graphVertices) refuse(limits::graphVertices, " vertices");
    if (arcs > limits::graphArcs) refuse(limits::graphArcs, " arcs");
}

} // namespace grundyscope
