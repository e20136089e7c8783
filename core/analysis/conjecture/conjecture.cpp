#include "core/analysis/conjecture/conjecture.h"

#include "core/analysis/conjecture/board_conjecture.h"
#include "core/analysis/conjecture/pairs.h"
#include "core/analysis/conjecture/sides.h"
#include "core/base/whole_number.h"
#include "core/formula/evaluator.h"
#include "core/sequence/series/stored_series.h"

#include <fmt/format.h>

namespace grundyscope {

namespace {

using formulas::Expression, formulas::NodeIndex, formulas::Operation;

/// The table of zeros, if n reaches the game only through it, as in g(zeros(n) + 1) = 1. Then n is no heap.
const formulas::LookupTable* losingHeapsCountedByN(const Expression& expression)
{
    const formulas::LookupTable* zeros = nullptr;
    std::vector<bool> hasBareN;
    for (const formulas::Node& node : expression.nodes) {
        const bool isBare = node.operation == Operation::Variable ||
                            std::ranges::any_of(node.operands, [&](NodeIndex each) -> bool { return hasBareN[each]; });
        const bool isLookup = node.operation == Operation::Lookup;
        if (isBare && isLookup) {
            if (node.tableName != "zeros") return nullptr;
            zeros = node.table.get();
        }
        hasBareN.push_back(isBare && !isLookup);
    }
    return zeros;
}

class ConjectureTrial {
public:
    ConjectureTrial(const ConjectureTest& test, const formulas::Syntax& syntax, const Scope& scope,
                    const Progress& progress)
        : test_(test),
          syntax_(syntax),
          scope_(scope),
          progress_(progress),
          heaps_{test.from, scope.results()->lastHeap()}
    {
        const formulas::Phrase& whole = syntax_.phrases.back();
        if (!whole.isCondition)
            throw InputError(quote(test.text) +
                             " is a number, not a condition: compare two numbers, as in g(n) = n mod 4 or g(n) <= n/2");
        const bool hasRange = whole.kind == formulas::Phrase::Kind::Range;
        claim_ = hasRange ? whole.parts[0] : syntax_.phrases.size() - 1;
        if (hasRange) pairs_.emplace(syntax_, heaps_, test.parameters, scope, progress.quiet());
    }

    ConjectureVerdict run() &&
    {
        const Expression claim = expressionOfPhrase(syntax_, claim_);
        const ReadyLine ready = readied(pairs_ ? pairs_->numbered(claim) : claim, test_.parameters);
        verdict_.hasNoN = !pairs_ && !ready.expression.nodes[ready.value].varies;
        losingHeaps_ = pairs_ ? nullptr : losingHeapsCountedByN(ready.expression);
        verdict_.countsLosingHeaps = losingHeaps_ != nullptr;
        verdict_.hasNoN ? tryOnce(ready) : tryEach(ready.expression);

        if (verdict_.tested == 0 && !test_.goesOnToProof) throw untestedUpTo(heaps_);
        if (marks_.size() > 0) verdict_.failures = makeSeries(std::move(marks_));
        verdict_.restsOnObservedPeriod = ready.periodCertainty == Certainty::Observed;
        if (verdict_.counterexample || (verdict_.hasNoN && verdict_.tested > 0))
            verdict_.certainty = ready.periodCertainty;
        if (verdict_.counterexample)
            verdict_.sides = sidesAt(*verdict_.counterexample, syntax_, claim_, parametersWith(verdict_.at), scope_,
                                     progress_.quiet());
        return std::move(verdict_);
    }

private:
    ReadyLine readied(const Expression& claim, const ParameterValues& parameters) const
    {
        const bool hasDomain = syntax_.phrases[claim_].kind == formulas::Phrase::Kind::Domain;
        return withOutcomes(makeReady(claim, hasDomain, parameters, scope_, progress_.quiet()));
    }

    ParameterValues parametersWith(const std::optional<std::pair<char, Heap>>& letter) const
    {
        ParameterValues all = test_.parameters;
        if (letter) all[letter->first] = std::to_string(letter->second);
        return all;
    }

    void tryOnce(const ReadyLine& outcomes)
    {
        const CellOutcome outcome = outcomeOf(outcomes, std::nullopt, "", progress_);
        if (outcome == CellSkipped || heaps_.empty()) return;
        const bool fails = outcome == CellFails;
        verdict_.testedInAll = heaps_.size();
        verdict_.tested = fails ? 1 : heaps_.size();
        verdict_.failureCount = fails ? heaps_.size() : 0;
        if (fails) verdict_.counterexample = heaps_.first;
    }

    void tryEach(const Expression& outcomes)
    {
        constexpr int mostFaults = 200;
        formulas::PrimeTable primes;
        const formulas::CompiledExpression compiled(outcomes, primes, progress_);
        formulas::Evaluator evaluator(compiled, progress_);
        Heap lastDoubt = -1, lastTested = -1;
        for (Heap n = heaps_.first, faults = 0; n <= heaps_.last && verdict_.countsAllFailures; ++n) {
            if (n % (pairs_ ? 16 : 16384) == 0) progress_.report(n, heaps_.last);
            Heap outcome = CellSkipped;
            try {
                outcome = pairs_ ? tryPairsWith(n, evaluator) : evaluator.walkTo(n);
            } catch (const InputError&) {
                if (!verdict_.counterexample) throw; // Past a counterexample, a fault changes no verdict.
                lastDoubt = n;
                verdict_.countsAllFailures = ++faults < mostFaults;
            }
            if (outcome == CellSkipped) continue;
            lastTested = n;
            if (test_.onTested) test_.onTested(n, outcome == CellHolds);
            ++verdict_.testedInAll;
            if (!verdict_.counterexample) ++verdict_.tested;
            if (outcome == CellFails) noteFailure(lastDoubt = n);
        }
        if (verdict_.counterexample && verdict_.countsAllFailures && lastTested > lastDoubt &&
            2 * (lastDoubt + 1) <= heaps_.last)
            verdict_.holdsFrom = lastDoubt + 1;
    }

