#include "ui/panels/plots/plots_panel.h"

namespace grundyscope {

PlotsPanel::PlotsPanel(Document&) {}

} // namespace grundyscope
