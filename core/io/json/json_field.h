#pragma once

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace grundyscope {

class JsonKeyLog;

/// Parses JSON, with or without comments. Throws InputError for a fault of syntax (with line and column),
/// a key that stands twice in one object, nesting past the limit, or more values than fit in memory.
nlohmann::json parseCheckedJson(std::string_view text);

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
    std::string text() const;

    // These leave the target as it is if the field is missing.
    void read(bool& flag) const;
    void read(std::string& target) const;
    void readFormula(std::string& formula) const; ///< Text, or a number that JSON holds exactly.
    void read(double& number, double least, double most) const;
    template <class Whole> void readWhole(Whole& number, std::int64_t least, std::int64_t most) const
    {
        if (*this) number = static_cast<Whole>(whole(least, most));
    }
    template <class Enum> void readChoice(Enum& choice, std::span<const std::string_view> names) const
    {
        if (*this) choice = static_cast<Enum>(indexAmong(names));
    }

    /// Throws "`path` `complaint`".
    [[noreturn]] void fail(std::string_view complaint) const;

private:
    JsonField(const nlohmann::json* value, const JsonField* parent, std::string_view key, std::size_t index)
        : value_(value), log_(parent->log_), parent_(parent), key_(key), index_(index)
    {}

    std::string path() const;
    std::size_t indexAmong(std::span<const std::string_view> names) const;
    [[noreturn]] void expected(std::string_view kind) const;

    const nlohmann::json* value_;
    JsonKeyLog* log_;
    const JsonField* parent_ = nullptr;
    std::string_view key_; ///< Empty for an element of a list.
    std::size_t index_ = 0;
};

} // namespace grundyscope
