#include "core/analysis/conjecture/line.h"

#include "core/analysis/conjecture/ready_line.h"
#include "core/games/parameter_letter.h"

namespace grundyscope {

LineForm formOfLine(const std::string& text)
{
    using Kind = formulas::Phrase::Kind;
    const formulas::Syntax syntax = parseLine(text);
    const formulas::Phrase& whole = syntax.phrases.back();
    LineForm form{whole.isCondition};
    for (const formulas::Phrase& phrase : syntax.phrases) {
        form.readsTables |= phrase.kind == Kind::Lookup;
        if (phrase.kind == Kind::Letter && phrase.name.size() == 1 && isParameterLetter(phrase.name[0]))
            form.letters.insert(phrase.name[0]);
    }
    if (whole.kind == Kind::Range) form.letters.erase(whole.name[0]);
    return form;
}

ParameterValues parametersOfLines(const RuleInput& rule, const Conjectures& lines)
{
    ParameterValues values = rule.parameterValues();
    for (const auto& [letter, parameter] : lines.parameters) values.try_emplace(letter, parameter.value);
    return values;
}

void matchLettersOfLines(Inputs& inputs)
{
    std::map<char, Parameter>& parameters = inputs.conjectures.parameters;
    std::set<char> used;
    for (const std::string& text : inputs.conjectures.texts) {
        try {
            used.merge(formOfLine(text).letters);
        } catch (const InputError&) {
            for (const auto& [letter, parameter] : parameters)
                used.insert(letter); // A half-typed text keeps its sliders.
        }
    }
    std::erase_if(used, [&](char letter) { return inputs.rule.parameters.contains(letter); });
    if (inputs.rule.hasTwoHeaps()) std::erase_if(used, [](char letter) { return letter == 'x' || letter == 'y'; });
    std::erase_if(parameters, [&](const auto& entry) { return !used.contains(entry.first); });
    for (const char letter : used) parameters.try_emplace(letter);
}

LineOutcome workOutLine(const std::string& text, const ParameterValues& parameters, const Scope& scope,
                        const Progress& progress)
{
    const LineForm form = formOfLine(text);
    if (form.isCondition)
        return testConjecture({.text = text, .parameters = parameters, .goesOnToProof = true}, scope, progress);
    if (!form.readsTables) {
        curveValues(text, parameters, scope, {}, progress); // It names what cannot be drawn.
        return DrawnAsCurve{};
    }
    try {
        return calculate({text, parameters}, scope, progress);
    } catch (const NoSequence& fault) {
        return DrawnAsCurve{fault.reason()};
    }
}

} // namespace grundyscope
