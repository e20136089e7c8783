#include "ui/panels/rule/rule_panel.h"

#include "ui/panels/script/script_panel.h"

#include <QVBoxLayout>

namespace grundyscope {

RulePanel::RulePanel(Document& document)
{
    (new QVBoxLayout(this))->addWidget(new ScriptPanel(document));
}

} // namespace grundyscope
