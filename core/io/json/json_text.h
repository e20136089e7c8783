#pragma once

#include <nlohmann/json.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// Writes JSON. It is put together as text: a tree of values would take ten times the memory for a long table, and
// would print each pair of numbers on four lines. Only the terms of g, which can be 10⁹, are streamed instead.

namespace grundyscope {

using JsonValue = nlohmann::ordered_json;

/// Keys, each with the JSON text of its value.
using JsonMembers = std::vector<std::pair<std::string, std::string>>;

/// A number, a string or a small tree, with no spaces. Bytes that are not UTF-8 are replaced.
std::string jsonOf(const JsonValue& value);

template <class Value> JsonValue valueOrNull(const std::optional<Value>& value)
{
    return value ? JsonValue(*value) : JsonValue();
}

/// An object on one line: {"a": 1, "b": 2}.
std::string jsonInLine(const JsonMembers& members);

/// An object with a line for each member.
std::string jsonInLines(const JsonMembers& members);

/// write(item) for each item, on one line between the two brackets: [1, 2].
template <class Items, class Write>
std::string jsonList(const Items& items, Write write, std::string_view brackets = "[]")
{
    std::string text(1, brackets.front());
    for (const auto& item : items) text.append(text.size() > 1 ? ", " : "").append(write(item));
    return std::move(text) + brackets.back();
}

/// The same, indented and with `perLine` items to a line.
template <class Items, class Write>
std::string jsonBlock(std::string_view brackets, const Items& items, Write write, std::size_t perLine = 1)
{
    if (items.empty()) return std::string(brackets);
    std::string text(1, brackets.front());
    std::size_t count = 0;
    for (const auto& item : items) {
        if (count > 0) text += ',';
        text += count++ % perLine == 0 ? "\n  " : " ";
        for (const char character : write(item)) {
            text += character;
            if (character == '\n') text += "  ";
        }
    }
    return std::move(text) + '\n' + brackets.back();
}

} // namespace grundyscope
