#include "core/study/preset.h"

#include "core/base/input_error.h"
#include "core/games/families.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace grundyscope {

const Preset& findPreset(std::span<const Preset> presets, std::string_view id)
{
    std::vector<std::string_view> ids;
    for (const Preset& preset : presets) {
        if (preset.id == id) return preset;
        ids.push_back(preset.id);
    }
    throw InputError(fmt::format("there is no preset {}; the presets are {}", quote(id), fmt::join(ids, ", ")));
}

Study openingStudy(std::span<const Preset> presets)
{
    Study study = findPreset(presets, openingPreset).study();
    study.inputs.lastHeap = openingLastHeap;
    study.view.showsDifference = false;
    return study;
}

const Preset* presetOf(std::span<const Preset> presets, const RuleInput& rule)
{
    for (const Preset& preset : presets) {
        RuleInput own = preset.rule;
        own.parameters = rule.parameters;
        if (describe(own) == describe(rule)) return &preset;
    }
    return nullptr;
}

} // namespace grundyscope
