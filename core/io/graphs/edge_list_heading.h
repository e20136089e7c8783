#pragma once

#include "core/io/graphs/edge_list_text.h"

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

/// A row near the top with words such as "source" and "target". If either word is a vertex too, the row is an arc.
std::optional<EdgeHeading> findEdgeHeading(const EdgeText& text, const Progress& progress);

/// In CSV with no heading, the last of the lines above the first row, if they are a title: they have blanks where the
/// rows have their separator, words that are no vertices, and cannot be one more arc. Else 0.
std::size_t lastTitleLine(const EdgeText& text, const Progress& progress);

} // namespace grundyscope
