#include "core/io/studies/study_json.h"

#include "core/base/input_error.h"
#include "core/base/text.h"
#include "core/base/whole_number.h"
#include "core/io/json/misspelling.h"
#include "core/io/studies/study_keys.h"
#include "core/io/studies/study_upgrade.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace grundyscope {
namespace {

std::int64_t formatIn(const JsonField& root)
{
    if (!root.isObject() || !root["format"]) throw InputError(R"(this is not a study: it has no "format": 3)");
    const std::int64_t format = root["format"].whole(1, std::numeric_limits<Heap>::max());
    if (format > studyFormat)
        throw InputError(fmt::format("this study has format {}, and this version of Grundyscope reads up to format {}: "
                                     "open it with a newer version",
                                     format, studyFormat));

    // Passing over these as unknown keys would open a different game without a word.
    for (const std::string_view key : {"min", "max", "script", "parameters", "edits", "variant", "moves", "two_heaps"})
        if (root[key]) root[key].fail(R"(belongs inside "rule": { })");
    return format;
}

struct KeyPlace {
    std::string path; ///< Of its object, in lower case.
    std::string key;
};

struct UnknownKey : KeyPlace {
    std::string value;
    std::vector<KeyPlace> guesses; ///< The known keys that may be meant, the likeliest first.
};

/// `outerPaths` are those of the root and its members. The keys of some other parameter, heap or pinned rule are no
/// cure.
std::vector<KeyPlace> guessesFor(const KeyPlace& typed, const JsonKeyLog& log,
                                 const std::vector<std::string>& outerPaths)
{
    std::multimap<std::size_t, KeyPlace> byCost;
    const auto consider = [&](const std::string& path) {
        const bool isHere = path == typed.path;
        for (const auto& [known, member] : log.at(path).members)
            if (const auto slips = slipsBetween(typed.key, known); slips && (isHere || *slips <= 1))
                byCost.emplace(2 * *slips + (isHere ? 0 : 3), KeyPlace{path, known});
    };
    consider(typed.path);
    for (const std::string& outer : outerPaths)
        if (outer != typed.path) consider(outer);

    std::vector<KeyPlace> guesses;
    for (auto& [cost, guess] : byCost) guesses.push_back(std::move(guess));
    return guesses;
}

/// The members that the reader has not asked for.
std::vector<UnknownKey> unknownKeysIn(const JsonKeyLog& log)
{
    std::vector<std::string> outerPaths;
    for (const auto& [path, object] : log)
        if (path.find_first_of(".[") == std::string::npos) outerPaths.push_back(path);

    std::vector<UnknownKey> unknown;
    for (const auto& [path, object] : log) {
        if (object.json == nullptr) continue;
        for (auto member = object.json->begin(); member != object.json->end(); ++member) {
            if (std::ranges::any_of(object.members, [&](const auto& asked) { return asked.second == &*member; }))
                continue;
            const KeyPlace place{path, member.key()};
            unknown.push_back({place, member->dump(), guessesFor(place, log, outerPaths)});
        }
    }
    return unknown;
}

std::string objectInWords(const std::string& path)
{
    return path.empty() ? "at the top level" : "in " + quote(path);
}

std::string questionAbout(const KeyPlace& typed, const KeyPlace& meant)
{
    return fmt::format("did you mean {}{}?", quote(meant.key),
                       meant.path == typed.path ? "" : " " + objectInWords(meant.path));
}

/// Whether passing over a misspelt key would open another game than was meant.
bool changesGame(const KeyPlace& typed, const KeyPlace& meant)
{
    const auto isInRule = [](const std::string& path) {
        return path.starts_with("rule") || path.starts_with("pinned[") || path.starts_with("other_games.");
    };
    if (meant.path.empty()) return meant.key == "rule" || (meant.key == "N" && isInRule(typed.path));
    if (meant.path == "position") return meant.key == "misere";
    return isInRule(meant.path) && (meant.path == typed.path || typed.path.empty());
}

void refuseAnotherGame(const std::vector<UnknownKey>& unknown, const JsonKeyLog& log, const JsonField& rule)
{
    for (const UnknownKey& typed : unknown)
        for (const KeyPlace& meant : typed.guesses)
            if (log.at(meant.path).members.at(meant.key) == nullptr && changesGame(typed, meant))
                throw InputError(fmt::format("there is no key {} {}: {}", quote(typed.key), objectInWords(typed.path),
                                             questionAbout(typed, meant)));

    // A rule with none but unknown keys was not meant as plain Nim.
    const std::vector<std::string_view> keys = rule.keys();
    if (!keys.empty() && std::ranges::count(unknown, "rule", &UnknownKey::path) == std::ssize(keys))
        rule.fail(
            fmt::format("has no key that states a game, such as max, takes or octal; {} is unknown", quote(keys[0])));
}

std::string cureFor(const UnknownKey& typed, const JsonKeyLog& log)
{
    if (typed.guesses.empty()) {
        std::vector<std::string_view> known;
        for (const auto& [key, member] : log.at(typed.path).members) known.emplace_back(key);
        return fmt::format("; the keys there are {}", fmt::join(known, ", "));
    }
    const KeyPlace& meant = typed.guesses.front();
    if (meant.path == typed.path && lowerCase(meant.key) == lowerCase(typed.key))
        return ", since it stands there twice, in different letter case; delete one";
    return "; " + questionAbout(typed, meant);
}

/// Names the first few, each with the known key that may be meant.
void addNotices(std::span<const UnknownKey> unknown, const JsonKeyLog& log, Notices& notices)
{
    constexpr std::ptrdiff_t mostNamed = 10;
    for (const UnknownKey& typed : unknown.first(std::min(std::ssize(unknown), mostNamed)))
        notices.push_back({fmt::format("the key {} {} has no effect{}", quote(typed.key), objectInWords(typed.path),
                                       cureFor(typed, log))});
    if (std::ssize(unknown) > mostNamed)
        notices.push_back({"the same goes for " + counted(std::ssize(unknown) - mostNamed, "more key")});
}

} // namespace

Study parseStudy(std::string_view json, Notices* notices)
{
    if (trimmedStart(json).empty()) throw InputError("this is not a study: it is empty");
    if (trimmedStart(json).find_first_of("{[/") != 0)
        throw InputError("this is not a study, which is JSON and starts with {");

    nlohmann::json tree = parseCheckedJson(json);
    if (formatIn(JsonField(tree)) < studyFormat) upgradeStudy(tree);
    JsonKeyLog log;
    const JsonField root(tree, &log);
    Study study = studyIn(root);

    const std::vector<UnknownKey> unknown = unknownKeysIn(log);
    refuseAnotherGame(unknown, log, root["rule"]);
    UnknownKeys::Contents kept{.pinned = study.inputs.pinned};
    for (const UnknownKey& each : unknown) kept.byObject[each.path][each.key] = each.value;
    if (!unknown.empty()) study.unknownKeys = UnknownKeys(std::move(kept));
    if (notices != nullptr) addNotices(unknown, log, *notices);
    return study;
}

} // namespace grundyscope
