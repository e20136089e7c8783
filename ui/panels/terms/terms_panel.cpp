#include "ui/panels/terms/terms_panel.h"

namespace grundyscope {

TermsPanel::TermsPanel(Document&) {}

} // namespace grundyscope
