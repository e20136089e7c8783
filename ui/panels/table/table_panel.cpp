#include "ui/panels/table/table_panel.h"

namespace grundyscope {

TablePanel::TablePanel(Document&) {}

} // namespace grundyscope
