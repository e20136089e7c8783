#include "core/analysis/map/map_plan.h"

#include "core/analysis/conjecture/line.h"
#include "core/base/whole_number.h"
#include "core/base/word_list.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace grundyscope {
namespace {

MapAxis axisOfLetter(const SweepAxis& axis)
{
    return {std::string(1, axis.letter), {}, &axis};
}

bool canShow(MapKind kind, MapQuantity quantity)
{
    return std::ranges::count(quantitiesOf(kind), quantity) > 0;
}

void requireSuitable(MapKind kind, MapQuantity shown)
{
    if (canShow(kind, shown)) return;
    std::vector<std::string> keys;
    for (const MapQuantity quantity : quantitiesOf(kind)) keys.emplace_back(keyOf(quantity));
    const char* map = kind == MapKind::LetterByLetter  ? "two letters"
                      : kind == MapKind::HeapsByLetter ? "one letter"
                                                       : "a board";
    throw InputError(fmt::format("a map of {} shows {}; {} needs {} swept", map, wordList(keys, "or"), keyOf(shown),
                                 canShow(MapKind::LetterByLetter, shown) ? "two letters" : "one letter"));
}

/// Moving the slider of a swept letter, or changing the range of any, must leave the rules as they are.
SweptRules withoutSliders(SweptRules rules)
{
    for (auto& [letter, parameter] : rules.rule.parameters) parameter = {.value = parameter.value};
    rules.rule = rules.sweep.ruleAt(rules.rule, 0);
    return rules;
}

} // namespace

MapAxis MapPlan::x() const
{
    return kind() == MapKind::LetterByLetter ? axisOfLetter(rules.sweep.axes[0])
                                             : MapAxis{rules.rule.hasTwoHeaps() ? "x" : "n", {0, rules.lastHeap}};
}

MapAxis MapPlan::y() const
{
    if (kind() != MapKind::Board) return axisOfLetter(rules.sweep.axes.back());
    return rules.rule.hasTwoHeaps() ? MapAxis{"y", {0, rules.lastHeap}}
                                    : MapAxis{familyOf(rules.rule).secondCoordinate, {1, rules.lastHeap}};
}

std::size_t MapPlan::ruleOf(Heap column, Heap row) const
{
    const std::vector<SweepAxis>& axes = rules.sweep.axes;
    return axes.empty() ? 0 : axes.size() == 1 ? row : column * axes[1].size() + row;
}

std::span<const MapQuantity> quantitiesOf(MapKind kind)
{
    using enum MapQuantity;
    static constexpr std::array ofHeaps{Value, Relative, Zeros, Generation};
    static constexpr std::array ofBoard{Value, Zeros};
    static constexpr std::array ofRules{Period, Start, Largest, Losing, Scale};
    if (kind == MapKind::HeapsByLetter) return ofHeaps;
    if (kind == MapKind::Board) return ofBoard;
    return ofRules;
}

MapPlan planMap(SweptRules rules, std::optional<MapQuantity> shown)
{
    const MapKind kind = static_cast<MapKind>(rules.sweep.axes.size());
    if (kind == MapKind::Board && !hasBoard(rules.rule))
        throw InputError("a map needs one or two parameters to sweep, as in --max 'xor(n,k)' --set k=1..256, "
                         "or a game with last, or two heaps");
    if (kind != MapKind::Board && rules.rule.hasTwoHeaps())
        throw InputError(
            "the map of two heaps is the board of one rule: give each letter one value; test can sweep them");
    if (kind == MapKind::Board && rules.lastHeap == 0 && !rules.rule.hasTwoHeaps())
        throw InputError(
            fmt::format("the map is empty: {} goes from 1 to N, and N is 0", familyOf(rules.rule).secondCoordinate));
    constexpr auto most = static_cast<Heap>(mostMapCellsASide);
    if (kind != MapKind::LetterByLetter && rules.lastHeap >= most)
        throw InputError(fmt::format("a map has at most {} cells a side, so N can be at most {}, not {}",
                                     withCommas(most), withCommas(most - 1), withCommas(rules.lastHeap)));
    if (shown) requireSuitable(kind, *shown);

    return {withoutSliders(std::move(rules)), shown.value_or(quantitiesOf(kind).front())};
}

bool canMapConjecture(const SweptRules& rules)
{
    return !rules.sweep.axes.empty() || rules.rule.hasTwoHeaps();
}

