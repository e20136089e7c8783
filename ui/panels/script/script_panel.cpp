#include "ui/panels/script/script_panel.h"

namespace grundyscope {

ScriptPanel::ScriptPanel(Document&) {}

} // namespace grundyscope