    Heap tryPairsWith(Heap n, formulas::Evaluator& evaluator)
    {
        Heap outcome = CellSkipped;
        const HeapRange pairs = pairs_->with(n);
        for (Heap pair = pairs.first; pair <= pairs.last && outcome != CellFails; ++pair) {
            const std::pair letter{pairs_->letter(), pairs_->letterAt(n, pair)};
            try {
                outcome = std::min(outcome, evaluator.walkTo(pair));
            } catch (const InputError&) {
                outcome = std::min(outcome, tryOnePair(n, letter));
            }
            if (outcome == CellFails && !verdict_.counterexample) verdict_.at = letter;
        }
        return outcome;
    }

    /// A fault then names n and the letter, and not the number of their pair.
    Heap tryOnePair(Heap n, std::pair<char, Heap> letter) const
    {
        return outcomeOf(readied(expressionOfPhrase(syntax_, claim_), parametersWith(letter)), n,
                         fmt::format("with {} = {}, ", letter.first, letter.second), progress_);
    }

    void noteFailure(Heap n)
    {
        if (verdict_.failureCount++ == 0) {
            verdict_.counterexample = n;
            marks_ = LargeArray<std::uint8_t>(heaps_.last + 1, "the marks");
        }
        if (losingHeaps_ != nullptr && !losingHeaps_->indices.contains(n)) return;
        const Heap heap = losingHeaps_ != nullptr ? static_cast<Heap>(losingHeaps_->at(static_cast<double>(n))) : n;
        marks_[heap] = 1;
        if (!verdict_.firstMarked) verdict_.firstMarked = heap;
    }

    const ConjectureTest& test_;
    const formulas::Syntax& syntax_;
    const Scope& scope_;
    const Progress& progress_;
    HeapRange heaps_;
    formulas::PhraseIndex claim_ = 0;
    std::optional<Pairs> pairs_;
    const formulas::LookupTable* losingHeaps_ = nullptr;
    LargeArray<std::uint8_t> marks_;
    ConjectureVerdict verdict_;
};

} // namespace

ConjectureVerdict testConjecture(const ConjectureTest& test, const Scope& scope, const Progress& progress)
{
    try {
        const formulas::Syntax syntax = parseLine(test.text, scope);
        if (isAboutBoard(syntax, *scope.results())) return testOnBoard(test, syntax, scope, progress);
        return ConjectureTrial(test, syntax, scope, progress).run();
    } catch (const Untested&) {
        throw;
    } catch (const InputError& error) {
        throw error.place().source == statementKey ? error : error.in(statementKey);
    }
}

Untested untestedUpTo(HeapRange heaps, const std::string& obstacle)
{
    return Untested(fmt::format("no n from {} to {} tests it: each is excluded, or asks for a heap outside 0..N{}{}",
                                withCommas(heaps.first), withCommas(heaps.last),
                                obstacle.empty() ? "" : ". Nor is it proved: ", obstacle),
                    {.source = statementKey});
}

std::string describe(const ConjectureVerdict& verdict)
{
    if (verdict.isOnBoard) return describeOnBoard(verdict);
    const std::string ofPeriod = verdict.restsOnObservedPeriod ? " The period is observed, not proved." : "";
    const std::string where = verdict.sides.empty() ? "" : (verdict.hasNoN ? ": " : ", where ") + verdict.sides;
    if (verdict.tested == 0 && verdict.isOpen()) return "No n up to N tests it.";
    if (verdict.hasNoN)
        return (verdict.fails() ? "It fails for this rule" + where + "." : "It holds for this rule.") + ofPeriod;
    if (verdict.proof)
        return verdict.proof->verdict + (verdict.proof->isConditional && verdict.tested == 0
                                             ? " But no n up to N is one, and there may be none."
                                             : "");
    const std::string held = fmt::format("It holds for all {} tested", withCommas(verdict.tested));
    if (!verdict.farCounterexample.empty())
        return fmt::format(
            "{} at n = {}{}. {}", verdict.tested == 0 ? "It fails" : held + " with heaps up to N, but fails",
            digitsWithCommas(verdict.farCounterexample), where,
            verdict.isFirstFailure ? "That is the first n at which it does." : "A smaller n may fail too.");
    if (!verdict.counterexample)
        return held + ". That is observed, not proved" + (verdict.obstacle.empty() ? "" : ": ") + verdict.obstacle +
               ".";

    std::string words = "It fails at n = " + withCommas(*verdict.counterexample);
    if (verdict.at) words += fmt::format(" and {} = {}", verdict.at->first, withCommas(verdict.at->second));
    words +=
        fmt::format("{}. It fails for {}{} of the {} n tested", where, verdict.countsAllFailures ? "" : "at least ",
                    withCommas(verdict.failureCount), withCommas(verdict.testedInAll));
    if (verdict.holdsFrom) words += ", and holds from n = " + withCommas(*verdict.holdsFrom) + " as far as tested";
    return words + "." + ofPeriod;
}

} // namespace grundyscope
