#include "core/io/graphs/graph_builder.h"

#include "core/base/input_error.h"
#include "core/base/limits.h"
#include "core/graph/digraph.h"

#include <utility>

namespace grundyscope {
namespace {

constexpr std::uint64_t hashedKeyMark = std::uint64_t{1} << 63;

std::uint64_t keyOfName(std::string_view name)
{
    if (name.size() > 7) return std::hash<std::string_view>()(name) | hashedKeyMark;
    std::uint64_t key = 1;
    for (const char byte : name) key = key << 8 | static_cast<unsigned char>(byte);
    return key;
}

void requireTextName(std::string_view name)
{
    // Decoding left U+FFFD for each stray byte, so different names may have become one.
    if (name.find("\uFFFD") != std::string_view::npos || name.find('\0') != std::string_view::npos)
        throw InputError("the name " + quote(name) + " is not UTF-8 text; save the file as UTF-8");
}

} // namespace

Vertex GraphBuilder::vertex(std::string_view name)
{
    const std::uint64_t key = keyOfName(name);
    Slot& slot = slotFor(key, name);
    if (slot.key != 0) return slot.vertex;

    requireTextName(name);
    requireGraphLimits(drawing_.names.size() + 1, 0, "the graph");
    const auto added = static_cast<Vertex>(drawing_.names.size());
    slot = {key, added};
    drawing_.names.emplace_back(name);
    if (2 * drawing_.names.size() > slots_.size()) grow();
    return added;
}

GraphBuilder::Slot& GraphBuilder::slotFor(std::uint64_t key, std::string_view name)
{
    constexpr std::uint64_t goldenRatio = 0x9E3779B97F4A7C15;
    for (std::size_t index = (key ^ key >> 29) * goldenRatio >> 40;; ++index) {
        Slot& slot = slots_[index & (slots_.size() - 1)];
        if (slot.key == 0) return slot;
        if (slot.key == key && (key < hashedKeyMark || drawing_.names[slot.vertex] == name)) return slot;
    }
}

void GraphBuilder::grow()
{
    for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size())))
        if (slot.key != 0) slotFor(slot.key, drawing_.names[slot.vertex]) = slot;
}

void GraphBuilder::expectArcs(std::size_t count) const
{
    requireGraphLimits(0, drawing_.arcs.size() + count, "the graph");
}

void GraphBuilder::addArc(Vertex from, Vertex to)
{
    if (drawing_.arcs.size() == limits::graphArcs) expectArcs(1);
    drawing_.arcs.push_back({from, to});
}

Drawing GraphBuilder::finish(const Progress& progress) &&
{
    drawing_.arcs = Digraph(drawing_, progress).arcs();
    return std::move(drawing_);
}

} // namespace grundyscope
