#include "core/study/switching_games.h"

#include "core/games/families.h"

#include <algorithm>

namespace grundyscope {
namespace {

/// If N stands at its game's limit, the N that was cut to that: as the next game last had it, or else as another had.
Heap lastHeapBeforeCut(const Inputs& inputs, const Family& next)
{
    const Family& family = familyOf(inputs.rule);
    if (inputs.lastHeap != family.largestN || family.dependsOnN) return inputs.lastHeap;
    std::optional<Heap> least;
    for (const auto& [kind, game] : inputs.otherGames) {
        if (game.lastHeap <= inputs.lastHeap) continue;
        if (kind == next.kind) return game.lastHeap;
        least = std::min(game.lastHeap, least.value_or(game.lastHeap));
    }
    return least.value_or(inputs.lastHeap);
}

} // namespace

void keepOtherGames(const Inputs& before, Inputs& after)
{
    if (before.rule.kind == after.rule.kind) return;
    OtherGame& left = after.otherGames[before.rule.kind];
    left = {before.rule, before.lastHeap};
    left.rule.isDoubled = false;
    left.rule.edits = {}; // Both stay with the study, whatever its game.
    after.otherGames.erase(after.rule.kind);

    const RuleInput mixed = after.rule;
    after.rule.texts = {};
    for (const Field& field : familyOf(mixed).fields) after.rule.setText(field, mixed.text(field));
}

Inputs switchedTo(const Family& family, Inputs inputs)
{
    RuleInput& rule = inputs.rule;
    inputs.lastHeap = lastHeapBeforeCut(inputs, family);
    rule.kind = family.kind;
    rule.isDoubled = false;
    if (const auto kept = inputs.otherGames.find(family.kind); kept != inputs.otherGames.end()) {
        rule.texts = kept->second.rule.texts;
        for (const auto& [letter, parameter] : kept->second.rule.parameters) rule.parameters[letter] = parameter;
        rule.variant = kept->second.rule.variant;
    } else {
        if (!family.hasTable) rule.variant = Variant::Normal;
        if (!family.example.empty() || kindCalledFor(rule) != family.kind)
            for (const Field& field : family.fields)
                rule.setText(field,
                             family.example.contains(field.key) ? family.example.at(field.key) : field.defaultText);
    }
    if (!family.dependsOnN) inputs.lastHeap = std::min(inputs.lastHeap, family.largestN);

    const UsedLetters used = lettersOf(rule);
    for (const char letter : used.letters)
        if (!used.inDoubt.contains(letter)) rule.parameters.try_emplace(letter);
    if (used.isComplete &&
        std::ranges::any_of(family.fields, [](const Field& field) { return field.lettersIn != nullptr; }))
        std::erase_if(rule.parameters, [&](const auto& entry) { return !used.letters.contains(entry.first); });
    return inputs;
}

Inputs doubled(Inputs inputs)
{
    inputs.rule.isDoubled = inputs.rule.kind != movesKind;
    inputs.lastHeap = std::min(inputs.lastHeap, limits::lastHeapOnBoard);
    return inputs;
}

bool canReturnTo(const std::string& kind, const RuleInput& rule)
{
    const Family& family = familyOf(rule);
    if (family.claims == nullptr) return false;
    const RuleInput former{.kind = kind};
    const std::vector<Field>& fieldsThere = familyOf(former).fields;
    return std::ranges::all_of(family.fields, [&](const Field& field) {
        const std::string& text = rule.text(field);
        return !family.claims(text) &&
               (text == field.defaultText || std::ranges::count(fieldsThere, field.key, &Field::key) > 0);
    });
}

} // namespace grundyscope
