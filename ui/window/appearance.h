#pragma once

#include "ui/window/system_scheme.h"

#include <QList>

class QAction;

namespace grundyscope {

/// Gives the application its style, font and icon, and the palette that the user last chose. Call it once.
void setUpAppearance();

/// Lets "System" go by what the desktop asks for.
void followDesktopWish(DesktopWish wish);

/// System, Light and Dark. The choice takes effect at once, and is remembered.
QList<QAction*> makeAppearanceActions(QObject* parent);

} // namespace grundyscope
