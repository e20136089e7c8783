#include "core/graph/drawing_edits.h"

#include "core/base/input_error.h"
#include "core/base/text.h"
#include "core/base/whole_number.h"
#include "core/graph/graph_layout.h"

#include <algorithm>

namespace grundyscope {
namespace {

bool isNameTaken(const Drawing& drawing, const std::string& name)
{
    return std::ranges::find(drawing.names, name) != drawing.names.end();
}

std::string freeName(const Drawing& drawing)
{
    const auto last = numberIn<std::uint32_t>(drawing.names.empty() ? "" : drawing.names.back());
    for (std::uint64_t tried = 0;; ++tried) {
        std::string name(1, static_cast<char>('a' + tried % 26));
        if (tried >= 26) name += std::to_string(tried / 26);
        if (last) name = std::to_string(*last + tried);
        if (!isNameTaken(drawing, name)) return name;
    }
}

void requireRoom(std::size_t count, std::size_t most, const std::string& things)
{
    if (count >= most) throw InputError("a drawing holds at most " + withCommas(most) + " " + things);
}

} // namespace

Vertex addVertex(Drawing& drawing, Point point)
{
    requireRoom(drawing.names.size(), mostDrawnVertices, "vertices");
    const auto added = static_cast<Vertex>(drawing.names.size());
    drawing.names.push_back(freeName(drawing));
    drawing.points.emplace_back();
    moveVertex(drawing, added, point);
    return added;
}

void removeVertex(Drawing& drawing, Vertex vertex)
{
    drawing.names.erase(drawing.names.begin() + vertex);
    drawing.points.erase(drawing.points.begin() + vertex);
    std::erase_if(drawing.arcs, [&](Arc arc) { return arc.from == vertex || arc.to == vertex; });
    for (Arc& arc : drawing.arcs) {
        if (arc.from > vertex) --arc.from;
        if (arc.to > vertex) --arc.to;
    }
}

void renameVertex(Drawing& drawing, Vertex vertex, const std::string& name)
{
    if (name == drawing.names[vertex]) return;
    if (name.empty()) throw InputError("a vertex needs a name");
    if (isNameTaken(drawing, name)) throw InputError("another vertex is already named " + quote(name));
    drawing.names[vertex] = name;
}

void moveVertex(Drawing& drawing, Vertex vertex, Point point)
{
    drawing.points[vertex] = {std::clamp(point.x, -drawingReach, drawingReach),
                              std::clamp(point.y, -drawingReach, drawingReach)};
}

bool hasArc(const Drawing& drawing, Arc arc)
{
    return std::ranges::find(drawing.arcs, arc) != drawing.arcs.end();
}

void addArc(Drawing& drawing, Arc arc)
{
    if (hasArc(drawing, arc)) return;
    requireRoom(drawing.arcs.size(), mostDrawnArcs, "arcs");
    drawing.arcs.push_back(arc);
}

} // namespace grundyscope
