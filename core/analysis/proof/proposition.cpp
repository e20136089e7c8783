#include "core/analysis/proof/proposition.h"

#include "core/base/whole_number.h"
#include "core/formula/syntax/typesetting.h"

#include <algorithm>

namespace grundyscope::proofs {
namespace {

using formulas::Phrase;

/// One too long to typeset stays text.
Sentence readingOrText(const std::string& text, formulas::Grammar grammar)
{
    const Sentence reading = formulas::readingOf(text, grammar);
    return reading.empty() ? Sentence(text) : reading;
}

Sentence editsInWords(const Edits& edits)
{
    constexpr std::size_t mostListed = 6;
    if (edits.size() > mostListed) return say(", but for {}", counted(std::ssize(edits), "edited cell"));
    std::vector<Sentence> cells;
    for (const Bound bound : {Bound::Min, Bound::Max})
        for (const Edit& edit : edits.of(bound))
            cells.push_back(say("${}({}) = {}$", mathOf(fieldOf(bound)), edit.heap, edit.value));
    return cells.empty() ? Sentence() : ", except that " + joined(cells, ", ");
}

Sentence gameInWords(const RuleInput& rule)
{
    if (rule.kind != formulaKind || rule.variant != Variant::Normal) return "under the rule " + describe(rule);
    const auto bound = [&](Bound which) { return readingOrText(rule.formula(which), formulas::Grammar::Number); };
    return say("in the game where a move takes at least {} and at most {} of the $n$ counters{}", bound(Bound::Min),
               bound(Bound::Max), editsInWords(editsInForce(rule)));
}

} // namespace

Sentence propositionOf(const Claim& claim, const RuleInput& rule, bool maySkip, bool startsLate)
{
    const std::vector<Phrase>& phrases = claim.syntax.phrases;
    const auto names = [&](std::string_view name) { return std::ranges::count(phrases, name, &Phrase::name) > 0; };
    Sentence words = say("Let $g(n)$ be the Grundy value of a heap of $n$ {}. ", gameInWords(rule));
    if (names("zeros")) words += say("Let $zeros(0) < zeros(1) < …$ be the heaps of value 0. ");
    if (names("generation")) words += say("Let $generation(n)$ count the smaller heaps with the value of $n$. ");
    if (names("first")) words += say("Let $first(v)$ be the least heap of value $v$. ");
    if (names("lowbit")) words += say("Let $lowbit(x)$ be the largest power of 2 that divides $x$. ");

    std::vector<Sentence> letters;
    for (const auto& [letter, value] : claim.parameters) {
        const auto named = std::ranges::find(formulas::periodNames, letter, &formulas::NamedLetter::letter);
        const std::string name =
            named != formulas::periodNames.end() ? std::string(named->name) : std::string(1, letter);
        if (names(name) || rule.parameters.contains(letter))
            letters.push_back(say("${} = {}$", mathOf(name), readingOrText(value, formulas::Grammar::Number)));
    }
    if (!letters.empty()) words += say("Here {}. ", joined(letters, ", "));

    const auto readingOfPart = [&](const Phrase& part) {
        return formulas::readingOf(claim.syntax, &part - phrases.data());
    };
    const Phrase& whole = phrases.back();
    const bool hasDomain = whole.kind == Phrase::Kind::Domain;
    Sentence range = hasDomain && startsLate ? say("$n$") : say("$n ≥ {}$", claim.from);
    if (hasDomain) range += " with " + readingOfPart(phrases[whole.parts[1]]);
    if (maySkip) range += " for which no heap is negative";
    return words + say("Then for every whole number {}, we have {}.", range,
                       readingOfPart(hasDomain ? phrases[whole.parts[0]] : whole));
}

} // namespace grundyscope::proofs
