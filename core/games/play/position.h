#pragma once

#include "core/base/heap.h"

#include <optional>
#include <string>
#include <vector>

namespace grundyscope {

/// The formulas of a heap that does not follow the study's rule. They share the study's parameters.
struct OwnRule {
    std::string min = "1";
    std::string max = "n";
    std::string opening{}; ///< If they use `last`. With none, that of the study's rule counts.

    bool operator==(const OwnRule&) const = default;
};

struct HeapSetup {
    Heap size = 0;
    std::optional<OwnRule> rule{};
    Heap state = 0; ///< The 3 of 10@3; 0 before any move.

    bool operator==(const HeapSetup&) const = default;
};

enum class Opponent { Person, Easy, Perfect };

/// In the window and in a study file. The command line takes any number.
constexpr std::size_t mostHeapsInStudy = 1'000;

/// How a game on several heaps is set up, before any move.
struct Position {
    std::vector<HeapSetup> heaps{{3}, {4}, {5}};
    bool misere = false;
    Opponent opponent = Opponent::Perfect;
    bool opponentStarts = false;
    bool serial = false; ///< Only the leftmost heap that has a move may be played.

    bool operator==(const Position&) const = default;
};

} // namespace grundyscope
