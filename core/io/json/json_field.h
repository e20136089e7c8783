#pragma once

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace grundyscope {

/// The keys that a reader has asked one object for. So no second list of the known keys has to be kept in step.
struct AskedObject {
    const nlohmann::json* json = nullptr;                   ///< Null if the file lacks it.
    std::map<std::string, const nlohmann::json*> members{}; ///< Null for a key that the object lacks.
};

/// By the object's path, in lower case. The JSON must outlive it.
using JsonKeyLog = std::map<std::string, AskedObject>;

/// Parses JSON, with or without comments. Throws InputError for a fault of syntax (with line and column),
/// a key that stands twice in one object, nesting past the limit, or more values than fit in memory.
nlohmann::json parseCheckedJson(std::string_view text);

/// The key as the object spells it, in any letter case; or else as it is.
std::string keyAsSpelt(const nlohmann::json& object, std::string_view key);

/// In any letter case. Null if it is missing, or `object` is null or no object. `Json` is const or not.
template <class Json> Json* memberOf(Json* object, std::string_view key)
{
    if (object == nullptr || !object->is_object()) return nullptr;
    const auto member = object->find(keyAsSpelt(*object, key));
    return member == object->end() ? nullptr : &*member;
}

/// A JSON value, or the lack of one, that knows its path. Reading it as the wrong type or out of range throws
/// an InputError that names the path. It refers to its parent, so it must not outlive it.
class JsonField {
public:
    /// Any `log` learns of each key that is asked for, here and below.
    explicit JsonField(const nlohmann::json& root, JsonKeyLog* log = nullptr) : value_(&root), log_(log) {}

    /// False for a missing key, and for null.
    explicit operator bool() const;
    bool isObject() const;

    /// A member, in any letter case. Missing if this field is.
    JsonField operator[](std::string_view key) const;
    std::vector<std::string_view> keys() const;

    /// The length of a list, or 0 if it is missing.
    std::size_t size(std::size_t most = std::numeric_limits<std::size_t>::max()) const;
    JsonField at(std::size_t index) const;
    void requirePair(std::string_view shape) const;

    /// Takes 3, 3.0, 3e0 and "3".
    std::int64_t whole(std::int64_t least, std::int64_t most) const;
    double real(double least, double most) const;
    bool truth() const;
    std::string text() const;
    std::size_t indexAmong(std::span<const std::string_view> names) const;

    // These set the target, or leave it as it is if the field is missing. JsonSlot writes with the same calls.
    template <class Flag> void bindFlag(Flag& flag) const
    {
        if (*this) flag = truth();
    }
    void bindText(std::string& target) const;
    void bindFormula(std::string& formula) const; ///< Text, or a number that JSON holds exactly.
    void bindReal(double& number, double least, double most) const;
    template <class Whole> void bindWhole(Whole& number, std::int64_t least, std::int64_t most) const
    {
        if (*this) number = static_cast<Whole>(whole(least, most));
    }
    template <class Enum> void bindChoice(Enum& choice, std::span<const std::string_view> names) const
    {
        if (*this) choice = static_cast<Enum>(indexAmong(names));
    }
    template <class Enum> void bindChoice(std::optional<Enum>& choice, std::span<const std::string_view> names) const
    {
        if (*this) bindChoice(choice.emplace(), names);
    }

    /// Throws "`path` `complaint`".
    [[noreturn]] void fail(std::string_view complaint) const;

private:
    JsonField(const nlohmann::json* value, const JsonField* parent, std::string_view key, std::size_t index)
        : value_(value), log_(parent->log_), parent_(parent), key_(key), index_(index)
    {}

    std::string path() const;
    [[noreturn]] void expected(std::string_view kind) const;

    const nlohmann::json* value_;
    JsonKeyLog* log_;
    const JsonField* parent_ = nullptr;
    std::string_view key_; ///< Empty for an element of a list.
    std::size_t index_ = 0;
};

} // namespace grundyscope
