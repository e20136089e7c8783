#include "core/formats/study_json.h"
#include "core/formats/study_json_names.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <span>

// Put together as text: a tree of JSON values would take ten times the memory for a long table,
// and would print each pair of numbers on four lines.

namespace grundyscope {
namespace {

using JsonMembers = std::vector<std::pair<std::string, std::string>>;

std::string jsonOf(const nlohmann::json& value)
{
    return value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

template <class Enum> std::string jsonOfChoice(Enum value, std::span<const std::string_view> names)
{
    return jsonOf(names[static_cast<std::size_t>(value)]);
}

/// write(item) for each item, indented between the two brackets, `perLine` of them to a line.
template <class Items, class Write>
std::string jsonBlock(std::string_view brackets, const Items& items, Write write, std::size_t perLine = 1)
{
    if (items.empty()) return std::string(brackets);
    std::string text(1, brackets.front());
    std::size_t count = 0;
    for (const auto& item : items) {
        if (count > 0) text += ',';
        text += count++ % perLine == 0 ? "\n  " : " ";
        for (const char character : write(item)) {
            text += character;
            if (character == '\n') text += "  ";
        }
    }
    return std::move(text) + '\n' + brackets.back();
}

template <class Items, class Write> std::string jsonRows(const Items& items, Write write)
{
    constexpr std::size_t perLine = 8;
    return jsonBlock("[]", items, write, perLine);
}

std::string jsonObject(const JsonMembers& members)
{
    return jsonBlock("{}", members, [](const auto& member) { return jsonOf(member.first) + ": " + member.second; });
}

std::string jsonPair(auto first, auto second)
{
    return fmt::format("[{}, {}]", first, second);
}

std::string ruleJson(const RuleInput& rule)
{
    JsonMembers parameters;
    for (const auto& [letter, parameter] : rule.parameters)
        parameters.emplace_back(std::string(1, letter), jsonObject({{"value", jsonOf(parameter.value)},
                                                                    {"least", jsonOf(parameter.least)},
                                                                    {"most", jsonOf(parameter.most)},
                                                                    {"step", jsonOf(parameter.step)}}));
    const auto editsOf = [&](Bound bound) {
        return jsonRows(rule.edits.of(bound), [](const Edit& edit) { return jsonPair(edit.heap, edit.value); });
    };
    return jsonObject({{"kind", jsonOfChoice(rule.kind, studyNames::ruleKinds)},
                       {"min", jsonOf(rule.min)},
                       {"max", jsonOf(rule.max)},
                       {"script", jsonOf(rule.script)},
                       {"parameters", jsonObject(parameters)},
                       {"edits", jsonObject({{"min", editsOf(Bound::Min)}, {"max", editsOf(Bound::Max)}})}});
}

std::string viewJson(const View& view)
{
    return jsonObject({{"range", view.range ? jsonPair(view.range->first, view.range->last) : "null"},
                       {"color", jsonOfChoice(view.coloring, studyNames::colorings)},
                       {"peel", jsonOf(view.peels)},
                       {"log", jsonOf(view.logarithmic)},
                       {"show_diff", jsonOf(view.showsDifference)},
                       {"show_bounds", jsonOf(view.showsBounds)},
                       {"mark_changes", jsonOf(view.marksChanges)},
                       {"stack_pinned", jsonOf(view.stacksPinned)}});
}

std::string exportJson(const ExportSettings& figure)
{
    return jsonObject({{"type", jsonOfChoice(figure.format, studyNames::figureFormats)},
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

std::string heapSetupJson(const HeapSetup& heap)
{
    if (!heap.rule) return jsonOf(heap.size);
    return fmt::format(R"({{"size": {}, "min": {}, "max": {}}})", heap.size, jsonOf(heap.rule->min),
                       jsonOf(heap.rule->max));
}

std::string positionJson(const Position& position)
{
    return jsonObject({{"heaps", jsonRows(position.heaps, heapSetupJson)},
                       {"misere", jsonOf(position.misere)},
                       {"opponent", jsonOfChoice(position.opponent, studyNames::opponents)},
                       {"opponent_starts", jsonOf(position.opponentStarts)}});
}

std::string drawingJson(const Drawing& graph)
{
    return jsonObject({{"vertices", jsonRows(graph.names, [](const std::string& name) { return jsonOf(name); })},
                       {"arcs", jsonRows(graph.arcs, [](Arc arc) { return jsonPair(arc.from, arc.to); })},
                       {"points", jsonRows(graph.points, [](Point point) { return jsonPair(point.x, point.y); })}});
}

} // namespace

std::string writeStudy(const Study& study)
{
    const Inputs& inputs = study.inputs;
    return jsonObject({{"format", jsonOf(studyFormat)},
                       {"rule", ruleJson(inputs.rule)},
                       {"N", jsonOf(inputs.lastHeap)},
                       {"pinned", jsonBlock("[]", inputs.pinned, ruleJson)},
                       {"view", viewJson(study.view)},
                       {"export", exportJson(study.figure)},
                       {"position", positionJson(inputs.position)},
                       {"graph", inputs.graph ? drawingJson(*inputs.graph) : "null"}}) +
           '\n';
}

} // namespace grundyscope