MapPlan planMapOfConjecture(SweptRules rules, SweptConjecture conjecture)
{
    if (!canMapConjecture(rules))
        throw InputError("a map of a conjecture needs one or two parameters to sweep, as in --set k=1..20");
    MapPlan plan = planMap(std::move(rules));
    plan.shown = MapQuantity::Holds;
    plan.tested = std::move(conjecture);
    return plan;
}

std::optional<std::string> lineTestedByMap(const Study& study)
{
    if (!study.view.map.testedLine) return std::nullopt;
    const auto line = static_cast<std::size_t>(*study.view.map.testedLine - 1);
    if (std::ranges::count(conditionsAmongLines(study.inputs), line) == 0) return std::nullopt;
    return study.inputs.conjectures.texts[line];
}

std::string rangeOf(const Parameter& slider)
{
    const bool isWhole = slider.step == "1" && slider.least.find_first_of("./") == std::string::npos &&
                         slider.most.find_first_of("./") == std::string::npos;
    return fmt::format("{}..{}{}", slider.least, slider.most, isWhole ? "" : ":" + slider.step);
}

std::vector<SweptLetter> sweptLettersOf(const Study& study)
{
    const RuleInput& rule = study.inputs.rule;
    if (rule.hasTwoHeaps() && study.view.map.form == MapForm::Picture) return {};
    UsedLetters used = lettersOf(rule);
    if (const auto line = lineTestedByMap(study)) used.letters.merge(formOfLine(*line).letters);
    const std::vector<SweptLetter>& saved = study.view.map.swept;
    const auto isUsed = [&](const SweptLetter& swept) {
        return !used.isComplete || used.letters.contains(swept.letter);
    };
    if (!saved.empty() && std::ranges::all_of(saved, isUsed)) return saved;
    if (hasBoard(rule) && !rule.hasTwoHeaps()) return {};

    std::vector<SweptLetter> letters;
    for (const auto& [letter, slider] : rule.parameters)
        if (letters.size() < 2 && isUsed({letter})) letters.push_back({letter, rangeOf(slider)});
    return letters;
}

SweptRules sweptRulesOf(const Study& study)
{
    SweptRules rules{study.inputs.rule, parseSweep(sweptLettersOf(study), mostMapCellsASide)};

    // A map starts by itself, and must not take hours because the study's N is huge.
    constexpr Heap mostForEachCell = 10'000;
    const Heap most = rules.sweep.axes.size() == 2 ? mostForEachCell : static_cast<Heap>(mostMapCellsASide) - 1;
    rules.lastHeap = study.view.map.lastHeap.value_or(std::min(study.inputs.lastHeap, most));
    if (rules.rule.hasTwoHeaps()) rules.lastHeap = study.inputs.lastHeap;
    return withoutSliders(std::move(rules));
}

MapPlan planMapOf(const Study& study, SweptRules rules)
{
    if (const auto line = lineTestedByMap(study); line && canMapConjecture(rules))
        return planMapOfConjecture(std::move(rules), sweptConjectureOf(*line, study.inputs));
    MapPlan plan = planMap(std::move(rules));
    if (const auto shown = study.view.map.shown; shown && canShow(plan.kind(), *shown)) plan.shown = *shown;
    return plan;
}

MapPlan planMapOf(const Study& study)
{
    return planMapOf(study, sweptRulesOf(study));
}

Study studyWithMap(Study study, const MapPlan& plan)
{
    MapSettings& settings = study.view.map;
    study.view.tab = Tab::Map;
    settings.swept = plan.rules.sweep.letters();
    if (plan.rules.rule.hasTwoHeaps()) settings.form = MapForm::Picture;
    if (plan.shown == MapQuantity::Holds) {
        std::vector<std::string>& lines = study.inputs.conjectures.texts;
        const auto line = static_cast<std::size_t>(std::ranges::find(lines, plan.tested.text) - lines.begin());
        if (line == Conjectures::mostTexts) throw InputError("the study has no room for one more line");
        if (line == lines.size()) lines.push_back(plan.tested.text);
        settings.testedLine = static_cast<int>(line) + 1;
    } else {
        settings.shown = plan.shown;
        settings.testedLine.reset();
    }
    settings.lastHeap.reset();
    if (planMapOf(study).rules.lastHeap != plan.rules.lastHeap) settings.lastHeap = plan.rules.lastHeap;
    return study;
}

} // namespace grundyscope
