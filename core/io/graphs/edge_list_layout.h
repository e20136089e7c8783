#pragma once

#include "core/io/graphs/edge_list_line.h"

#include <optional>
#include <string>

namespace grundyscope {

/// A spreadsheet's row of column names.
struct EdgeHeading {
    std::size_t line = 0;
    std::string text{};
    EdgeListLine::Separator separator{};
    std::size_t fromColumn = 0;
    std::size_t toColumn = 0;
    std::size_t lastColumn = 0;
};

/// What an edge list shows as a whole, before any line of it is taken for an arc.
struct EdgeListLayout {
    EdgeText text;
    std::optional<EdgeHeading> heading{};
    std::size_t lastTitleLine = 0; ///< Of a title above rows that have no heading.
};

/// Throws InputError, with the line, for one that cannot be split.
EdgeListLayout layoutOfEdgeList(std::string_view text, const Progress& progress);

} // namespace grundyscope
