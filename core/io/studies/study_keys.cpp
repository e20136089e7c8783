#include "core/io/studies/study_keys.h"

#include "core/base/input_error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/games/families.h"
#include "core/games/parameter_letter.h"
#include "core/io/json/json_slot.h"
#include "core/io/studies/study_json.h"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

// A bind function reads a part of a study from a JsonField, or writes it to a JsonSlot. Most do both with one list of
// keys. A part that is read otherwise than it is written has one function for each, side by side.

namespace grundyscope {
namespace {

using HeapLimits = std::numeric_limits<Heap>;

template <class Items, class Write> std::string jsonRows(const Items& items, Write write)
{
    constexpr std::size_t perLine = 8;
    return jsonBlock("[]", items, write, perLine);
}

std::string jsonPair(auto first, auto second)
{
    return fmt::format("[{}, {}]", first, second);
}

void bindParameter(auto&& json, Parameter& parameter)
{
    json["value"].bindFormula(parameter.value);
    json["least"].bindFormula(parameter.least);
    json["most"].bindFormula(parameter.most);
    json["step"].bindFormula(parameter.step);
}

void bindParameters(const JsonField& json, std::map<char, Parameter>& parameters)
{
    for (const std::string_view key : json.keys()) {
        const char letter = key.size() == 1 ? lowerCase(key)[0] : ' ';
        if (!isParameterLetter(letter))
            json.fail(fmt::format("has {}, but a parameter is one letter other than n, i and e", quote(key)));
        Parameter parameter;
        json[key].isObject() ? bindParameter(json[key], parameter) : json[key].bindFormula(parameter.value);
        if (!parameters.emplace(letter, parameter).second) json.fail(fmt::format("has {} twice", letter));
    }
}

void bindParameters(JsonSlot& json, std::map<char, Parameter>& parameters)
{
    for (auto& [letter, parameter] : parameters) bindParameter(json[std::string(1, letter)], parameter);
}

void bindEdits(const JsonField& list, Edits& edits, Bound bound)
{
    std::vector<CellChange> cells(list.size());
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const JsonField pair = list.at(index);
        pair.requirePair("[heap, value]");
        cells[index] = {bound, pair.at(0).whole(0, limits::lastHeap),
                        pair.at(1).whole(HeapLimits::min(), HeapLimits::max())};
    }

