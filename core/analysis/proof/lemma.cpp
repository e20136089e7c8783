#include "core/analysis/proof/lemma.h"

namespace grundyscope::proofs {
namespace {

using enum Lemma::Use;

Lemma neverFalling(Function function, int least, const Sentence& subject)
{
    const Polynomial x = lemmaX(), y = lemmaY();
    const Condition isInOrder = atMost(callOf(function, {y}), callOf(function, {x}));
    return {function, Relates, least, atMost(y, x), isInOrder, cite(subject + " never fall")};
}

/// By the last binary digit of x ≥ 1.
std::vector<Lemma> halvingLemmas(Function function, const Polynomial& ifEven, const Polynomial& ifOdd,
                                 const CitationPointer& citation)
{
    const Polynomial x = lemmaX();
    return {unfolding(function, 0, equal(remainderOf(x, 2), 1), ifOdd, citation),
            unfolding(function, 0, equal(remainderOf(x, 2), 0), ifEven, citation)};
}

std::vector<Lemma> logarithmLemmas(Function log)
{
    const Polynomial x = lemmaX(), y = lemmaY(), ofX = callOf(log, {x}), ofY = callOf(log, {y});
    const CitationPointer step = cite(say("a factor of {} adds 1 to the logarithm", log.base));
    const Polynomial power = callOf({Kind::Power, log.base}, {ofX});
    return {unfolding(log, log.base, {}, callOf(log, {floorOf(dividedBy(x, log.base))}) + 1, step),
            unfolding(log, 1, below(x, log.base), 0, cite("the logarithm is rounded down")),
            bounding(log, 1, below(ofX, x), cite("a number exceeds its logarithm")),
            neverFalling(log, 1, "logarithms"),
            {log, Relates, 1, atMost(log.base * y, x), atMost(ofY + 1, ofX), step},
            {log, Relates, 1, atMost(x, log.base * y), atMost(ofX, ofY + 1), step},
            deepening(log, 1, allOf({atMost(power, x), below(x, log.base * power)}),
                      cite("the logarithm is rounded down"))};
}

std::vector<Lemma> powerLemmas(Function power)
{
    const Polynomial x = lemmaX(), y = lemmaY(), ofX = callOf(power, {x}), ofY = callOf(power, {y});
    const CitationPointer step = cite(say("each power is {} times the one before", power.base));
    return {bounding(power, 0, below(x, ofX), cite("a power exceeds its exponent")),
            neverFalling(power, 0, "powers"),
            {power, Relates, 0, below(y, x), atMost(power.base * ofY, ofX), step},
            deepening(power, 1, equal(ofX, power.base * callOf(power, {x - 1})), step),
            {power, Deepens, 0, equal(x, 0), equal(ofX, 1), cite(say("${}^0 = 1$", power.base))}};
}

} // namespace

Polynomial lemmaX()
{
    return variable('x');
}

Polynomial lemmaY()
{
    return variable('y');
}

Lemma bounding(Function function, const mpz_class& least, const Condition& claim, CitationPointer citation)
{
    return {function, Bounds, least, {}, claim, std::move(citation)};
}

Lemma deepening(Function function, const mpz_class& least, const Condition& claim, CitationPointer citation)
{
    return {function, Deepens, least, {}, claim, std::move(citation)};
}

Lemma unfolding(Function function, const mpz_class& least, const Condition& guard, const Polynomial& value,
                CitationPointer citation)
{
    return {function, Unfolds, least, guard, equal(callOf(function, {lemmaX()}), value), std::move(citation)};
}

CitationPointer cite(Sentence statement, Sentence proof, CitationPointer restsOn)
{
    return std::make_shared<const Citation>(
        Citation{std::move(statement), std::move(proof), false, std::move(restsOn)});
}

CitationPointer citeWithFormula(Sentence statement, Sentence proof, CitationPointer restsOn)
{
    return std::make_shared<const Citation>(Citation{std::move(statement), std::move(proof), true, std::move(restsOn)});
}

std::vector<Lemma> lemmasOfFunction(Function function)
{
    const Polynomial x = lemmaX(), half = floorOf(dividedBy(x, 2));
    const auto at = [&](const Polynomial& operand) { return callOf(function, {operand}); };
    std::vector<Lemma> lemmas;
    switch (function.kind) {
    case Kind::Root:
        return {neverFalling(function, 0, "roots"),
                {function, Relates, 0, atMost(x, lemmaY() + 2 * at(lemmaY()) + 1), atMost(at(x), at(lemmaY()) + 1),
                 cite(say("the square after $k^2$ is $2k + 1$ further on"))}};
    case Kind::Log: return logarithmLemmas(function);
    case Kind::Power: return powerLemmas(function);
    case Kind::Fibonacci:
        return {bounding(function, 0, atLeast(at(x), x - 1), cite(say("$fibonacci(x) ≥ x - 1$"))),
                neverFalling(function, 0, "Fibonacci numbers"),
                deepening(function, 2, equal(at(x), at(x - 1) + at(x - 2)),
                          cite("each Fibonacci number is the sum of the two before"))};
    case Kind::Half:
        lemmas = halvingLemmas(function, half, at(half), cite(say("$h(2x) = x$ and $h(2x+1) = h(x)$")));
        lemmas.push_back(
            bounding(function, 0, atMost(2 * at(x), x), cite(say("$h$ halves its operand at least once"))));
        return lemmas;
    case Kind::Lowbit:
        lemmas =
            halvingLemmas(function, 2 * at(half), 1, cite(say("$lowbit(2x) = 2~lowbit(x)$ and $lowbit(2x+1) = 1$")));
        break;
    case Kind::Popcount:
        lemmas = halvingLemmas(function, at(half), at(half) + 1,
                               cite(say("$popcount(2x) = popcount(x)$ and $popcount(2x+1) = popcount(x) + 1$")));
        break;
    default: return {};
    }
    lemmas.push_back(bounding(function, 1, atLeast(at(x), 1), cite("a number above 0 has a one in binary")));
    lemmas.push_back(bounding(function, 0, atMost(at(x), x),
                              cite(say(function.kind == Kind::Lowbit ? "$lowbit(x) ≤ x$" : "$popcount(x) ≤ x$"))));
    return lemmas;
}

} // namespace grundyscope::proofs
