#pragma once

#include "core/base/progress.h"
#include "core/graph/drawing.h"

#include <string_view>

namespace grundyscope {

/// DOT or an edge list, told apart by how the text opens.
/// Throws InputError, also for the formats of other programs, such as GML, which it names.
Drawing parseGraph(std::string_view text, const Progress& progress = {});

/// Reads one graph in Graphviz's DOT language. An undirected edge is both arcs. Of the attributes only `pos` counts,
/// and only if every vertex has one. Throws InputError with the line and column.
Drawing parseDot(std::string_view text, const Progress& progress = {});

/// Whether the text opens as DOT does, even if it then goes wrong.
bool looksLikeDot(std::string_view text);

/// Reads lines of `a b`, `a,b`, `a -> b`, `(a, b)` or `a: b c`, lone names and `#` comments, as
/// docs/internals/formats.md lists them. Throws InputError with the line, also for one that has two readings.
Drawing parseEdgeList(std::string_view text, const Progress& progress = {});

} // namespace grundyscope
