#include "core/formats/preset_json.h"

#include <nlohmann/json.hpp>

namespace grundyscope {
namespace {

Preset presetFrom(const nlohmann::json& entry, const std::string& group)
{
    Preset preset{.id = entry.at("id"),
                  .group = group,
                  .title = entry.at("title"),
                  .sentence = entry.at("sentence"),
                  .oeis = entry.value("oeis", ""),
                  .rule = {.min = entry.value("min", "1"), .max = entry.value("max", "n")},
                  .lastHeap = entry.at("N"),
                  .view = {.logarithmic = entry.value("log", false)}};
    if (entry.contains("k")) preset.rule.parameters['k'].value = entry.at("k");
    if (entry.value("color", "") == "zeros") preset.view.coloring = Coloring::Zeros;
    return preset;
}

} // namespace

std::vector<Preset> parsePresets(std::string_view json)
{
    std::vector<Preset> presets;
    for (const auto& group : nlohmann::json::parse(json))
        for (const auto& entry : group.at("presets")) presets.push_back(presetFrom(entry, group.at("group")));
    return presets;
}

} // namespace grundyscope
