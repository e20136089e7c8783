#pragma once

#include "core/graph/drawing.h"

namespace grundyscope {

/// "a|b|c: a>b b>c", to compare whole graphs at a glance.
inline std::string graphText(const Drawing& drawing)
{
    std::string text;
    for (std::size_t vertex = 0; vertex < drawing.names.size(); ++vertex)
        text += (vertex == 0 ? "" : "|") + drawing.names[vertex];
    text += ":";
    for (const Arc& arc : drawing.arcs) text += " " + drawing.names[arc.from] + ">" + drawing.names[arc.to];
    return text;
}

} // namespace grundyscope
