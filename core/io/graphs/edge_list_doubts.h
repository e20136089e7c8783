#pragma once

#include "core/graph/drawing.h"
#include "core/io/graphs/edge_list_text.h"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace grundyscope {

/// Follows the reading of an edge list, and refuses a line that the rest of the file gives a second reading.
class EdgeListDoubts {
public:
    /// For each line that is read as arcs or a vertex, in order, with the vertices that it names.
    void note(const EdgeListLine& line, std::size_t number, std::span<const Vertex> vertices);

    /// Each throws InputError with the line. The first is for a file with no heading.
    void requireClearFirstLine(const Drawing& graph) const;
    void requireClearNames(const EdgeText& text, const Drawing& graph, const Progress& progress) const;

private:
    struct Line {
        std::string text;
        std::size_t number;
    };

    bool standsAlone(Vertex vertex) const { return mentions_[vertex] == 1; }
    bool firstLineFitsAsCounts(const Drawing& graph) const;
    bool firstLineIsUnlikeTheRest(const Drawing& graph) const;

    std::optional<Line> first_;
    std::vector<Vertex> firstVertices_;  ///< None if its arrow, colon, quotes or brackets say what it is.
    std::vector<std::uint8_t> mentions_; ///< Of each vertex, counted up to 2. A loop is one.
    std::size_t laterArcLines_ = 0;
    std::optional<Line> colonInSource_;
    std::optional<Line> markInLoneName_;
    bool hasColonInTarget_ = false;
    bool hasCellRows_ = false;   ///< Arcs with a comma, a semicolon or a tab.
    bool hasSpacedRows_ = false; ///< Arcs with only blanks.
    bool hasSpacedNames_ = false;
};

} // namespace grundyscope
