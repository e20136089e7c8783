#pragma once

#include <string>

namespace grundyscope {

/// "about 40 s left", for work of which `fraction` took so many seconds. Empty while it is too early to tell.
std::string describeTimeLeft(double fraction, double seconds);

} // namespace grundyscope
