#pragma once

#include "core/graph/drawing.h"

// The steps of drawing. Each requires a graph that is laid out.

namespace grundyscope {

/// Names it with the first free letter, or the next number if the last name is a number.
/// Throws InputError if the graph would no longer be drawable, as does addArc().
Vertex addVertex(Drawing& drawing, Point point);

/// Its arcs go too, and later vertices move down one index.
void removeVertex(Drawing& drawing, Vertex vertex);

/// Throws InputError if the name is empty or taken.
void renameVertex(Drawing& drawing, Vertex vertex, const std::string& name);

void moveVertex(Drawing& drawing, Vertex vertex, Point point);

bool hasArc(const Drawing& drawing, Arc arc);

/// Does nothing if the arc is there already.
void addArc(Drawing& drawing, Arc arc);

} // namespace grundyscope
