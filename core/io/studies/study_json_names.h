#pragma once

#include <array>
#include <string_view>

/// What study files call the values of each enumeration, in the order of its declaration.
namespace grundyscope::studyNames {

constexpr std::array<std::string_view, 5> colorings{"generation", "zeros", "none", "ramp", "rare"};
constexpr std::array<std::string_view, 6> tabs{"plots", "terms", "array", "play", "graph", "map"};
constexpr std::array<std::string_view, 3> figureFormats{"png", "pdf", "svg"};
constexpr std::array<std::string_view, 4> lengthUnits{"px", "cm", "in", "mm"};
constexpr std::array<std::string_view, 3> opponents{"person", "easy", "perfect"};

} // namespace grundyscope::studyNames
