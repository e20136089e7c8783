#include "core/display/view/first_slider.h"

#include "core/base/input_error.h"
#include "core/formula/syntax/parser.h"

#include <algorithm>
#include <array>
#include <string_view>
#include <vector>

namespace grundyscope {
namespace {

Parameter sliderOfShare()
{
    return {.value = "0.5", .least = "0", .most = "1", .step = "0.01"};
}

/// What a piece of a formula grows in step with.
struct GrowsWith {
    bool heap = false;
    bool letter = false;
    bool both = false; ///< As a*n and n^a do.
};

GrowsWith growthOfPhrase(const formulas::Phrase& phrase, char letter, const std::vector<GrowsWith>& earlier)
{
    using Kind = formulas::Phrase::Kind;
    if (phrase.parts.empty())
        return {phrase.kind == Kind::Heap, phrase.kind == Kind::Letter && phrase.name == std::string(1, letter)};

    const std::string_view name = phrase.function != nullptr ? phrase.function->name : std::string_view(phrase.name);
    const GrowsWith first = earlier[phrase.parts.front()], last = earlier[phrase.parts.back()];
    if (name == "/" || name == "//") return first;
    if (name == "^" || name == "pow") return {.both = first.heap && last.letter};

    constexpr std::array<std::string_view, 9> keepSize{"*", "+", "-", "floor", "ceil", "round", "trunc", "min", "max"};
    if (std::ranges::count(keepSize, name) == 0) return {};
    const bool multiplies = name == "*" && ((first.heap && last.letter) || (first.letter && last.heap));
    return {first.heap || last.heap, name == "*" && (first.letter || last.letter),
            multiplies || first.both || last.both};
}

bool scalesHeap(char letter, const std::string& formula)
{
    try {
        const formulas::Syntax syntax = formulas::parseSyntax(formula, formulas::Grammar::Number);
        std::vector<GrowsWith> growths;
        growths.reserve(syntax.phrases.size());
        for (const formulas::Phrase& phrase : syntax.phrases)
            growths.push_back(growthOfPhrase(phrase, letter, growths));
        return growths.back().both;
    } catch (const InputError&) {
        return false; // The field names the fault.
    }
}

} // namespace

Parameter firstSliderFor(char letter, const RuleInput& rule)
{
    const bool isShare = scalesHeap(letter, rule.formula(Bound::Min)) || scalesHeap(letter, rule.formula(Bound::Max));
    return isShare ? sliderOfShare() : Parameter();
}

bool isFirstSlider(const Parameter& parameter)
{
    return parameter == Parameter() || parameter == sliderOfShare();
}

} // namespace grundyscope
