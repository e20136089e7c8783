#include "core/io/studies/study_upgrade.h"

#include "core/base/text.h"
#include "core/formula/defined_name.h"
#include "core/formula/last_take.h"
#include "core/formula/syntax/token_reader.h"
#include "core/games/families.h"
#include "core/io/json/misspelling.h"
#include "core/io/studies/study_keys.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <utility>

namespace grundyscope {
namespace {

using Json = nlohmann::json;

/// With no opening, formats 1 and 2 meant this one.
constexpr const char* earlierOpening = "n-1";

using formulas::Token;

/// What to put before each character.
using Insertions = std::map<std::size_t, std::string>;

template <class Find> std::string withInsertions(const std::string& text, Find find)
{
    const formulas::Expression source{text};
    Insertions insertions;
    try {
        find(formulas::tokenize(source), insertions);
    } catch (const InputError&) {
        return text; // It is wrong, and stays as it was typed.
    }
    std::string respelt;
    std::size_t copied = 0;
    for (const auto& [place, inserted] : insertions)
        respelt += source.textOf({std::exchange(copied, place), place}) + inserted;
    return insertions.empty() ? text : respelt + source.textOf({copied, text.size()});
}

void findProducts(const std::vector<Token>& tokens, Insertions& insertions)
{
    for (std::size_t at = 0; at + 3 < tokens.size(); ++at) {
        const bool isCall = (tokens[at].spelling == "pi" || tokens[at].spelling == "phi") &&
                            tokens[at + 1].spelling == "(" && tokens[at + 2].kind == Token::Kind::Name &&
                            tokens[at + 2].spelling.size() == 1 && tokens[at + 3].spelling == ")";
        const bool wasRefused = at > 0 && (tokens[at - 1].spelling.starts_with('/') || tokens[at - 1].isRemainder());
        const bool isBase = at > 0 && tokens[at - 1].spelling == "_";
        if (isCall && !wasRefused && !isBase) insertions[tokens[at].span.end] = "*";
    }
}

/// In a line, a(n+1) was also a product, where it now names a term of the file.
void findProductsOfLine(const std::vector<Token>& tokens, Insertions& insertions)
{
    findProducts(tokens, insertions);
    for (std::size_t at = 0; at + 1 < tokens.size(); ++at)
        if (tokens[at].spelling == "a" && tokens[at + 1].spelling == "(") insertions[tokens[at].span.end] = "*";
}

/// Comparisons in a row, with no looser operator between them.
struct ComparisonRow {
    std::size_t begin = 0;
    std::vector<std::size_t> signs{};
};

/// As in C: < and its kin bind first, and then == and != from the left.
void bracketRow(const std::vector<Token>& tokens, ComparisonRow row, std::size_t end, Insertions& insertions)
{
    const auto isEquality = [&](std::size_t sign) { return sign == end || tokens[sign].isEquality(); };
    if (row.signs.size() < 2 || std::ranges::none_of(row.signs, isEquality)) return;
    const auto bracket = [&](std::size_t first, std::size_t past) {
        insertions[tokens[first].span.begin] += '(';
        insertions[tokens[past - 1].span.end].insert(0, ")");
    };
    row.signs.push_back(end);
    std::size_t side = row.begin;
    bool sideCompares = false;
    for (const std::size_t sign : row.signs) {
        if (!isEquality(sign)) {
            sideCompares = true;
            continue;
        }
        if (std::exchange(sideCompares, false)) bracket(side, sign);
        if (side != row.begin && sign != end) bracket(row.begin, sign);
        side = sign + 1;
    }
}

bool endsRow(const Token& token, const Token& next)
{
    constexpr auto looser = std::to_array<std::string_view>({"?", ":", ",", ";", "&&", "||", "=", "for", "except"});
    return token.kind == Token::Kind::End || formulas::closesBracket(token) ||
           std::ranges::count(looser, token.spelling) > 0 ||
           (token.spelling == "." && !next.spelling.starts_with("bit_"));
}

void findRowsOfComparisons(const std::vector<Token>& tokens, Insertions& insertions)
{
    std::vector<ComparisonRow> open(1);
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const Token& token = tokens[at];
        if (formulas::bracketOpenedBy(token) != nullptr) {
            open.push_back({at + 1});
        } else if (endsRow(token, tokens[std::min(at + 1, tokens.size() - 1)])) {
            bracketRow(tokens, std::exchange(open.back(), {at + 1}), at, insertions);
            if (formulas::closesBracket(token) && open.size() > 1) open.pop_back();
        } else if (token.isEquality() || token.isOrder()) {
            open.back().signs.push_back(at);
        }
    }
}

void removeMember(Json* object, std::string_view key)
{
    if (memberOf(object, key) != nullptr) object->erase(keyAsSpelt(*object, key));
}

void setMember(Json& object, std::string_view key, Json value)
{
    object[keyAsSpelt(object, key)] = std::move(value);
}

void respellText(Json* text)
{
    if (text != nullptr && text->is_string()) *text = respeltFormula(text->get<std::string>());
}

bool flagIn(const JsonField& field)
{
    return field && field.truth();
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
        old[field->key].bindFormula(text);
        removeMember(&rule, field->key);
        if (text != defaultText) others[field->key] = text;
    }
    if (Json* parameters = memberOf(&rule, "parameters"); parameters != nullptr && parameters->is_object())
        for (Json& parameter : *parameters)
            respellText(parameter.is_object() ? memberOf(&parameter, "value") : &parameter);
    if (!others.empty()) setMember(rule, "kind", family.kind);
    if (family.kind != "last") return others;

    // A misspelt opening is left for the reader to refuse.
    const auto isOpening = [](std::string_view key) { return slipsBetween(key, "opening").has_value(); };
    if (memberOf(&rule, "opening") == nullptr && std::ranges::any_of(old.keys(), isOpening)) return others;
    std::string opening = earlierOpening;
    old["opening"].bindFormula(opening);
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

std::string respeltFormula(const std::string& text)
{
    return withInsertions(withInsertions(text, findProducts), findRowsOfComparisons);
}

void upgradeStudy(Json& study)
{
    const JsonField old(study);
    upgradeRules(study, old);
    if (old["view"].isObject()) upgradeView(*memberOf(&study, "view"), old["view"]);
    if (old["export"].isObject()) upgradeExport(*memberOf(&study, "export"), old["export"]);
    if (Json* heaps = memberOf(memberOf(&study, "position"), "heaps"); heaps != nullptr && heaps->is_array())
        std::ranges::for_each(heaps->get_ref<Json::array_t&>(), upgradeHeap);

    // A chain in a conjecture was meant as one, and now gets its true verdict. A leading a(n) = only named a curve,
    // where it now compares.
    if (Json* texts = memberOf(memberOf(&study, "conjectures"), "texts"); texts != nullptr && texts->is_array())
        for (Json& text : *texts)
            if (const auto* line = text.get_ptr<const std::string*>())
                text = withInsertions(std::string(afterDefinedName(*line).value_or(*line)), findProductsOfLine);
}

} // namespace grundyscope
