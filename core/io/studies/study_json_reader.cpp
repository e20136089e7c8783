#include "core/base/input_error.h"
#include "core/base/limits.h"
#include "core/games/families.h"
#include "core/io/json/json_field.h"
#include "core/io/json/json_key_log.h"
#include "core/io/studies/map_json.h"
#include "core/io/studies/rule_json.h"
#include "core/io/studies/study_json.h"
#include "core/io/studies/study_json_names.h"
#include "core/io/studies/study_upgrade.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <iterator>
#include <unordered_set>

namespace grundyscope {
namespace {

using HeapLimits = std::numeric_limits<Heap>;

std::map<std::string, OtherGame> otherGamesIn(const JsonField& field, const std::string& ownKind)
{
    std::map<std::string, OtherGame> games;
    for (const Family& family : families()) {
        const JsonField game = field[family.kind];
        if (!game) continue;
        if (family.kind == ownKind) game.fail(R"(is the kind of the study's own game, which stands in "rule")");
        games[family.kind].rule = ruleIn(game, family);
        game["N"].readWhole(games[family.kind].lastHeap, 0, limits::lastHeap);
    }
    return games;
}

Conjectures conjecturesIn(const JsonField& field)
{
    Conjectures conjectures;
    const JsonField texts = field["texts"];
    conjectures.texts.resize(texts.size(Conjectures::mostTexts));
    for (std::size_t index = 0; index < texts.size(); ++index) texts.at(index).readFormula(conjectures.texts[index]);
    conjectures.parameters = parametersIn(field["parameters"]);
    return conjectures;
}

ValueRange valueRangeIn(const JsonField& field)
{
    ValueRange range;
    if (!field) return range;
    field.requirePair("[least, most]");
    if (field.at(0)) range.least = field.at(0).whole(-ValueRange::farthest, ValueRange::farthest - 1);
    if (field.at(1))
        range.most = field.at(1).whole(range.least.value_or(-ValueRange::farthest) + 1, ValueRange::farthest);
    return range;
}

View viewIn(const JsonField& field)
{
    View view;
    if (const JsonField range = field["range"]) {
        range.requirePair("[first heap, last heap]");
        const Heap first = range.at(0).whole(0, limits::lastHeap);
        view.range = {first, range.at(1).whole(first, limits::lastHeap)};
    }
    field["color"].readChoice(view.coloring, studyNames::colorings);
    field["peel"].readWhole(view.peels, 0, limits::peels);
    field["log_x"].read(view.logHeaps);
    field["log_y"].read(view.logValues);
    view.valueRange = valueRangeIn(field["value_range"]);
    view.differenceRange = valueRangeIn(field["diff_range"]);
    field["show_diff"].read(view.showsDifference);
    field["show_bounds"].read(view.showsBounds);
    field["mark_changes"].read(view.marksChanges);
    field["stack_pinned"].read(view.stacksPinned);
    field["lines"].read(view.joinsGenerations);
    field["scale_marks"].read(view.showsScale);
    view.map = mapSettingsIn(field["map"]);
    field["tab"].readChoice(view.tab, studyNames::tabs);
    field["keep_diagonal"].read(view.keepsDiagonal);
    return view;
}

ExportSettings exportSettingsIn(const JsonField& field)
{
    // Wider than any figure allows: a size that cannot be drawn is refused at export, and the study still opens.
    constexpr double least = 0.001;
    constexpr int most = 1'000'000;

    ExportSettings figure;
    field["type"].readChoice(figure.format, studyNames::figureFormats);
    field["show_g"].read(figure.showsValues);
    field["show_diff"].read(figure.showsDifference);
    field["unit"].readChoice(figure.unit, studyNames::lengthUnits);
    field["width"].read(figure.width, least, most);
    field["height"].read(figure.height, least, most);
    field["dpi"].readWhole(figure.dpi, 1, most);
    field["font_points"].read(figure.fontPoints, least, most);
    field["show_title"].read(figure.showsTitle);
    field["title"].read(figure.title);
    field["show_legend"].read(figure.showsLegend);
    field["transparent"].read(figure.transparent);
    return figure;
}

HeapSetup heapSetupIn(const JsonField& field)
{
    if (!field.isObject()) return {field.whole(0, HeapLimits::max())};

    HeapSetup heap{field["size"].whole(0, HeapLimits::max())};
    field["last"].readWhole(heap.lastTake, 1, limits::lastHeap);
    if (field["min"] || field["max"]) {
        OwnRule& rule = heap.rule.emplace();
        field["min"].readFormula(rule.min);
        field["max"].readFormula(rule.max);
        field["opening"].readFormula(rule.opening);
    }
    return heap;
}

Position positionIn(const JsonField& field)
{
    Position position;
    if (const JsonField heaps = field["heaps"]) {
        position.heaps.resize(heaps.size(mostHeapsInStudy));
        for (std::size_t index = 0; index < heaps.size(); ++index) position.heaps[index] = heapSetupIn(heaps.at(index));
    }
    field["misere"].read(position.misere);
    field["opponent"].readChoice(position.opponent, studyNames::opponents);
    field["opponent_starts"].read(position.opponentStarts);
    return position;
}

Drawing drawingIn(const JsonField& field)
{
    const JsonField names = field["vertices"];
    const JsonField arcs = field["arcs"];
    const JsonField points = field["points"];
    Drawing graph{.names = std::vector<std::string>(names.size(limits::graphVertices)),
                  .arcs = std::vector<Arc>(arcs.size(limits::graphArcs)),
                  .points = std::vector<Point>(points.size(limits::graphVertices))};

    std::unordered_set<std::string_view> seen;
    for (std::size_t index = 0; index < graph.names.size(); ++index) {
        graph.names[index] = names.at(index).text();
        if (!seen.insert(graph.names[index]).second) names.fail("has " + quote(graph.names[index]) + " twice");
    }

    if (graph.names.empty() && !graph.arcs.empty()) field.fail("has arcs but no vertices");
    for (std::size_t index = 0; index < graph.arcs.size(); ++index) {
        const JsonField arc = arcs.at(index);
        arc.requirePair("[from, to]");
        graph.arcs[index] = {static_cast<Vertex>(arc.at(0).whole(0, std::ssize(graph.names) - 1)),
                             static_cast<Vertex>(arc.at(1).whole(0, std::ssize(graph.names) - 1))};
    }

    constexpr double farthest = 1e12;
    if (!graph.points.empty() && graph.points.size() != graph.names.size())
        points.fail("must have one point for each vertex, or none");
    for (std::size_t index = 0; index < graph.points.size(); ++index) {
        const JsonField point = points.at(index);
        point.requirePair("[x, y]");
        graph.points[index] = {point.at(0).real(-farthest, farthest), point.at(1).real(-farthest, farthest)};
    }
    return graph;
}

std::int64_t formatIn(const JsonField& root)
{
    if (!root.isObject() || !root["format"]) throw InputError(R"(this is not a study: it has no "format": 3)");
    const std::int64_t format = root["format"].whole(1, HeapLimits::max());
    if (format > studyFormat)
        throw InputError(fmt::format("this study has format {}, and this version of Grundyscope reads up to format {}: "
                                     "open it with a newer version",
                                     format, studyFormat));

    // Passing over these as unknown keys would open a different game without a word.
    for (const std::string_view key : {"min", "max", "script", "parameters", "edits", "variant"})
        if (root[key]) root[key].fail(R"(belongs inside "rule": { })");
    return format;
}

/// A rule with none but unknown keys was not meant as plain Nim.
void refuseUnknownRule(const JsonField& rule, const JsonKeyLog& log)
{
    const std::vector<std::string_view> keys = rule.keys();
    if (keys.empty() || log.unread()["rule"].size() < keys.size()) return;
    rule.fail(fmt::format("has no key that states a game, such as max, takes or octal; {} is unknown", quote(keys[0])));
}

/// Whether passing over a misspelt key would open another game than was meant.
bool changesGame(const Misspelling& slip)
{
    const auto isInRule = [](const std::string& path) {
        return path.starts_with("rule") || path.starts_with("pinned[") || path.starts_with("other_games.");
    };
    if (slip.meantPath.empty()) return slip.meantKey == "rule" || (slip.meantKey == "N" && isInRule(slip.path));
    if (slip.meantPath == "position") return slip.meantKey == "misere";
    return isInRule(slip.meantPath) && (slip.meantPath == slip.path || slip.path.empty());
}

} // namespace

Study parseStudy(std::string_view json, Notices* notices)
{
    const std::size_t start = json.find_first_not_of(" \t\r\n");
    if (start == std::string_view::npos) throw InputError("this is not a study: it is empty");
    if (std::string_view("{[/").find(json[start]) == std::string_view::npos)
        throw InputError("this is not a study, which is JSON and starts with {");

    nlohmann::json tree = parseCheckedJson(json);
    if (formatIn(JsonField(tree)) < studyFormat) upgradeStudy(tree);
    JsonKeyLog keys;
    const JsonField root(tree, &keys);
    root["format"]; // Asking makes it a known key.

    // Not one nested initialiser: g++ 12 destroys its members twice if a later one throws.
    Study study;
    study.inputs.rule = ruleIn(root["rule"]);
    study.inputs.otherGames = otherGamesIn(root["other_games"], study.inputs.rule.kind);
    study.inputs.position = positionIn(root["position"]);
    study.inputs.conjectures = conjecturesIn(root["conjectures"]);
    study.view = viewIn(root["view"]);
    study.figure = exportSettingsIn(root["export"]);
    root["N"].readWhole(study.inputs.lastHeap, 0, limits::lastHeap);
    const JsonField pinned = root["pinned"];
    for (std::size_t index = 0; index < pinned.size(limits::pinnedRules); ++index)
        study.inputs.pinned.push_back(ruleIn(pinned.at(index)));
    if (const JsonField graph = root["graph"]) study.inputs.graph = std::make_shared<const Drawing>(drawingIn(graph));

    keys.refuseMisspelling(changesGame);
    refuseUnknownRule(root["rule"], keys);
    if (auto unread = keys.unread(); !unread.empty())
        study.unknownKeys = UnknownKeys({std::move(unread), study.inputs.pinned});
    if (notices != nullptr) std::ranges::move(keys.notices(), std::back_inserter(*notices));
    return study;
}

} // namespace grundyscope
