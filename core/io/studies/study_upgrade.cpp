#include "core/io/studies/study_upgrade.h"

#include "core/base/text.h"
#include "core/formula/last_take.h"
#include "core/games/families.h"
#include "core/io/json/json_field.h"
#include "core/io/json/json_key_log.h"
#include "core/io/studies/respelling.h"
#include "core/io/studies/rule_json.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace grundyscope {
namespace {

using Json = nlohmann::json;

/// With no opening, formats 1 and 2 meant this one.
constexpr const char* earlierOpening = "n-1";

/// In any letter case, as the reader finds it. Null if it is missing, or `object` is null or no object.
Json* memberOf(Json* object, std::string_view key)
{
    if (object == nullptr || !object->is_object()) return nullptr;
    if (const auto exact = object->find(key); exact != object->end()) return &*exact;
    for (auto member = object->begin(); member != object->end(); ++member)
        if (lowerCase(member.key()) == lowerCase(key)) return &*member;
    return nullptr;
}

void removeMember(Json* object, std::string_view key)
{
    const Json* found = memberOf(object, key);
    if (found == nullptr) return;
    auto member = object->begin();
    while (&*member != found) ++member;
    object->erase(member);
}

void setMember(Json& object, const std::string& key, Json value)
{
    Json* found = memberOf(&object, key);
    (found != nullptr ? *found : object[key]) = std::move(value);
}

void respellText(Json* text)
{
    if (text != nullptr && text->is_string()) *text = respeltFormula(text->get<std::string>());
}

bool flagIn(const JsonField& field)
{
    bool isSet = false;
    field.read(isSet);
    return isSet;
}

bool isChoice(const JsonField& field, std::string_view name, bool isDefault = false)
{
    return field ? lowerCase(field.text()) == name : isDefault;
}

void upgradeView(Json& view, const JsonField& old)
{
    if (flagIn(old["ramp"]) && isChoice(old["color"], "generation", true)) setMember(view, "color", "ramp");
    if (flagIn(old["rare"]) && isChoice(old["color"], "none")) setMember(view, "color", "rare");
    for (const char* axis : {"log_x", "log_y"})
        if (!old[axis]) setMember(view, axis, flagIn(old["log"]));
    // Format 1 never folded that pane away by itself, so there it was a request.
    if (!old["keep_diagonal"]) setMember(view, "keep_diagonal", flagIn(old["show_diff"]));
    if (flagIn(old["map"]["in_view"]) && !old["tab"]) setMember(view, "tab", "map");
    for (const char* key : {"ramp", "rare", "log"}) removeMember(&view, key);
    removeMember(memberOf(&view, "map"), "in_view");
}

void upgradeExport(Json& figure, const JsonField& old)
{
    if (flagIn(old["show_mm"]) && isChoice(old["unit"], "cm")) {
        setMember(figure, "unit", "mm");
        for (const char* side : {"width", "height"})
            if (old[side]) setMember(figure, side, std::round(old[side].real(0, 1e6) * 1e7) / 1e6);
    }
    removeMember(&figure, "show_mm");
}

/// Returns the texts that it held for other games, by key.
Json upgradeRule(Json& rule, const JsonField& old)
{
    const Family& family = familyIn(old);
    Json others = Json::object();
    for (const Field* field : allFields()) {
        if (field->lettersIn != nullptr) respellText(memberOf(&rule, field->key));
        if (std::ranges::count(family.fields, field->key, &Field::key) > 0) continue;
        const std::string defaultText = field->key == "opening" ? earlierOpening : field->defaultText;
        std::string text = defaultText;
        old[field->key].readFormula(text);
        removeMember(&rule, field->key);
        if (text != defaultText) others[field->key] = text;
    }
    if (Json* parameters = memberOf(&rule, "parameters"); parameters != nullptr && parameters->is_object())
        for (Json& parameter : *parameters)
            respellText(parameter.is_object() ? memberOf(&parameter, "value") : &parameter);
    if (!others.empty()) setMember(rule, "kind", family.kind);
    if (family.kind != "last") return others;

    // A misspelt opening is left for the reader to refuse.
    const auto isOpening = [](std::string_view key) { return resemblesKey(key, "opening"); };
    if (memberOf(&rule, "opening") == nullptr && std::ranges::any_of(old.keys(), isOpening)) return others;
    std::string opening = earlierOpening;
    old["opening"].readFormula(opening);
    const bool isNowSet = opening.starts_with('{') && opening.find(',') == std::string::npos;
    setMember(rule, "opening", isNowSet ? "1.." + opening : opening);
    return others;
}

Json otherGamesOf(const Json& texts, Json& study)
{
    const auto hasLast = [&](const char* key) { return namesLastTake(texts.value(key, "")); };
    const bool isLastTake = hasLast("min") || hasLast("max") || hasLast("takes");
    Json games = Json::object();
    for (const auto& [key, text] : texts.items()) {
        const Family* family = isLastTake ? familyWith({key, "opening"}) : nullptr;
        Json& game = games[(family != nullptr ? family : familyWith({key}))->kind];
        game[key] = text;
        if (const Json* parameters = memberOf(memberOf(&study, "rule"), "parameters")) game["parameters"] = *parameters;
        if (const Json* lastHeap = memberOf(&study, "N")) game["N"] = *lastHeap;
    }
    if (games.contains("last") && !games["last"].contains("opening")) games["last"]["opening"] = earlierOpening;
    return games;
}

void upgradeRules(Json& study, const JsonField& old)
{
    Json others = Json::object();
    if (old["rule"].isObject()) others = upgradeRule(*memberOf(&study, "rule"), old["rule"]);

    const JsonField pinned = old["pinned"];
    for (std::size_t index = 0; index < pinned.size(); ++index) {
        if (!pinned.at(index).isObject()) continue;
        Json& rule = memberOf(&study, "pinned")->at(index);
        const Json unused = upgradeRule(rule, pinned.at(index));
        // Most are copies of the study's own. The rest has no effect, and is kept as any unknown key is.
        for (const auto& [key, text] : unused.items()) {
            const Json* own = others.contains(key) ? &others[key] : memberOf(memberOf(&study, "rule"), key);
            if (own == nullptr || *own != text) rule["unused"][key] = text;
        }
    }
    if (!others.empty()) setMember(study, "other_games", otherGamesOf(others, study));
}

void upgradeHeap(Json& heap)
{
    for (const char* bound : {"min", "max"}) {
        respellText(memberOf(&heap, bound));
        const Json* text = memberOf(&heap, bound);
        if (text != nullptr && text->is_string() && namesLastTake(text->get<std::string>()))
            setMember(heap, "opening", earlierOpening);
    }
}

} // namespace

void upgradeStudy(Json& study)
{
    const JsonField old(study);
    upgradeRules(study, old);
    if (old["view"].isObject()) upgradeView(*memberOf(&study, "view"), old["view"]);
    if (old["export"].isObject()) upgradeExport(*memberOf(&study, "export"), old["export"]);
    if (Json* heaps = memberOf(memberOf(&study, "position"), "heaps"); heaps != nullptr && heaps->is_array())
        std::ranges::for_each(heaps->get_ref<Json::array_t&>(), upgradeHeap);

    // A chain in a conjecture was meant as one, and now gets its true verdict.
    if (Json* texts = memberOf(memberOf(&study, "conjectures"), "texts"); texts != nullptr && texts->is_array())
        for (Json& text : *texts)
            if (text.is_string()) text = withProductsSpeltOut(text.get<std::string>());
}

} // namespace grundyscope
