#pragma once

#include "ui/panels/graph/graph_scene.h"
#include "ui/panels/graph/verdict_view.h"

namespace grundyscope {

class Document;
class GraphSession;

/// For the user's graph. `scene` is its picture, or empty if it has none.
VerdictText verdictOnDrawing(const GraphSession& session, const GraphScene& scene);

/// For the rule's own graph, of which `scene` shows a part.
VerdictText verdictOnRule(const Document& document, const GraphScene& scene);

/// The moves of a vertex, and the mex that gives its value.
QString explainVertex(const GraphSession& session, Vertex vertex);
QString explainHeap(const Results& results, Heap heap);

} // namespace grundyscope
