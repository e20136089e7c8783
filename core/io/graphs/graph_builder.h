#pragma once

#include "core/base/progress.h"
#include "core/graph/drawing.h"

#include <string_view>

namespace grundyscope {

/// Collects a graph as a reader meets it. Vertices are numbered in the order of their first mention.
/// Throws InputError, with no place, for a name that is not text and as soon as a limit is passed.
class GraphBuilder {
public:
    Vertex vertex(std::string_view name);

    /// Refuses now what `count` more arcs would have refused in the end. Repeats count each time.
    void expectArcs(std::size_t count) const;
    void addArc(Vertex from, Vertex to);

    /// Its arcs are sorted, without repeats.
    Drawing finish(const Progress& progress) &&;

private:
    /// A name of up to seven bytes is its own key, which saves a cache miss on each of millions of look-ups.
    struct Slot {
        std::uint64_t key = 0; ///< 0 if free.
        Vertex vertex = 0;
    };

    Slot& slotFor(std::uint64_t key, std::string_view name);
    void grow();

    Drawing drawing_;
    std::vector<Slot> slots_ = std::vector<Slot>(64);
};

} // namespace grundyscope
