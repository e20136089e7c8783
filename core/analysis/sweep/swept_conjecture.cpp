#include "core/analysis/sweep/swept_conjecture.h"

#include "core/analysis/conjecture/decision.h"
#include "core/analysis/conjecture/line.h"
#include "core/analysis/conjecture/ready_line.h"
#include "core/base/whole_number.h"
#include "core/base/word_list.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace grundyscope {
namespace {

using RuleIndices = std::vector<std::size_t>;

/// How many rules from `at` on follow one another in a range, if they are enough to be written as "3 to 20". Else 1.
std::size_t lengthOfRunOfRules(const Sweep& sweep, const RuleIndices& rules, std::size_t at)
{
    if (sweep.axes.size() != 1 || !sweep.axes[0].step) return 1;
    std::size_t length = 1;
    while (at + length < rules.size() && rules[at + length] == rules[at] + length) ++length;
    return length < 3 ? 1 : length;
}

/// "k = 1, 2 and 5 to 9", or "(a, b) = (1, 7) and (3, 9)". Requires a rule.
std::string rulesInWords(const Sweep& sweep, const RuleIndices& rules, bool namesLetter = true)
{
    constexpr std::size_t mostItems = 12;
    const bool isPair = sweep.axes.size() == 2;
    const std::string total = counted(std::ssize(rules), "rule");
    if (isPair && rules.size() == sweep.size()) return rules.size() > 1 ? "all " + total : sweep.labelAt(0);
    if (isPair && rules.size() > mostItems)
        return fmt::format("{} of the {} rules", withCommas(std::ssize(rules)), withCommas(std::ssize(sweep)));

    std::vector<std::string> items;
    std::size_t at = 0;
    while (at < rules.size() && items.size() < mostItems) {
        const std::size_t length = lengthOfRunOfRules(sweep, rules, at);
        std::string item = fmt::format("{}", fmt::join(sweep.valuesAt(rules[at]), ", "));
        if (length > 1) {
            const SweepAxis& axis = sweep.axes[0];
            item += " to " + axis.values[rules[at + length - 1]];
            if (axis.step != "1") item += " in steps of " + axis.step.value();
        }
        items.push_back(isPair ? "(" + item + ")" : item);
        at += length;
    }
    if (at < rules.size()) items.push_back(withCommas(static_cast<Heap>(rules.size() - at)) + " more");

    const std::string list = wordList(items, "and");
    if (isPair) return fmt::format("({}, {}) = {}", sweep.axes[0].letter, sweep.axes[1].letter, list);
    return namesLetter ? fmt::format("{} = {}", sweep.axes[0].letter, list) : list;
}

RuleIndices rulesWith(std::span<const RuleVerdict> verdicts, RuleOutcome outcome, bool onlyObserved = false)
{
    RuleIndices rules;
    for (std::size_t index = 0; index < verdicts.size(); ++index)
        if (verdicts[index].outcome == outcome &&
            (!onlyObserved || verdicts[index].verdict.certainty != Certainty::Proved))
            rules.push_back(index);
    return rules;
}

RuleVerdict verdictIn(const Scope& scope, const ConjectureTest& test, const Progress& progress)
{
    try {
        ConjectureVerdict verdict = testConjecture(test, scope, progress);
        if (test.goesOnToProof) verdict = decideConjecture(std::move(verdict), test, scope, progress, Search::Quick);
        verdict.failures.reset();
        verdict.cells.reset();
        const RuleOutcome outcome = verdict.fails() ? RuleOutcome::Fails : RuleOutcome::Holds;
        return {outcome, std::move(verdict)};
    } catch (const Untested& untested) {
        return {RuleOutcome::NotTested, {}, untested.reason()};
    }
}

} // namespace

ConjectureTest SweptConjecture::testOn(const Results& results) const
{
    ConjectureTest test{
        .text = text, .parameters = results.input().parameterValues(), .from = from, .goesOnToProof = seeksProofs};
    test.parameters.insert(parameters.begin(), parameters.end());
    return test;
}

SweptConjecture sweptConjectureOf(const std::string& text, const Inputs& inputs)
{
    const LineForm form = formOfLine(text);
    if (!form.isCondition)
        throw InputError(quote(text) + " is a number, not a condition: compare two numbers, as in period = 2k",
                         {.source = statementKey});
    SweptConjecture conjecture{.text = text, .pinned = inputs.pinned};
    for (const auto& [letter, parameter] : inputs.conjectures.parameters)
        if (form.letters.contains(letter)) conjecture.parameters[letter] = parameter.value;
    return conjecture;
}

std::vector<std::size_t> conditionsAmongLines(const Inputs& inputs)
{
    const auto isCondition = [](const std::string& text) {
        try {
            return formOfLine(text).isCondition;
        } catch (const InputError&) {
            return false; // The line names its own fault.
        }
    };
    std::vector<std::size_t> lines;
    for (std::size_t line = 0; line < inputs.conjectures.texts.size(); ++line)
        if (isCondition(inputs.conjectures.texts[line])) lines.push_back(line);
    return lines;
}

RuleVerdict testOnRule(const SweptConjecture& conjecture, SweptRule& rule, const ScriptRunner& runScript,
                       std::function<void(Heap n, bool holds)> onTested)
{
    ConjectureTest test = conjecture.testOn(*rule.results());
    test.onTested = std::move(onTested);
    return verdictIn(conjecture.scopeOf(rule.results(), runScript), test, rule.progress());
}

std::vector<RuleVerdict> testAllOnRule(std::span<const SweptConjecture> conjectures, SweptRule& rule,
                                       const ScriptRunner& runScript)
{
    if (conjectures.empty()) return {};
    const Scope scope = conjectures.front().scopeOf(rule.results(), runScript);
    std::vector<RuleVerdict> verdicts(conjectures.size());
    std::ranges::transform(conjectures, verdicts.begin(), [&](const SweptConjecture& conjecture) {
        try {
            return verdictIn(scope, conjecture.testOn(*rule.results()), rule.progress());
        } catch (const InputError& error) {
            return RuleVerdict::ofError(error);
        }
    });
    return verdicts;
}

std::string describeVerdicts(const SweptRules& rules, std::span<const RuleVerdict> verdicts)
{
    using enum RuleOutcome;
    const Sweep& sweep = rules.sweep;
    const RuleIndices holding = rulesWith(verdicts, Holds), failing = rulesWith(verdicts, Fails);
    std::vector<std::string> sentences;
    const auto say = [&](std::string_view opening, const RuleIndices& some, const std::string& ending = ".") {
        if (!some.empty()) sentences.push_back(fmt::format("{} {}{}", opening, rulesInWords(sweep, some), ending));
    };
    say("It holds for", holding,
        failing.empty() ? "." : ", and fails for " + rulesInWords(sweep, failing, false) + ".");
    if (holding.empty()) say("It fails for", failing);
    say("It was not tested for", rulesWith(verdicts, NotTested));
    say("There is an error for", rulesWith(verdicts, Error));

    const RuleIndices seen = rulesWith(verdicts, Holds, true);
    const std::string upToN = "observed up to N = " + withCommas(rules.lastHeap);
    if (!holding.empty() && seen.empty())
        sentences.emplace_back("Where it holds, that is proved, rule by rule.");
    else if (!holding.empty() && seen == holding)
        sentences.push_back("Where it holds, that is " + upToN + ", not proved.");
    else
        say("For", seen, " that is only " + upToN + "; where else it holds, it is proved.");
    say("The failure for", rulesWith(verdicts, Fails, true), " rests on a period that is only observed.");
    return fmt::format("{}", fmt::join(sentences, " "));
}

} // namespace grundyscope
