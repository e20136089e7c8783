#include "ui/panels/structure/structure_panel.h"

namespace grundyscope {

StructurePanel::StructurePanel(Document&) {}

} // namespace grundyscope
