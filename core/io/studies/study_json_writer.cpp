#include "core/games/families.h"
#include "core/io/json/json_text.h"
#include "core/io/studies/map_json.h"
#include "core/io/studies/study_json.h"
#include "core/io/studies/study_json_names.h"

#include <fmt/format.h>

#include <span>

namespace grundyscope {
namespace {

template <class Enum> std::string jsonOfChoice(Enum value, std::span<const std::string_view> names)
{
    return jsonOf(names[static_cast<std::size_t>(value)]);
}

template <class Items, class Write> std::string jsonRows(const Items& items, Write write)
{
    constexpr std::size_t perLine = 8;
    return jsonBlock("[]", items, write, perLine);
}

/// An object's place in the study, which knows the unknown keys that stood there.
struct StudyPlace {
    const UnknownKeys::Contents& unknown;
    std::string path{};

    StudyPlace operator/(const std::string& key) const { return {unknown, path.empty() ? key : path + "." + key}; }
    StudyPlace operator[](std::size_t index) const { return {unknown, fmt::format("{}[{}]", path, index)}; }

    JsonMembers unknownMembers() const
    {
        const auto found = unknown.byObject.find(path);
        return found == unknown.byObject.end() ? JsonMembers()
                                               : JsonMembers(found->second.begin(), found->second.end());
    }
};

std::string jsonObject(const StudyPlace& place, JsonMembers members)
{
    for (auto& member : place.unknownMembers()) members.push_back(std::move(member));
    return jsonInLines(members);
}

std::string jsonPair(auto first, auto second)
{
    return fmt::format("[{}, {}]", first, second);
}

std::string parametersJson(const std::map<char, Parameter>& parameters, const StudyPlace& place)
{
    JsonMembers members;
    for (const auto& [letter, parameter] : parameters)
        members.emplace_back(std::string(1, letter),
                             jsonObject(place / std::string(1, letter), {{"value", jsonOf(parameter.value)},
                                                                         {"least", jsonOf(parameter.least)},
                                                                         {"most", jsonOf(parameter.most)},
                                                                         {"step", jsonOf(parameter.step)}}));
    return jsonObject(place, members);
}

/// All but its kind and its edits.
JsonMembers ruleMembers(const RuleInput& rule, const StudyPlace& place)
{
    JsonMembers members;
    for (const Field& field : familyOf(rule).fields) members.emplace_back(field.key, jsonOf(rule.text(field)));
    members.emplace_back("variant", jsonOfChoice(rule.variant, variantKeys));
    members.emplace_back("parameters", parametersJson(rule.parameters, place / "parameters"));
    return members;
}

std::string otherGamesJson(const std::map<std::string, OtherGame>& games, const StudyPlace& place)
{
    JsonMembers byKind;
    for (const auto& [kind, game] : games) {
        JsonMembers members = ruleMembers(game.rule, place / kind);
        members.emplace_back("N", jsonOf(game.lastHeap));
        byKind.emplace_back(kind, jsonObject(place / kind, members));
    }
    return jsonObject(place, byKind);
}

std::string ruleJson(const RuleInput& rule, const StudyPlace& place)
{
    const auto editsOf = [&](Bound bound) {
        return jsonRows(rule.edits.of(bound), [](const Edit& edit) { return jsonPair(edit.heap, edit.value); });
    };

    JsonMembers members = ruleMembers(rule, place);
    members.emplace(members.begin(), "kind", jsonOf(rule.kind));
    members.emplace_back("edits",
                         jsonObject(place / "edits", {{"min", editsOf(Bound::Min)}, {"max", editsOf(Bound::Max)}}));
    return jsonObject(place, members);
}

std::string pinnedJson(const std::vector<RuleInput>& pinned, const StudyPlace& place)
{
    const std::vector<RuleInput>& asRead = place.unknown.pinned;
    std::vector<bool> isWritten(asRead.size() + 1);
    return jsonBlock("[]", pinned, [&](const RuleInput& rule) {
        std::size_t index = 0; // Where it stood; past the end for a rule that was pinned since.
        while (index < asRead.size() && (isWritten[index] || asRead[index] != rule)) ++index;
        isWritten[index] = true;
        return ruleJson(rule, place[index]);
    });
}

std::string conjecturesJson(const Conjectures& conjectures, const StudyPlace& place)
{
    return jsonObject(
        place, {{"texts", jsonBlock("[]", conjectures.texts, [](const std::string& text) { return jsonOf(text); })},
                {"parameters", parametersJson(conjectures.parameters, place / "parameters")}});
}

std::string valueRangeJson(const ValueRange& range)
{
    const auto endJson = [](const std::optional<Heap>& end) { return end ? jsonOf(*end) : "null"; };
    return range == ValueRange() ? "null" : jsonPair(endJson(range.least), endJson(range.most));
}

std::string viewJson(const View& view, const StudyPlace& place)
{
    return jsonObject(place, {{"range", view.range ? jsonPair(view.range->first, view.range->last) : "null"},
                              {"color", jsonOfChoice(view.coloring, studyNames::colorings)},
                              {"peel", jsonOf(view.peels)},
                              {"log_x", jsonOf(view.logHeaps)},
                              {"log_y", jsonOf(view.logValues)},
                              {"value_range", valueRangeJson(view.valueRange)},
                              {"diff_range", valueRangeJson(view.differenceRange)},
                              {"show_diff", jsonOf(view.showsDifference)},
                              {"show_bounds", jsonOf(view.showsBounds)},
                              {"mark_changes", jsonOf(view.marksChanges)},
                              {"stack_pinned", jsonOf(view.stacksPinned)},
                              {"keep_diagonal", jsonOf(view.keepsDiagonal)},
                              {"lines", jsonOf(view.joinsGenerations)},
                              {"scale_marks", jsonOf(view.showsScale)},
                              {"tab", jsonOfChoice(view.tab, studyNames::tabs)},
                              {"map", jsonObject(place / "map", mapSettingsJson(view.map))}});
}

std::string exportJson(const ExportSettings& figure, const StudyPlace& place)
{
    return jsonObject(place, {{"type", jsonOfChoice(figure.format, studyNames::figureFormats)},
                              {"show_g", jsonOf(figure.showsValues)},
                              {"show_diff", jsonOf(figure.showsDifference)},
                              {"unit", jsonOfChoice(figure.unit, studyNames::lengthUnits)},
                              {"width", fmt::to_string(figure.width)},
                              {"height", fmt::to_string(figure.height)},
                              {"dpi", jsonOf(figure.dpi)},
                              {"font_points", fmt::to_string(figure.fontPoints)},
                              {"show_title", jsonOf(figure.showsTitle)},
                              {"title", jsonOf(figure.title)},
                              {"show_legend", jsonOf(figure.showsLegend)},
                              {"transparent", jsonOf(figure.transparent)}});
}

std::string heapSetupJson(const HeapSetup& heap, const StudyPlace& place)
{
    JsonMembers members{{"size", jsonOf(heap.size)}};
    if (heap.rule) members.insert(members.end(), {{"min", jsonOf(heap.rule->min)}, {"max", jsonOf(heap.rule->max)}});
    if (heap.rule && !heap.rule->opening.empty()) members.emplace_back("opening", jsonOf(heap.rule->opening));
    if (heap.lastTake > 0) members.emplace_back("last", jsonOf(heap.lastTake));
    for (auto& member : place.unknownMembers()) members.push_back(std::move(member));
    return members.size() == 1 ? jsonOf(heap.size) : jsonInLine(members);
}

std::string positionJson(const Position& position, const StudyPlace& place)
{
    std::size_t index = 0;
    const auto nextHeap = [&](const HeapSetup& heap) { return heapSetupJson(heap, (place / "heaps")[index++]); };
    return jsonObject(place, {{"heaps", jsonRows(position.heaps, nextHeap)},
                              {"misere", jsonOf(position.misere)},
                              {"opponent", jsonOfChoice(position.opponent, studyNames::opponents)},
                              {"opponent_starts", jsonOf(position.opponentStarts)}});
}

std::string drawingJson(const Drawing& graph, const StudyPlace& place)
{
    return jsonObject(place,
                      {{"vertices", jsonRows(graph.names, [](const std::string& name) { return jsonOf(name); })},
                       {"arcs", jsonRows(graph.arcs, [](Arc arc) { return jsonPair(arc.from, arc.to); })},
                       {"points", jsonRows(graph.points, [](Point point) { return jsonPair(point.x, point.y); })}});
}

} // namespace

std::string writeStudy(const Study& study)
{
    const Inputs& inputs = study.inputs;
    const StudyPlace top{study.unknownKeys.contents()};
    return jsonObject(top, {{"format", jsonOf(studyFormat)},
                            {"rule", ruleJson(inputs.rule, top / "rule")},
                            {"N", jsonOf(inputs.lastHeap)},
                            {"other_games", otherGamesJson(inputs.otherGames, top / "other_games")},
                            {"pinned", pinnedJson(inputs.pinned, top / "pinned")},
                            {"conjectures", conjecturesJson(inputs.conjectures, top / "conjectures")},
                            {"view", viewJson(study.view, top / "view")},
                            {"export", exportJson(study.figure, top / "export")},
                            {"position", positionJson(inputs.position, top / "position")},
                            {"graph", inputs.graph ? drawingJson(*inputs.graph, top / "graph") : "null"}}) +
           '\n';
}

} // namespace grundyscope
