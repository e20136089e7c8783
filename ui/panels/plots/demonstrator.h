#pragma once

#include "ui/document/document.h"

namespace grundyscope {

/// For as long as `owner` lives, sets the view up for the finding that is shown, and puts it back when the showing
/// ends. What the user has changed in the meantime stays as it is.
void demonstrateFindings(Document& document, QObject& owner);

} // namespace grundyscope
