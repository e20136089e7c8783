#include "core/io/json/json_key_log.h"

#include "core/base/edit_distance.h"
#include "core/base/text.h"
#include "core/base/whole_number.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <optional>

namespace grundyscope {
namespace {

/// How many slips of the hand turn `known` into `typed`, if they are few enough for a misspelling.
std::optional<std::size_t> slipsBetween(const std::string& typed, const std::string& known)
{
    constexpr std::size_t longestKey = 40;
    if (typed == known) return 0;
    if (typed.size() > longestKey || known.size() == 1) return std::nullopt;
    const bool isSpeltOut =
        std::min(typed.size(), known.size()) >= 3 && (typed.starts_with(known) || known.starts_with(typed));
    const std::size_t slips = std::ranges::is_permutation(typed, known) ? 1 : editDistance(typed, known);
    if (slips <= (known.size() > 5 ? 2U : 1U)) return slips;
    return isSpeltOut ? std::optional<std::size_t>(3) : std::nullopt;
}

std::string objectInWords(const std::string& path)
{
    return path.empty() ? "at the top level" : "in " + quote(path);
}

std::string questionAbout(const Misspelling& slip)
{
    return fmt::format("did you mean {}{}?", quote(slip.meantKey),
                       slip.meantPath == slip.path ? "" : " " + objectInWords(slip.meantPath));
}

} // namespace

bool resemblesKey(std::string_view typed, std::string_view known)
{
    return slipsBetween(lowerCase(typed), lowerCase(known)).has_value();
}

void JsonKeyLog::noteAsked(const std::string& path, const nlohmann::json* object, std::string_view key,
                           const nlohmann::json* member)
{
    Object& noted = objects_[lowerCase(path)];
    if (path.find_first_of(".[") == std::string::npos) outerPaths_.insert(lowerCase(path));
    noted.json = object;
    noted.askedKeys.emplace(key);
    if (member == nullptr) noted.missingKeys.emplace(key);
    noted.readMembers.insert(member);
}

std::map<std::string, UnknownKeys::Members> JsonKeyLog::unread() const
{
    std::map<std::string, UnknownKeys::Members> members;
    for (const auto& [path, object] : objects_) {
        if (object.json == nullptr) continue;
        for (auto member = object.json->begin(); member != object.json->end(); ++member)
            if (!object.readMembers.contains(&*member)) members[path][member.key()] = member->dump();
    }
    return members;
}

void JsonKeyLog::refuseMisspelling(bool (*matters)(const Misspelling&)) const
{
    for (const auto& [path, members] : unread())
        for (const auto& [key, value] : members)
            for (const Misspelling& slip : guessesFor(path, key))
                if (objects_.at(slip.meantPath).missingKeys.contains(slip.meantKey) && matters(slip))
                    throw InputError(
                        fmt::format("there is no key {} {}: {}", quote(key), objectInWords(path), questionAbout(slip)));
}

Notices JsonKeyLog::notices() const
{
    constexpr std::size_t mostNamed = 10;
    Notices notices;
    std::int64_t others = 0;
    for (const auto& [path, members] : unread()) {
        for (const auto& [key, value] : members) {
            if (notices.size() == mostNamed)
                ++others;
            else
                notices.push_back({fmt::format("the key {} {} has no effect{}", quote(key), objectInWords(path),
                                               cureFor(path, key))});
        }
    }
    if (others > 0) notices.push_back({fmt::format("the same goes for {}", counted(others, "more key"))});
    return notices;
}

std::vector<Misspelling> JsonKeyLog::guessesFor(const std::string& path, const std::string& key) const
{
    const std::string typed = lowerCase(key);
    std::multimap<std::size_t, Misspelling> byCost;
    const auto consider = [&](const std::string& knownPath) {
        const auto object = objects_.find(knownPath);
        if (object == objects_.end()) return;
        const bool isHere = knownPath == path;
        for (const std::string& known : object->second.askedKeys)
            if (const auto slips = slipsBetween(typed, lowerCase(known)); slips && (isHere || *slips <= 1))
                byCost.emplace(2 * *slips + (isHere ? 0 : 3), Misspelling{path, key, knownPath, known});
    };
    // The keys of some other parameter, heap or pinned rule are no cure.
    consider(path);
    for (const std::string& outer : outerPaths_)
        if (outer != path) consider(outer);

    std::vector<Misspelling> guesses;
    for (auto& [cost, guess] : byCost) guesses.push_back(std::move(guess));
    return guesses;
}

std::string JsonKeyLog::cureFor(const std::string& path, const std::string& key) const
{
    const std::vector<Misspelling> guesses = guessesFor(path, key);
    if (guesses.empty()) return fmt::format("; the keys there are {}", fmt::join(objects_.at(path).askedKeys, ", "));
    if (guesses[0].meantPath == path && lowerCase(guesses[0].meantKey) == lowerCase(key))
        return ", since it stands there twice, in different letter case; delete one";
    return "; " + questionAbout(guesses[0]);
}

} // namespace grundyscope
