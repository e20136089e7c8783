#pragma once

#include "core/io/graphs/dot_reader.h"
#include "core/io/graphs/edge_list_reader.h"

namespace grundyscope {

/// DOT or an edge list, told apart by how the text opens.
/// Throws InputError, also for the formats of other programs, such as GML, which it names.
Drawing parseGraph(std::string_view text, const Progress& progress = {});

} // namespace grundyscope
