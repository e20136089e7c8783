#pragma once

class QWidget;

namespace grundyscope {

class GraphSession;

/// A row for each vertex of the user's graph: its name, its value, whether it is in the kernel, and its successors.
/// It has no rows until there is a verdict.
QWidget* makeVertexTable(const GraphSession& session);

} // namespace grundyscope
