#include "core/analysis/conjecture/sides.h"

#include "core/analysis/conjecture/ready_line.h"
#include "core/base/whole_number.h"
#include "core/formula/exact/exact_evaluator.h"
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

/// Works out the phrases of a line at one n.
class Blamer {
public:
    Blamer(const formulas::Syntax& syntax, const ValueOfPart& valueOfPart) : syntax_(syntax), valueOfPart_(valueOfPart)
    {}

    std::string sidesOf(PhraseIndex claim) const
    {
        // Each step works a part out afresh, so a very long line is not followed to its end.
        constexpr int mostSteps = 40;
        for (int step = 0; step < mostSteps; ++step) {
            const Phrase& phrase = syntax_.phrases[claim];
            if (phrase.kind == Phrase::Kind::Chain) return sidesOfChain(phrase);
            if (phrase.kind == Phrase::Kind::Domain)
                claim = phrase.parts[0];
            else if (phrase.name == "implies")
                claim = phrase.parts[1];
            else if (phrase.name == "&&")
                claim = phrase.parts[isTrue(syntax_, phrase.parts[0]) ? 1 : 0];
            else if (phrase.name == "if")
                claim = phrase.parts[isTrue(syntax_, phrase.parts[0]) ? 1 : 2];
            else
                break;
        }
        return {};
    }

private:
    formulas::Real valueOf(const formulas::Syntax& syntax, PhraseIndex phrase) const
    {
        return valueOfPart_(expressionOfPhrase(syntax, phrase));
    }

    bool isTrue(const formulas::Syntax& syntax, PhraseIndex phrase) const
    {
        return formulas::nearestDouble(valueOf(syntax, phrase)) != 0;
    }

    std::string sidesOfChain(const Phrase& chain) const
    {
        std::size_t link = 0;
        for (formulas::Syntax one = syntax_; link + 1 < chain.relations.size(); ++link) {
            one.phrases.push_back({.kind = Phrase::Kind::Chain,
                                   .parts = {chain.parts[link], chain.parts[link + 1]},
                                   .relations = {chain.relations[link]}});
            if (!isTrue(one, one.phrases.size() - 1)) break;
            one.phrases.pop_back();
        }
        std::vector<std::string> sides;
        for (const PhraseIndex side : {chain.parts[link], chain.parts[link + 1]}) {
            const Phrase& phrase = syntax_.phrases[side];
            if (phrase.kind == Phrase::Kind::Number || phrase.kind == Phrase::Kind::Heap) continue;
            sides.push_back(formulas::Expression{syntax_.text}.textOf(phrase.span) + " is " +
                            textOfValue(valueOf(syntax_, side)));
        }
        return fmt::format("{}", fmt::join(sides, " and "));
    }

    const formulas::Syntax& syntax_;
    const ValueOfPart& valueOfPart_;
};

} // namespace

std::string sidesOf(const formulas::Syntax& syntax, PhraseIndex claim, const ValueOfPart& valueOfPart)
{
    try {
        return Blamer(syntax, valueOfPart).sidesOf(claim);
    } catch (const InputError&) {
        return {}; // A side can be too large to work out, and still be known to be the larger.
    }
}

std::string sidesAt(Heap n, const formulas::Syntax& syntax, PhraseIndex claim, const ParameterValues& parameters,
                    const Scope& scope, const Progress& progress)
{
    return sidesOf(syntax, claim, [&](const formulas::Expression& part) {
        const ReadyLine ready = makeReady(part, false, parameters, scope, progress);
        formulas::PrimeTable primes;
        return formulas::ExactEvaluator(ready.expression, primes, progress).evaluate(ready.value, n);
    });
}

} // namespace grundyscope
