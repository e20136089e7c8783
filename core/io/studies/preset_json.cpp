#include "core/io/studies/preset_json.h"

#include "core/games/families.h"
#include "core/io/json/json_field.h"
#include "core/io/studies/map_json.h"
#include "core/io/studies/study_json_names.h"

#include <nlohmann/json.hpp>

namespace grundyscope {
namespace {

/// Its fields and its parameters are keys of the entry itself, and its family is the one that has those fields.
RuleInput ruleOfPreset(const nlohmann::json& entry)
{
    RuleInput rule;
    std::set<std::string> keys;
    for (const Field* field : allFields()) {
        if (!entry.contains(field->key)) continue;
        rule.setText(*field, entry.at(field->key));
        keys.insert(field->key);
    }
    rule.kind = familyWith(keys)->kind;
    rule.kind = kindCalledFor(rule);
    JsonField(entry)["variant"].readChoice(rule.variant, variantKeys);
    for (const char letter : lettersOf(rule).letters) rule.parameters[letter].value = entry.at(std::string(1, letter));
    return rule;
}

Preset presetFrom(const nlohmann::json& entry, const std::string& group)
{
    Preset preset{.id = entry.at("id"),
                  .group = group,
                  .title = entry.at("title"),
                  .sentence = entry.at("sentence"),
                  .oeis = entry.value("oeis", ""),
                  .array = entry.value("array", ""),
                  .rule = ruleOfPreset(entry),
                  .lastHeap = entry.at("N"),
                  .view = {.logHeaps = entry.value("log", false),
                           .logValues = entry.value("log", false),
                           .joinsGenerations = entry.value("lines", false)}};
    JsonField(entry)["color"].readChoice(preset.view.coloring, studyNames::colorings);
    preset.view.map = mapSettingsIn(JsonField(entry)["map"]);
    if (entry.contains("map")) preset.view.tab = Tab::Map;
    for (const auto& [letter, values] : preset.view.map.swept) {
        // The sliders of a map's letters cover it.
        Parameter& slider = preset.rule.parameters[letter];
        const std::size_t dots = values.find(".."), colon = values.find(':');
        slider.least = values.substr(0, dots);
        slider.most = values.substr(dots + 2, colon - dots - 2);
        if (colon != std::string::npos) slider.step = values.substr(colon + 1);
    }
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
