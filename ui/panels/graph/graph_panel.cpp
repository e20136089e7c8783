#include "ui/panels/graph/graph_panel.h"

namespace grundyscope {

GraphPanel::GraphPanel(Document&) {}

} // namespace grundyscope
