#pragma once

#include "core/formula/formula.h"
#include "core/games/field.h"
#include "core/games/variant.h"
#include "core/rules/edits.h"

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

/// A parameter's value and its slider. They are text, so that 0.1 stays exact.
struct Parameter {
    std::string value = "2";
    std::string least = "1";
    std::string most = "20";
    std::string step = "1";

    bool operator==(const Parameter&) const = default;
};

/// The two families whose games have nothing but a min and a max.
constexpr const char* formulaKind = "formula";
constexpr const char* scriptKind = "script";
constexpr const char* scriptKey = "script";
/// The family whose games are on two heaps by themselves.
constexpr const char* movesKind = "moves";

/// "1" for min and "n" for max, which hold no take back.
inline const std::string& defaultFormula(Bound bound)
{
    static const std::string min = "1", max = "n";
    return bound == Bound::Min ? min : max;
}

/// A rule as the user typed it, right or wrong. Cheap to copy.
struct RuleInput {
    std::string kind = formulaKind;
    Texts texts{}; ///< Of its family's fields, where they are not at their default.
    std::map<char, Parameter> parameters{};
    Edits edits{};
    Variant variant = Variant::Normal;
    bool isDoubled = false; ///< The game is two heaps of this rule.

    /// Then g(n) is the bottom row of a board: the value beside an empty heap.
    bool hasTwoHeaps() const { return isDoubled || kind == movesKind; }

    const std::string& text(const Field& field) const { return texts.get(field.key, field.defaultText); }
    void setText(const Field& field, std::string text) { texts.set(field.key, std::move(text), field.defaultText); }

    const std::string& formula(Bound bound) const { return texts.get(fieldOf(bound), defaultFormula(bound)); }
    void setFormula(Bound bound, std::string text)
    {
        texts.set(fieldOf(bound), std::move(text), defaultFormula(bound));
    }

    const std::string& script() const
    {
        static const std::string none;
        return texts.get(scriptKey, none);
    }
    void setScript(std::string script) { texts.set(scriptKey, std::move(script), {}); }

    ParameterValues parameterValues() const
    {
        ParameterValues values;
        for (const auto& [letter, parameter] : parameters) values[letter] = parameter.value;
        return values;
    }
    bool operator==(const RuleInput&) const = default;
};

} // namespace grundyscope
