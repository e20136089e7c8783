#pragma once

#include "core/study/study.h"

#include <span>
#include <string_view>

namespace grundyscope {

/// A ready rule, with the N and view that show it well.
struct Preset {
    std::string id;
    std::string group;
    std::string title;
    std::string sentence; ///< What to look for.
    std::string oeis;     ///< The A-number of its values, or empty.
    std::string array;    ///< The name of its array, with 1 added to each heap, if that has one.
    RuleInput rule;
    Heap lastHeap = 0;
    View view;
    Heap rowLength = 0; ///< If above 0, the window opens it folded into rows this long.

    Study study() const { return {.inputs = {.rule = rule, .lastHeap = lastHeap}, .view = view}; }
};

constexpr std::string_view openingPreset = "max-half";
constexpr Heap openingLastHeap = 64;

/// What the window opens on: that preset, with so few heaps that each dot and its shadow can be seen.
Study openingStudy(std::span<const Preset> presets);

/// Throws InputError, listing the presets, if none has this id.
const Preset& findPreset(std::span<const Preset> presets, std::string_view id);

/// The preset that has this rule, whatever the values of its parameters. Null if there is none.
const Preset* presetOf(std::span<const Preset> presets, const RuleInput& rule);

} // namespace grundyscope
