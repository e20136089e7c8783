#pragma once

namespace grundyscope {

enum class Certainty { Proved, Observed };

} // namespace grundyscope
