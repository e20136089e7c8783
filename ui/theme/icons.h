#pragma once

#include <QIcon>

namespace grundyscope {

/// resources/icons/NAME.svg in the colour of the text, whatever the palette is when it is drawn.
QIcon themedIcon(const QString& name);

} // namespace grundyscope
