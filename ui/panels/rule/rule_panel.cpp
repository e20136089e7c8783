#include "ui/panels/rule/rule_panel.h"

namespace grundyscope {

RulePanel::RulePanel(Document&) {}

} // namespace grundyscope
