#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace grundyscope {

/// A vertex, as its index in its graph.
using Vertex = std::uint32_t;

struct Arc {
    Vertex from = 0;
    Vertex to = 0;

    auto operator<=>(const Arc&) const = default;
};

struct Point {
    double x = 0;
    double y = 0;

    bool operator==(const Point&) const = default;
};

/// A digraph as the user drew or opened it.
struct Drawing {
    std::vector<std::string> names{}; ///< One a vertex, all different.
    std::vector<Arc> arcs{};
    std::vector<Point> points{}; ///< One a vertex, or none if the graph is not laid out.

    bool operator==(const Drawing&) const = default;
};

} // namespace grundyscope
