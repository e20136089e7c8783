#pragma once

#include <QObject>

#include <functional>

// Whether the desktop asks for a dark look. Each system implements it in a file that is named for it.

namespace grundyscope {

/// Numbered as in the settings portal of Linux desktops.
enum class DesktopWish { None, Dark, Light };

/// Calls `hear` once the wish is known and whenever it changes, for as long as `owner` lives.
void watchDesktopWish(QObject& owner, const std::function<void(DesktopWish)>& hear);

} // namespace grundyscope
