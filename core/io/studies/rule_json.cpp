#include "core/io/studies/rule_json.h"

#include "core/base/text.h"
#include "core/games/families.h"
#include "core/games/parameter_letter.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <limits>

namespace grundyscope {
namespace {

Parameter parameterIn(const JsonField& field)
{
    Parameter parameter;
    if (!field.isObject()) {
        field.readFormula(parameter.value);
        return parameter;
    }
    field["value"].readFormula(parameter.value);
    field["least"].readFormula(parameter.least);
    field["most"].readFormula(parameter.most);
    field["step"].readFormula(parameter.step);
    return parameter;
}

std::vector<CellChange> editsIn(const JsonField& list, Bound bound)
{
    std::vector<CellChange> cells(list.size());
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const JsonField pair = list.at(index);
        pair.requirePair("[heap, value]");
        cells[index] = {bound, pair.at(0).whole(0, limits::lastHeap),
                        pair.at(1).whole(std::numeric_limits<Heap>::min(), std::numeric_limits<Heap>::max())};
    }

    std::ranges::sort(cells, {}, &CellChange::heap);
    const auto clash = std::ranges::adjacent_find(cells, [](const CellChange& one, const CellChange& next) {
        return one.heap == next.heap && one.value != next.value;
    });
    if (clash != cells.end()) list.fail(fmt::format("gives heap {} two different values", clash->heap));
    return cells;
}

void readTexts(const JsonField& field, const Family& family, RuleInput& rule)
{
    for (const Field& each : family.fields) {
        std::string text = each.defaultText;
        each.isProgram ? field[each.key].read(text) : field[each.key].readFormula(text);
        rule.setText(each, std::move(text));
    }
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

} // namespace

std::map<char, Parameter> parametersIn(const JsonField& field)
{
    std::map<char, Parameter> parameters;
    for (const std::string_view key : field.keys()) {
        const char letter = key.size() == 1 ? static_cast<char>(std::tolower(static_cast<unsigned char>(key[0]))) : ' ';
        if (!isParameterLetter(letter))
            field.fail(fmt::format("has {}, but a parameter is one letter other than n, i and e", quote(key)));
        if (!parameters.emplace(letter, parameterIn(field[key])).second)
            field.fail(fmt::format("has {} twice", letter));
    }
    return parameters;
}

const Family& familyIn(const JsonField& rule)
{
    if (rule["kind"]) {
        std::vector<std::string_view> kinds;
        for (const Family& family : families()) kinds.emplace_back(family.kind);
        std::size_t kind = 0;
        rule["kind"].readChoice(kind, kinds);
        return families()[kind];
    }

    std::set<std::string> typed;
    for (const Field* field : allFields())
        if (const JsonField text = rule[field->key]; text && !(field->isProgram && text.text().empty()))
            typed.insert(field->key);
    const Family& fitting = familyWith(typed) != nullptr ? *familyWith(typed) : families().front();
    RuleInput texts{.kind = fitting.kind};
    readTexts(rule, fitting, texts);
    texts.kind = kindCalledFor(texts);
    return familyOf(texts);
}

RuleInput ruleIn(const JsonField& rule, const Family& family)
{
    refuseKeysOfOtherGames(rule, family);
    RuleInput input{.kind = family.kind};
    readTexts(rule, family, input);
    rule["variant"].readChoice(input.variant, variantKeys);
    input.parameters = parametersIn(rule["parameters"]);
    return input;
}

RuleInput ruleIn(const JsonField& rule)
{
    RuleInput input = ruleIn(rule, familyIn(rule));
    input.edits =
        Edits().with(editsIn(rule["edits"]["min"], Bound::Min)).with(editsIn(rule["edits"]["max"], Bound::Max));
    return input;
}

} // namespace grundyscope
