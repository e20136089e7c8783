#include "core/io/studies/built_in_lists.h"

#include "core/base/text.h"
#include "core/games/families.h"
#include "core/io/studies/study_keys.h"
#include "core/io/text/csv_rows.h"
#include "core/io/text/lines.h"
#include "core/study/stated_game.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace grundyscope {
namespace {

/// Its fields and its parameters are keys of the entry itself, and its family is the one that has those fields.
RuleInput ruleOfPreset(const nlohmann::json& entry)
{
    std::map<std::string, std::string> texts;
    for (const Field* field : allFields())
        if (entry.contains(field->key)) texts[field->key] = entry.at(field->key);
    RuleInput rule = ruleStatedBy(texts);
    JsonField(entry)["two_heaps"].bindFlag(rule.isDoubled);
    JsonField(entry)["variant"].bindChoice(rule.variant, variantKeys);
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
                  .view = {.logHeaps = entry.value("log_x", false),
                           .showsDifference = entry.value("show_diff", true),
                           .showsBounds = entry.value("show_bounds", false),
                           .joinsGenerations = entry.value("lines", false),
                           .showsScale = entry.value("scale_marks", false),
                           .labelsLosingHeaps = entry.value("label_zeros", false)},
                  .rowLength = entry.value("rows", 0)};
    JsonField(entry)["color"].bindChoice(preset.view.coloring, coloringKeys);
    JsonField(entry)["shadows"].bindFlag(preset.view.showsShadows);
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

/// The rule of a row: each column that is named after a field gives its text, unless its cell is empty or missing.
RuleInput knownRuleOf(const CsvRow& header, const CsvRow& row)
{
    std::map<std::string, std::string> texts;
    for (std::size_t column = 0; column < std::min(header.size(), row.size()); ++column)
        if (!row[column].empty() && familyWith({header[column]}) != nullptr) texts[header[column]] = row[column];
    return ruleStatedBy(texts);
}

} // namespace

std::vector<Preset> parsePresets(std::string_view json)
{
    std::vector<Preset> presets;
    for (const auto& group : nlohmann::json::parse(json))
        for (const auto& entry : group.at("presets")) presets.push_back(presetFrom(entry, group.at("group")));
    return presets;
}

std::vector<KnownRule> parseKnownSequences(std::string_view csv)
{
    std::vector<KnownRule> rules;
    CsvRow header;
    while (!csv.empty()) {
        const std::string_view line = takeLine(csv);
        if (line.starts_with("id,")) header = splitCsvLine(line, ',');
        if (!line.starts_with('A')) continue; // A comment, or the header.

        const CsvRow row = splitCsvLine(line, ',');
        const RuleInput input = knownRuleOf(header, row);
        auto rule = std::ranges::find(rules, input, &KnownRule::input);
        if (rule == rules.end()) rule = rules.emplace(rules.end(), input);
        const auto series = enumNamed<TermSeries>(row.at(3), std::span(termSeriesNames).first(matchedSeries));
        const auto numberAt = [&](std::size_t column) { return numberIn<Heap>(row.at(column)).value(); };
        rule->sequences.push_back({.id = row.at(0),
                                   .series = series.value(),
                                   .shift = numberAt(4),
                                   .add = numberAt(5),
                                   .from = numberAt(6),
                                   .termsChecked = numberAt(7)});
    }
    return rules;
}

} // namespace grundyscope
