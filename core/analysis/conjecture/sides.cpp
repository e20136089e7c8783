#include "core/analysis/conjecture/sides.h"

#include "core/analysis/conjecture/ready_line.h"
#include "core/base/whole_number.h"
#include "core/formula/plain_number.h"

#include <fmt/ranges.h>

#include <cmath>

namespace grundyscope {

namespace {

using formulas::Phrase, formulas::PhraseIndex;

std::string textOfValue(const formulas::Real& value)
{
    constexpr std::size_t longest = 30;
    if (const auto* infinite = std::get_if<formulas::Infinite>(&value)) return infinite->sign > 0 ? "inf" : "-inf";
    const mpq_class* fraction = formulas::fractionIn(value);
    const std::string exact = fraction != nullptr ? exactText(*fraction) : "";
    if (fraction != nullptr && exact.size() <= longest)
        return fraction->get_den() == 1 ? digitsWithCommas(exact) : exact;
    const double near = formulas::nearestDouble(value);
    return std::isfinite(near) ? fmt::format("about {:.10g}", near) : "a number of over 300 digits";
}

bool isTruePart(const formulas::Syntax& syntax, PhraseIndex phrase, const ValueOfPart& valueOfPart)
{
    return formulas::nearestDouble(valueOfPart(expressionOfPhrase(syntax, phrase))) != 0;
}

/// Those of its first link that is false.
std::string sidesOfChain(const formulas::Syntax& syntax, const Phrase& chain, const ValueOfPart& valueOfPart)
{
    std::size_t link = 0;
    for (formulas::Syntax one = syntax; link + 1 < chain.relations.size(); ++link) {
        one.phrases.push_back({.kind = Phrase::Kind::Chain,
                               .parts = {chain.parts[link], chain.parts[link + 1]},
                               .relations = {chain.relations[link]}});
        if (!isTruePart(one, one.phrases.size() - 1, valueOfPart)) break;
        one.phrases.pop_back();
    }
    std::vector<std::string> sides;
    for (const PhraseIndex side : {chain.parts[link], chain.parts[link + 1]}) {
        const Phrase& phrase = syntax.phrases[side];
        if (phrase.kind == Phrase::Kind::Number || phrase.kind == Phrase::Kind::Heap) continue;
        sides.push_back(formulas::Expression{syntax.text}.textOf(phrase.span) + " is " +
                        textOfValue(valueOfPart(expressionOfPhrase(syntax, side))));
    }
    return fmt::format("{}", fmt::join(sides, " and "));
}

} // namespace

std::string sidesOf(const formulas::Syntax& syntax, PhraseIndex claim, const ValueOfPart& valueOfPart)
{
    constexpr int mostSteps = 40; // Each works a part out afresh, so a very long line is not followed to its end.
    try {
        for (int step = 0; step < mostSteps; ++step) {
            const Phrase& phrase = syntax.phrases[claim];
            if (phrase.kind == Phrase::Kind::Chain) return sidesOfChain(syntax, phrase, valueOfPart);
            if (phrase.kind == Phrase::Kind::Domain)
                claim = phrase.parts[0];
            else if (phrase.name == "implies")
                claim = phrase.parts[1];
            else if (phrase.name == "&&")
                claim = phrase.parts[isTruePart(syntax, phrase.parts[0], valueOfPart) ? 1 : 0];
            else if (phrase.name == "if")
                claim = phrase.parts[isTruePart(syntax, phrase.parts[0], valueOfPart) ? 1 : 2];
            else
                break;
        }
    } catch (const InputError&) {
        return {}; // A side can be too large to work out, and still be known to be the larger.
    }
    return {};
}

std::string sidesAt(Heap n, const formulas::Syntax& syntax, PhraseIndex claim, const ParameterValues& parameters,
                    const Scope& scope, const Progress& progress)
{
    return sidesOf(syntax, claim, [&](const formulas::Expression& part) {
        const ReadyLine ready = makeReady(part, false, parameters, scope, progress);
        return ready.at(ready.value, n, progress);
    });
}

} // namespace grundyscope
