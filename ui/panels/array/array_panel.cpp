#include "ui/panels/array/array_panel.h"

namespace grundyscope {

ArrayPanel::ArrayPanel(Document&) {}

} // namespace grundyscope
