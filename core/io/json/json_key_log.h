#pragma once

#include "core/base/notice.h"
#include "core/study/unknown_keys.h"

#include <nlohmann/json_fwd.hpp>

#include <map>
#include <set>
#include <string>
#include <vector>

namespace grundyscope {

/// Whether a slip of the hand, or spelling out, could turn `known` into `typed`.
bool resemblesKey(std::string_view typed, std::string_view known);

/// An unknown key, and a known one that may be meant. Each has the path of its object, in lower case.
struct Misspelling {
    std::string path;
    std::string key;
    std::string meantPath;
    std::string meantKey;
};

/// Finds the keys of a JSON file that its reader does not know, by noting those that it asks for.
/// So no second list of keys has to be kept in step with the reader. The JSON must outlive it.
class JsonKeyLog {
public:
    /// `object` is null if the file lacks it, and `member` if the object lacks the key.
    void noteAsked(const std::string& path, const nlohmann::json* object, std::string_view key,
                   const nlohmann::json* member);

    /// The members that nobody asked for, by the path of their object.
    std::map<std::string, UnknownKeys::Members> unread() const;

    /// Throws InputError for the first of them that resembles a key which the file lacks, if that `matters`.
    void refuseMisspelling(bool (*matters)(const Misspelling&)) const;

    /// Names the first few of them, each with the known key that may be meant.
    Notices notices() const;

private:
    struct Object {
        const nlohmann::json* json = nullptr;
        std::set<std::string> askedKeys{};
        std::set<std::string> missingKeys{};
        std::set<const nlohmann::json*> readMembers{};
    };

    /// The likeliest first.
    std::vector<Misspelling> guessesFor(const std::string& path, const std::string& key) const;
    std::string cureFor(const std::string& path, const std::string& key) const;

    std::map<std::string, Object> objects_;
    std::set<std::string> outerPaths_; ///< Of the root and its members.
};

} // namespace grundyscope
