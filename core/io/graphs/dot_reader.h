#pragma once

#include "core/base/progress.h"
#include "core/graph/drawing.h"

#include <string_view>

namespace grundyscope {

/// Reads one graph in Graphviz's DOT language. An undirected edge is both arcs. Of the attributes only `pos` counts,
/// and only if every vertex has one. Throws InputError with the line and column.
Drawing parseDot(std::string_view text, const Progress& progress = {});

/// Whether the text opens as DOT does, even if it then goes wrong.
bool looksLikeDot(std::string_view text);

} // namespace grundyscope
