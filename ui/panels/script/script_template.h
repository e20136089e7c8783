#pragma once

namespace grundyscope {

/// What a script starts from. Its lines fit the narrow editor.
constexpr const char* scriptTemplate = R"(for (let i = 0; i <= n; i++) {
  this.min[i] = 1;
  this.max[i] = floor(i / 2);
}
)";

} // namespace grundyscope
