#include "ui/panels/play/play_panel.h"

namespace grundyscope {

PlayPanel::PlayPanel(Document&) {}

} // namespace grundyscope
