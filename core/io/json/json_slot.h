#pragma once

#include "core/io/json/json_text.h"
#include "core/study/study.h"

#include <fmt/format.h>

#include <algorithm>
#include <list>
#include <optional>
#include <span>

namespace grundyscope {

/// A JSON value that is being written: an object, unless it is set to something else. It takes the calls with which a
/// JsonField reads, so that one list of keys serves both. An object gets back the unknown keys that stood at its path.
class JsonSlot {
public:
    explicit JsonSlot(const UnknownKeys::Contents& unknown, std::string path = {})
        : unknown_(unknown), path_(std::move(path))
    {}

    /// Members are written in the order of their first mention.
    JsonSlot& operator[](const std::string& key)
    {
        const auto found = std::ranges::find(members_, key, [](const auto& member) { return member.first; });
        if (found != members_.end()) return found->second;
        return members_.emplace_back(key, JsonSlot(unknown_, path_.empty() ? key : path_ + "." + key)).second;
    }

    /// A slot for an element of this list, whose text() the caller puts in place.
    JsonSlot element(std::size_t index) const { return JsonSlot(unknown_, fmt::format("{}[{}]", path_, index)); }

    void set(std::string json) { text_ = std::move(json); }

    void bindFlag(std::optional<bool> flag) { set(jsonOf(valueOrNull(flag))); }
    void bindText(const std::string& text) { set(jsonOf(text)); }
    void bindFormula(const std::string& formula) { bindText(formula); }
    void bindReal(double number, double, double) { set(fmt::to_string(number)); }
    void bindWhole(std::optional<Heap> number, Heap, Heap) { set(jsonOf(valueOrNull(number))); }
    template <class Enum> void bindChoice(Enum choice, std::span<const std::string_view> names)
    {
        set(jsonOf(names[static_cast<std::size_t>(choice)]));
    }
    template <class Enum> void bindChoice(std::optional<Enum> choice, std::span<const std::string_view> names)
    {
        choice ? bindChoice(*choice, names) : set("null");
    }

    JsonMembers members() const
    {
        JsonMembers members;
        for (const auto& [key, slot] : members_) members.emplace_back(key, slot.text());
        if (const auto kept = unknown_.byObject.find(path_); kept != unknown_.byObject.end())
            members.insert(members.end(), kept->second.begin(), kept->second.end());
        return members;
    }

    std::string text() const { return text_.empty() ? jsonInLines(members()) : text_; }

private:
    const UnknownKeys::Contents& unknown_;
    std::string path_;
    std::string text_;
    std::list<std::pair<std::string, JsonSlot>> members_;
};

} // namespace grundyscope
