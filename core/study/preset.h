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

    Study study() const { return {.inputs = {.rule = rule, .lastHeap = lastHeap}, .view = view}; }
};

/// Throws InputError, listing the presets, if none has this id.
const Preset& findPreset(std::span<const Preset> presets, std::string_view id);

/// The preset that has this rule, whatever the values of its parameters. Null if there is none.
const Preset* presetOf(std::span<const Preset> presets, const RuleInput& rule);

} // namespace grundyscope