    std::ranges::sort(cells, {}, &CellChange::heap);
    const auto clash = std::ranges::adjacent_find(cells, [](const CellChange& one, const CellChange& next) {
        return one.heap == next.heap && one.value != next.value;
    });
    if (clash != cells.end()) list.fail(fmt::format("gives heap {} two different values", clash->heap));
    edits = edits.with(std::move(cells));
}

void bindEdits(JsonSlot& list, const Edits& edits, Bound bound)
{
    list.set(jsonRows(edits.of(bound), [](const Edit& edit) { return jsonPair(edit.heap, edit.value); }));
}

void bindTexts(auto&& json, RuleInput& rule)
{
    for (const Field& field : familyOf(rule).fields) {
        std::string text = rule.text(field);
        field.isProgram ? json[field.key].bindText(text) : json[field.key].bindFormula(text);
        rule.setText(field, std::move(text));
    }
}

/// A rule but for its kind, which must be set, and its edits.
void bindGame(auto&& json, RuleInput& rule)
{
    bindTexts(json, rule);
    json["variant"].bindChoice(rule.variant, variantKeys);
    bindParameters(json["parameters"], rule.parameters);
}

/// Passing over these as unknown keys would open another game than was meant.
void refuseKeysOfOtherGames(const JsonField& field, const Family& family)
{
    for (const std::string_view typed : field.keys()) {
        const std::string key = lowerCase(typed);
        if (key == "misere" || key == "misère" || key == "pass")
            field[typed].fail(
                fmt::format(R"(is no key of a rule: write "variant": "{}")", key == "pass" ? key : "misere"));
        if (familyWith({key}) != nullptr && std::ranges::count(family.fields, key, &Field::key) == 0)
            field[typed].fail(fmt::format("belongs to another kind of game than {}: leave it out, or change \"kind\"",
                                          quote(family.kind)));
    }
}

void bindKind(const JsonField& json, RuleInput& rule)
{
    rule.kind = familyIn(json).kind;
    refuseKeysOfOtherGames(json, familyOf(rule));
}

void bindKind(JsonSlot& json, const RuleInput& rule)
{
    json["kind"].bindText(rule.kind);
}

void bindRule(auto&& json, RuleInput& rule)
{
    bindKind(json, rule);
    bindGame(json, rule);
    json["two_heaps"].bindFlag(rule.isDoubled);
    for (const Bound bound : {Bound::Min, Bound::Max}) bindEdits(json["edits"][fieldOf(bound)], rule.edits, bound);
}

void bindOtherGame(auto&& json, OtherGame& game)
{
    bindGame(json, game.rule);
    json["N"].bindWhole(game.lastHeap, 0, limits::lastHeap);
}

void bindOtherGames(const JsonField& json, Inputs& inputs)
{
    for (const Family& family : families()) {
        const JsonField game = json[family.kind];
        if (!game) continue;
        if (family.kind == inputs.rule.kind)
            game.fail(R"(is the kind of the study's own game, which stands in "rule")");
        refuseKeysOfOtherGames(game, family);
        bindOtherGame(game, inputs.otherGames[family.kind] = {.rule = {.kind = family.kind}});
    }
}

void bindOtherGames(JsonSlot& json, Inputs& inputs)
{
    for (auto& [kind, game] : inputs.otherGames) bindOtherGame(json[kind], game);
}

void bindPinned(const JsonField& list, Study& study)
{
    for (std::size_t index = 0; index < list.size(limits::pinnedRules); ++index)
        bindRule(list.at(index), study.inputs.pinned.emplace_back());
}

void bindPinned(JsonSlot& list, const Study& study)
{
    const std::vector<RuleInput>& asRead = study.unknownKeys.contents().pinned;
    std::vector<bool> isWritten(asRead.size() + 1);
    list.set(jsonBlock("[]", study.inputs.pinned, [&](RuleInput rule) {
        std::size_t index = 0; // Where it stood; past the end for a rule that was pinned since.
        while (index < asRead.size() && (isWritten[index] || asRead[index] != rule)) ++index;
        isWritten[index] = true;
        JsonSlot json = list.element(index);
        bindRule(json, rule);
        return json.text();
    }));
}

void bindConjectures(const JsonField& list, std::vector<std::string>& texts)
{
    for (std::size_t index = 0; index < list.size(Conjectures::mostTexts); ++index)
        list.at(index).bindFormula(texts.emplace_back());
}

void bindConjectures(JsonSlot& list, const std::vector<std::string>& texts)
{
    list.set(jsonBlock("[]", texts, jsonOf));
}

/// Of heaps or of cells, as `unit` says.
void bindRange(const JsonField& json, std::optional<HeapRange>& range, std::string_view unit)
{
    if (!json) return;
    json.requirePair(fmt::format("[first {0}, last {0}]", unit));
    const Heap first = json.at(0).whole(0, limits::lastHeap);
    range = {first, json.at(1).whole(first, limits::lastHeap)};
}

void bindRange(JsonSlot& json, const std::optional<HeapRange>& range, std::string_view)
{
    json.set(range ? jsonPair(range->first, range->last) : "null");
}

void bindValueRange(const JsonField& json, ValueRange& range)
{
    if (!json) return;
    json.requirePair("[least, most]");
    json.at(0).bindWhole(range.least, -ValueRange::farthest, ValueRange::farthest - 1);
    json.at(1).bindWhole(range.most, range.least.value_or(-ValueRange::farthest) + 1, ValueRange::farthest);
}

void bindValueRange(JsonSlot& json, const ValueRange& range)
{
    json.set(range == ValueRange() ? "null"
                                   : jsonList(std::array{valueOrNull(range.least), valueOrNull(range.most)}, jsonOf));
}

void bindSweep(const JsonField& list, std::vector<SweptLetter>& swept)
{
    for (std::size_t index = 0; index < list.size(2); ++index) {
        const JsonField entry = list.at(index);
        entry.requirePair(R"(["k", "1..20"])");
        const std::string letter = entry.at(0).text();
        if (letter.size() != 1 || !isParameterLetter(letter[0])) entry.at(0).fail("must be the letter of a parameter");
        swept.push_back({letter[0], entry.at(1).text()});
    }
}

void bindSweep(JsonSlot& list, const std::vector<SweptLetter>& swept)
{
    list.set(jsonList(swept, [](const SweptLetter& each) {
        return jsonPair(jsonOf(std::string(1, each.letter)), jsonOf(each.values));
    }));
}

void bindMap(auto&& json, MapSettings& map)
{
    bindSweep(json["sweep"], map.swept);
    json["form"].bindChoice(map.form, mapFormKeys);
    json["show"].bindChoice(map.shown, mapQuantityKeys);
    json["test"].bindWhole(map.testedLine, 1, Conjectures::mostTexts);
    json["log"].bindFlag(map.logarithmic);
    json["N"].bindWhole(map.lastHeap, 0, limits::lastHeap);

    constexpr HeapRange all{0, limits::lastHeap};
    auto columns = map.zoom ? std::optional(map.zoom->columns) : std::nullopt;
    auto rows = map.zoom ? std::optional(map.zoom->rows) : std::nullopt;
    bindRange(json["columns"], columns, "cell");
    bindRange(json["rows"], rows, "cell");
    if (columns || rows) map.zoom = {columns.value_or(all), rows.value_or(all)};
}

void bindView(auto&& json, View& view)
{
    bindRange(json["range"], view.range, "heap");
    json["color"].bindChoice(view.coloring, coloringKeys);
    json["peel"].bindWhole(view.peels, 0, limits::peels);
    json["log_x"].bindFlag(view.logHeaps);
    json["log_y"].bindFlag(view.logValues);
    bindValueRange(json["value_range"], view.valueRange);
    bindValueRange(json["diff_range"], view.differenceRange);
    json["show_diff"].bindFlag(view.showsDifference);
    json["show_bounds"].bindFlag(view.showsBounds);
    json["mark_changes"].bindFlag(view.marksChanges);
    json["stack_pinned"].bindFlag(view.stacksPinned);
    json["keep_diagonal"].bindFlag(view.keepsDiagonal);
    json["lines"].bindFlag(view.joinsGenerations);
    json["scale_marks"].bindFlag(view.showsScale);
    json["label_zeros"].bindFlag(view.labelsLosingHeaps);
    json["show_lane"].bindFlag(view.showsLane);
    json["shadows"].bindFlag(view.showsShadows);
    json["alone"].bindWhole(view.aloneLine, 1, Conjectures::mostTexts);
    json["tab"].bindChoice(view.tab, tabKeys);
    bindMap(json["map"], view.map);
}

void bindExport(auto&& json, ExportSettings& figure)
{
    // Wider than any figure allows: a size that cannot be drawn is refused at export, and the study still opens.
    constexpr double least = 0.001;
    constexpr int most = 1'000'000;

    json["type"].bindChoice(figure.format, figureFormatKeys);
    json["show_g"].bindFlag(figure.showsValues);
    json["show_diff"].bindFlag(figure.showsDifference);
    json["unit"].bindChoice(figure.unit, lengthUnitKeys);
    json["width"].bindReal(figure.width, least, most);
    json["height"].bindReal(figure.height, least, most);
    json["dpi"].bindWhole(figure.dpi, 1, most);
    json["font_points"].bindReal(figure.fontPoints, least, most);
    json["show_title"].bindFlag(figure.showsTitle);
    json["title"].bindText(figure.title);
    json["show_legend"].bindFlag(figure.showsLegend);
    json["transparent"].bindFlag(figure.transparent);
}

HeapSetup heapSetupIn(const JsonField& field)
{
    if (!field.isObject()) return {field.whole(0, HeapLimits::max())};

    HeapSetup heap{field["size"].whole(0, HeapLimits::max())};
    field["last"].bindWhole(heap.state, 1, limits::lastHeap);
    if (field["min"] || field["max"]) {
        OwnRule& rule = heap.rule.emplace();
        field["min"].bindFormula(rule.min);
        field["max"].bindFormula(rule.max);
        field["opening"].bindFormula(rule.opening);
    }
    return heap;
}

void bindHeaps(const JsonField& list, std::vector<HeapSetup>& heaps)
{
    if (list) heaps.clear();
    for (std::size_t index = 0; index < list.size(mostHeapsInStudy); ++index)
        heaps.push_back(heapSetupIn(list.at(index)));
}

void bindHeaps(JsonSlot& list, const std::vector<HeapSetup>& heaps)
{
    std::size_t index = 0;
    list.set(jsonRows(heaps, [&](const HeapSetup& heap) {
        JsonSlot json = list.element(index++);
        json["size"].set(jsonOf(heap.size));
        if (heap.rule) json["min"].bindText(heap.rule->min);
        if (heap.rule) json["max"].bindText(heap.rule->max);
        if (heap.rule && !heap.rule->opening.empty()) json["opening"].bindText(heap.rule->opening);
        if (heap.state > 0) json["last"].set(jsonOf(heap.state));
        return json.members().size() == 1 ? jsonOf(heap.size) : jsonInLine(json.members());
    }));
}

void bindPosition(auto&& json, Position& position)
{
    constexpr std::array<std::string_view, 3> opponentKeys{"person", "easy", "perfect"};
    bindHeaps(json["heaps"], position.heaps);
    json["misere"].bindFlag(position.misere);
    json["serial"].bindFlag(position.serial);
    json["opponent"].bindChoice(position.opponent, opponentKeys);
    json["opponent_starts"].bindFlag(position.opponentStarts);
}

void bindGraph(const JsonField& field, std::shared_ptr<const Drawing>& drawing)
{
    if (!field) return;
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
    drawing = std::make_shared<const Drawing>(std::move(graph));
}

void bindGraph(JsonSlot& json, const std::shared_ptr<const Drawing>& graph)
{
    if (!graph) return json.set("null");
    json["vertices"].set(jsonRows(graph->names, jsonOf));
    json["arcs"].set(jsonRows(graph->arcs, [](Arc arc) { return jsonPair(arc.from, arc.to); }));
    json["points"].set(jsonRows(graph->points, [](Point point) { return jsonPair(point.x, point.y); }));
}

void bindStudy(auto&& json, Study& study)
{
    int format = studyFormat;
    Inputs& inputs = study.inputs;
    json["format"].bindWhole(format, 1, studyFormat);
    bindRule(json["rule"], inputs.rule);
    json["N"].bindWhole(inputs.lastHeap, 0, limits::lastHeap);
    bindOtherGames(json["other_games"], inputs);
    bindPinned(json["pinned"], study);
    bindConjectures(json["conjectures"]["texts"], inputs.conjectures.texts);
    bindParameters(json["conjectures"]["parameters"], inputs.conjectures.parameters);
    bindView(json["view"], study.view);
    bindExport(json["export"], study.figure);
    bindPosition(json["position"], inputs.position);
    bindGraph(json["graph"], inputs.graph);
}

} // namespace

const Family& familyIn(const JsonField& rule)
{
    std::vector<std::string_view> kinds;
    for (const Family& family : families()) kinds.emplace_back(family.kind);
    if (rule["kind"]) return families()[rule["kind"].indexAmong(kinds)];

    std::set<std::string> typed;
    for (const Field* field : allFields())
        if (const JsonField text = rule[field->key]; text && !(field->isProgram && text.text().empty()))
            typed.insert(field->key);
    RuleInput texts{.kind = (familyWith(typed) != nullptr ? *familyWith(typed) : families().front()).kind};
    bindTexts(rule, texts);
    texts.kind = kindCalledFor(texts);
    return familyOf(texts);
}

MapSettings mapSettingsIn(const JsonField& json)
{
    MapSettings map;
    bindMap(json, map);
    return map;
}

Study studyIn(const JsonField& root)
{
    Study study;
    bindStudy(root, study);
    return study;
}

std::string writeStudy(const Study& study)
{
    JsonSlot root(study.unknownKeys.contents());
    Study bound = study; // The functions that also read need one that they may change.
    bindStudy(root, bound);
    return root.text() + '\n';
}

} // namespace grundyscope
