#include "core/games/families.h"

#include "core/base/input_error.h"
#include "core/base/text.h"
#include "core/base/whole_number.h"
#include "core/games/variants/variant_game.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace grundyscope {

const Family& familyOf(const RuleInput& rule)
{
    const auto found = std::ranges::find(families(), rule.kind, &Family::kind);
    if (found == families().end()) throw InputError(quote(rule.kind) + " is no kind of game");
    return *found;
}

std::vector<const Field*> allFields()
{
    std::vector<const Field*> fields;
    std::set<std::string> keys;
    for (const Family& family : families())
        for (const Field& field : family.fields)
            if (keys.insert(field.key).second) fields.push_back(&field);
    return fields;
}

const Family* familyWith(const std::set<std::string>& keys)
{
    const auto found = std::ranges::find_if(families(), [&](const Family& family) {
        return std::ranges::count_if(family.fields, [&](const Field& field) { return keys.contains(field.key); }) ==
               std::ssize(keys);
    });
    return found != families().end() ? &*found : nullptr;
}

const std::string& kindCalledFor(const RuleInput& rule)
{
    const Family& own = familyOf(rule);
    for (const Family& family : families()) {
        if (family.claims == nullptr) continue;
        const auto isShared = [&](const Field& field) {
            return std::ranges::count(family.fields, field.key, &Field::key) > 0;
        };
        const auto isClaimed = [&](const Field& field) { return family.claims(rule.text(field)); };
        if (std::ranges::all_of(own.fields, isShared) && std::ranges::any_of(own.fields, isClaimed)) return family.kind;
    }
    return own.kind;
}

HeapGamePointer makeGame(const GameRequest& request, const Progress& progress)
{
    const Family& family = familyOf(request.input);
    if (request.input.isDoubled && family.kind == movesKind)
        throw InputError("a game of moves has two heaps already: leave out --two-heaps");
    if (request.input.hasTwoHeaps() && request.lastHeap > limits::lastHeapOnBoard)
        throw InputError(fmt::format("on two heaps N can be at most {}, not {}", withCommas(limits::lastHeapOnBoard),
                                     withCommas(request.lastHeap)));
    if (request.lastHeap > family.largestN)
        throw InputError(fmt::format("{} N can be at most {}, not {}; formulas go up to {}", family.limitOpening,
                                     withCommas(family.largestN), withCommas(request.lastHeap),
                                     withCommas(limits::lastHeap)));
    GameRequest inNormalPlay = request;
    if (const HeapGamePointer* normal = request.earlier ? request.earlier->offers().normal : nullptr)
        inNormalPlay.earlier = *normal;
    return withVariant(family.make(inNormalPlay, progress), request.input.variant);
}

bool sameButForEdits(const RuleInput& one, const RuleInput& other)
{
    if (one.kind != other.kind || one.variant != other.variant || one.isDoubled != other.isDoubled) return false;
    return std::ranges::all_of(familyOf(one).fields, [&](const Field& field) {
        return one.text(field) == other.text(field) &&
               (field.lettersIn == nullptr || one.parameterValues() == other.parameterValues());
    });
}

bool sameGame(const RuleInput& one, const RuleInput& other)
{
    return sameButForEdits(one, other) && editsInForce(one) == editsInForce(other);
}

Edits editsInForce(const RuleInput& rule)
{
    const Family& family = familyOf(rule);
    return family.hasTable || family.keepsEdits ? rule.edits : Edits();
}

UsedLetters lettersOf(const Field& field, const std::string& text)
{
    try {
        UsedLetters used;
        if (field.lettersIn != nullptr) used.letters = field.lettersIn(text);
        if (const auto letter = field.letterInDoubt != nullptr ? field.letterInDoubt(text) : std::nullopt)
            used.inDoubt = {*letter};
        return used;
    } catch (const InputError&) {
        return {.isComplete = false}; // The fault is named, with its place, when the game is made.
    }
}

UsedLetters lettersOf(const RuleInput& rule)
{
    UsedLetters used;
    for (const Field& field : familyOf(rule).fields) {
        UsedLetters ofField = lettersOf(field, rule.text(field));
        // A letter that two texts use is plainly a parameter.
        std::erase_if(ofField.inDoubt, [&](char letter) { return used.letters.contains(letter); });
        std::erase_if(used.inDoubt, [&](char letter) { return ofField.letters.contains(letter); });
        used.inDoubt.merge(ofField.inDoubt);
        used.letters.merge(ofField.letters);
        used.isComplete = used.isComplete && ofField.isComplete;
    }
    return used;
}

std::string textInForce(const RuleInput& rule, const Field& field)
{
    const std::string& typed = rule.text(field);
    const bool isImplied = field.impliedBy != nullptr && trimmed(typed, " ").empty();
    return isImplied ? field.impliedBy(rule) : typed;
}

std::string describe(const RuleInput& rule)
{
    const std::vector<Field>& fields = familyOf(rule).fields;
    std::vector<std::string> parts;
    bool hasList = false; // It must not run into what follows it.
    for (const Field& field : fields) {
        const std::string text = textInForce(rule, field);
        if (field.isProgram)
            parts.push_back(field.key);
        else if (field.isMain || text != field.defaultText)
            parts.push_back(field.key + " = " + text);
        hasList = hasList || (field.isList && text.find(',') != std::string::npos);
    }
    if (std::ranges::any_of(fields, [](const Field& field) { return field.lettersIn != nullptr; }))
        for (const auto& [letter, parameter] : rule.parameters)
            parts.push_back(fmt::format("{} = {}", letter, parameter.value));
    if (const Edits edits = editsInForce(rule); !edits.empty()) parts.push_back(counted(std::ssize(edits), "edit"));
    if (rule.isDoubled) parts.emplace_back("two heaps");
    if (rule.variant != Variant::Normal) parts.emplace_back(nameOf(rule.variant));
    return fmt::format("{}", fmt::join(parts, hasList ? "; " : ", "));
}

bool hasTableToShow(const RuleInput& rule)
{
    return familyOf(rule).hasTable || !editsInForce(rule).empty();
}

bool hasBoard(const RuleInput& rule)
{
    return rule.isDoubled || !familyOf(rule).secondCoordinate.empty();
}

} // namespace grundyscope
