#pragma once

#include "core/games/rule_input.h"

#include <map>
#include <memory>
#include <string>
#include <vector>

namespace grundyscope {

/// What a study file held that this version does not read, kept so that saving loses none of it. Cheap to copy.
class UnknownKeys {
public:
    /// Each key with its value as JSON.
    using Members = std::map<std::string, std::string>;

    struct Contents {
        std::map<std::string, Members> byObject{}; ///< By the object's path: "", "rule.edits", "pinned[0]".
        std::vector<RuleInput> pinned{};           ///< As read, so that keys follow their rule if it moves up.

        bool operator==(const Contents&) const = default;
    };

    UnknownKeys() = default;
    explicit UnknownKeys(Contents contents) : contents_(std::make_shared<const Contents>(std::move(contents))) {}

    const Contents& contents() const
    {
        static const Contents none;
        return contents_ ? *contents_ : none;
    }

    bool operator==(const UnknownKeys& other) const
    {
        return contents_ == other.contents_ || contents() == other.contents();
    }

private:
    std::shared_ptr<const Contents> contents_;
};

} // namespace grundyscope
