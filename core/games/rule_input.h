#pragma once

#include "core/formula/formula.h"
#include "core/games/field.h"
#include "core/games/texts.h"
#include "core/games/variant.h"
#include "core/rules/edits.h"

#include <map>
#include <string>

namespace grundyscope {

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

/// "1" for min and "n" for max, which hold no take back.
const std::string& defaultFormula(Bound bound);

/// A rule as the user typed it, right or wrong. Cheap to copy.
struct RuleInput {
    std::string kind = formulaKind;
    Texts texts{}; ///< Of its family's fields, where they are not at their default.
    std::map<char, Parameter> parameters{};
    Edits edits{};
    Variant variant = Variant::Normal;

    const std::string& text(const Field& field) const { return texts.get(field.key, field.defaultText); }
    void setText(const Field& field, std::string text) { texts.set(field.key, std::move(text), field.defaultText); }

    const std::string& formula(Bound bound) const { return texts.get(fieldOf(bound), defaultFormula(bound)); }
    void setFormula(Bound bound, std::string text)
    {
        texts.set(fieldOf(bound), std::move(text), defaultFormula(bound));
    }

    const std::string& script() const;
    void setScript(std::string script) { texts.set(scriptKey, std::move(script), {}); }

    ParameterValues parameterValues() const;
    bool operator==(const RuleInput&) const = default;
};

} // namespace grundyscope
