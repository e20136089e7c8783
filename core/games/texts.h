#pragma once

#include <initializer_list>
#include <map>
#include <memory>
#include <string>
#include <utility>

namespace grundyscope {

/// Texts by key. Copies share them, as a script can be long and every undo step holds one.
class Texts {
public:
    using ByKey = std::map<std::string, std::string>;

    Texts() = default;
    Texts(std::initializer_list<ByKey::value_type> texts) : byKey_(std::make_shared<const ByKey>(texts)) {}

    /// `defaultText` if the key has no text.
    const std::string& get(const std::string& key, const std::string& defaultText) const
    {
        const auto found = all().find(key);
        return found != all().end() ? found->second : defaultText;
    }

    /// The default is not stored, so that texts that say the same compare equal.
    void set(const std::string& key, std::string text, const std::string& defaultText)
    {
        ByKey changed = all();
        if (text == defaultText)
            changed.erase(key);
        else
            changed[key] = std::move(text);
        byKey_ = std::make_shared<const ByKey>(std::move(changed));
    }

    bool operator==(const Texts& other) const { return byKey_ == other.byKey_ || all() == other.all(); }

private:
    const ByKey& all() const
    {
        static const ByKey none;
        return byKey_ ? *byKey_ : none;
    }

    std::shared_ptr<const ByKey> byKey_;
};

} // namespace grundyscope
