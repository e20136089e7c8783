#pragma once

#include "core/formats/dot_reader.h"
#include "core/formats/edge_list_reader.h"

namespace grundyscope {

/// DOT or an edge list, told apart by how the text opens.
inline Drawing parseGraph(std::string_view text, const Progress& progress = {})
{
    return looksLikeDot(text) ? parseDot(text, progress) : parseEdgeList(text, progress);
}

} // namespace grundyscope
