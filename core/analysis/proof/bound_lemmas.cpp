#include "core/analysis/proof/game_lemmas.h"
#include "core/analysis/proof/math_words.h"
#include "core/analysis/proof/translation.h"
#include "core/base/whole_number.h"
#include "core/formula/exact/big_whole.h"
#include "core/rules/bound_reader.h"
#include "core/rules/idle_edits.h"

#include <algorithm>

namespace grundyscope::proofs {
namespace {

using enum Lemma::Use;

/// Each hypothesis is shown from the formula, for all heaps from some heap on that lies past the last edit.
class BoundLemmas {
public:
    BoundLemmas(KnownGame& game, Rule rule) : game_(game), rule_(std::move(rule)) {}

    void learn()
    {
        const std::optional<TranslatedNumber> min = formulaOf(Bound::Min), max = formulaOf(Bound::Max);
        const bool allowsAll = rule_.shape(Bound::Max).atLeastHeap;
        std::optional<Heap> minIsOne, minIsFormula, maxIsFormula;
        if (min) minIsOne = firstHeapFrom(allOf({min->isDefined, atMost(min->value, 1)}));
        if (min && !minIsOne) minIsFormula = firstHeapFrom(allOf({min->isDefined, atLeast(min->value, 1)}));
        if (allowsAll)
            maxIsFormula = unedited_;
        else if (max)
            maxIsFormula = firstHeapFrom(allOf({max->isDefined, atLeast(max->value, 0), atMost(max->value, x_)}));

        const std::optional<Heap> minIsKnown = minIsOne ? minIsOne : minIsFormula;
        const Polynomial least = minIsFormula ? min->value : 1, most = maxIsFormula && !allowsAll ? max->value : x_;
        named_ = (allowsAll && !minIsOne) || !maxIsFormula ? Bound::Min : Bound::Max;
        line_ = named_ == Bound::Max && allowsAll ? Shape::Linear{1, 0, 1} : rule_.shape(named_).linear;
        formula_ = named_ == Bound::Max ? most : least;
        if (max && max->isDefined.truth != true) lowest_ = 1;
        game_.formula = say("Write $f(x) = {}$, the formula of {}.", wordsOf(formula_), std::string(fieldOf(named_)));
        if (minIsKnown) learnBound(Bound::Min, least, std::max<Heap>(1, *minIsKnown));
        if (maxIsFormula) learnBound(Bound::Max, most, *maxIsFormula);

        const Capabilities offered = game_.values.stated().game->offers();
        if (!offered.allowsAllWithinBounds || offered.variant != Variant::Normal || !maxIsFormula) return;
        if (named_ == Bound::Max) learnLargestValue(*maxIsFormula);
        if (!minIsKnown) return;
        const Heap from = std::max(*minIsKnown, *maxIsFormula);
        learnMoves(least, most, from);
        const Polynomial rise = Substitution({{'x', x_ + 1}})(formula_) - formula_;
        if (minIsOne && named_ == Bound::Max) {
            if (const auto regular = firstHeapFrom(allOf({atLeast(rise, 0), atMost(rise, 1)})))
                learnMaximumNim(std::max(from, *regular));
        } else if (minIsFormula && allowsAll) {
            const Condition hasMove = atMost(formula_ + rise, x_ + 1);
            if (const auto regular = firstHeapFrom(allOf({atMost(rise, 1), hasMove})))
                learnMinimumNim(std::max(from, *regular));
        }
    }

private:
    std::optional<TranslatedNumber> formulaOf(Bound bound) const
    {
        if (const std::optional<Heap> constant = constantOf(rule_.shape(bound)))
            return TranslatedNumber{bigOf(*constant)};
        try {
            return translateNumber(rule_.formula(bound)->expression(), variable('x'));
        } catch (const OutOfReach&) {
            return std::nullopt;
        }
    }

    Polynomial f(const Polynomial& heap) const
    {
        return callOf({Kind::Bound}, {heap, Substitution({{'x', heap}})(formula_)});
    }

    /// The formula itself is the shorter, unless it has φ in it.
    Polynomial shortF() const { return AtomList(formula_).has(Kind::Phi) ? f(x_) : formula_; }

    static Polynomial g(const Polynomial& heap) { return callOf(Kind::G, heap); }
    Heap formulaAt(Heap heap) const { return heapOf(Evaluation{bigOf(heap)}.floorOf(formula_)); }

    bool isShownFrom(const Condition& condition, const mpz_class& least)
    {
        constexpr int samples = 40; // Most formulas that fail do so at once, and then the solver is spared.
        for (int sample = 0; sample < samples; ++sample)
            if (!Evaluation{least + sample}.holds(condition)) return false;
        const Polynomial n = variable('n', least);
        Case open{n, {}, Substitution({{'x', n}})(condition)};
        const bool isShown = game_.prover.close(open, 0);
        game_.prover.takeGuesses();
        return isShown;
    }

    /// The least heap from which a condition on x is shown to hold, and no cell is edited.
    std::optional<Heap> firstHeapFrom(const Condition& condition)
    {
        if (condition.truth == true) return unedited_;
        for (const Heap beyond : {64, 4096, 1 << 17}) {
            if (!isShownFrom(condition, bigOf(unedited_ + beyond))) continue;
            Heap first = unedited_ + beyond;
            while (first > unedited_ && Evaluation{bigOf(first - 1)}.holds(condition)) {
                game_.effort.spend(1);
                --first;
            }
            return first;
        }
        return std::nullopt;
    }

    /// The least x down to which lemmas that are proved from `least` on also hold, by computation.
    Heap lowered(const std::vector<Lemma>& lemmas, Heap least)
    {
        Evaluation at{0, std::bind_front(&FarValues::at, &game_.values)};
        const auto holds = [&](const Lemma& lemma) { return !at.holds(lemma.guard) || at.holds(lemma.claim); };
        try {
            for (constexpr Heap farthest = 4096; least > lowest_ && least < farthest; --least) {
                at.x = bigOf(least - 1);
                if (at.floorOf(formula_) < 0 || !std::ranges::all_of(lemmas, holds)) break;
            }
        } catch (const OutOfReach&) { // They would speak of a negative heap.
            return least;
        }
        return least;
    }

    /// Learns lemmas that are proved from `proved` on, and for as many smaller x as they hold.
    CitationPointer learnFrom(Heap proved, std::vector<Lemma> lemmas,
                              const std::function<Sentence(Heap least)>& statement, Sentence proof,
                              const CitationPointer& restsOn = {})
    {
        const Heap least = lowered(lemmas, proved);
        if (least < proved)
            proof += say(proved - least == 1 ? " The lemma was checked directly for $x = {0}$."
                                             : " The lemma was checked directly for $x$ from {0} to {1}.",
                         least, proved - 1);
        CitationPointer citation = citeWithFormula(statement(least), std::move(proof), restsOn);
        for (Lemma& lemma : lemmas) {
            lemma.least = bigOf(least);
            lemma.citation = citation;
            if (lemma.function.kind == Kind::G) game_.threshold = std::max(game_.threshold, lemma.least);
            game_.prover.learn(std::move(lemma));
        }
        return citation;
    }

    void learnBound(Bound bound, const Polynomial& value, Heap from)
    {
        // An edit that changes no move may still change what min(x) or max(x) reads.
        const Heap lastEdit = game_.values.stated().game->offers().bounds->edits().lastHeap();
        if (lastEdit >= limits::lastHeap) return;
        from = std::max(from, lastEdit + 1);
        game_.values.bounds.at(static_cast<std::size_t>(bound)) = {value, from};
        const CitationPointer rule =
            cite(say("${}(x) = {}$ for $x ≥ {}$", mathOf(fieldOf(bound)), wordsOf(value), from));
        game_.prover.learn(unfolding({bound == Bound::Min ? Kind::Min : Kind::Max}, bigOf(from), {}, value, rule));
    }

    void learnLargestValue(Heap from)
    {
        learnFrom(
            from, {{{Kind::G}, Bounds, 0, {}, atMost(g(x_), shortF())}},
            [](Heap least) { return say("$g(x) ≤ f(x)$ for $x ≥ {}$.", least); },
            say("Heap $x$ has at most $f(x)$ moves, and the mex of that many values is no larger."));
    }

    void learnMoves(const Polynomial& least, const Polynomial& most, Heap from)
    {
        const Polynomial y = lemmaY(), take = x_ - y;
        const Polynomial low = named_ == Bound::Min ? shortF() : least, high = named_ == Bound::Max ? shortF() : most;
        game_.prover.learn(
            {{Kind::G},
             Relates,
             0,
             allOf({atLeast(x_, bigOf(from)), atLeast(take, low), atMost(take, high)}),
             compared(g(x_), Relation::Unequal, g(y)),
             citeWithFormula(
                 say("If $x ≥ {}$ and ${} ≤ x - y ≤ {}$, then $g(x) ≠ g(y)$.", from, wordsOf(low), wordsOf(high)),
                 say("A move leads from $x$ to $y$, and $g(x)$ is the mex of the values that moves lead to."))});
    }

    /// The first heap, among some from `from` on, at which a property of the values up to there holds.
    /// Throws OutOfReach if none is near enough to compute.
    Heap heapWith(Heap from, const std::function<bool(std::span<const Heap>)>& holds)
    {
        for (Heap heap = from, step = 1;; heap += step, step += step / 2 + 1)
            if (holds(std::span(game_.values.opening(heap)).first(heap + 1))) return heap;
    }

    /// "That is, g(2x) = x and g(2x+1) = g(x)", for a line with few classes.
    Sentence byClasses(const std::vector<Lemma>& lemmas, Heap least) const
    {
        constexpr Heap mostClasses = 5;
        if (!line_ || line_->divisor > mostClasses || line_->divisor == 1) return {};
        std::vector<Sentence> equations;
        for (Heap rest = 0; rest < line_->divisor; ++rest) {
            Substitution at({{'x', bigOf(line_->divisor) * variable('j') + bigOf(rest)}});
            for (const Lemma& lemma : lemmas)
                if (at(lemma.guard).truth == true) equations.push_back(wordsOf(at(lemma.claim)));
        }
        return say(least == 0 ? " That is, {}." : " That is, {}, wherever the heap on the left is at least {}.",
                   joined(equations, ", "), least);
    }

    void learnMaximumNim(Heap from)
    {
        const Heap settled = heapWith(from, [&](std::span<const Heap> values) {
            const Heap most = formulaAt(std::ssize(values) - 1);
            std::vector<bool> isSeen(most + 1);
            if (std::ranges::max(values) > most) return false;
            for (const Heap value : values.last(most + 1)) isSeen[value] = true;
            return std::ranges::count(isSeen, false) == 0;
        });
        // If x − f(x) is bounded, the last losing heap stays in reach.
        const bool losesForEver = isShownFrom(atMost(formula_, x_ * mpq_class(999'999, 1'000'000)), farOut());
        game_.values.recurrence = {Bound::Max, formula_, settled, losesForEver};

        const Condition rises = compared(f(x_), Relation::Greater, f(x_ - 1)), stays = equal(f(x_), f(x_ - 1));
        const Polynomial source = x_ - f(x_) - 1;
        const std::vector lemmas{unfolding({Kind::G}, 0, rises, f(x_), {}),
                                 unfolding({Kind::G}, 0, stays, g(source), {})};
        const CitationPointer levine = learnFrom(
            settled + 1, lemmas,
            [&](Heap least) {
                return say("(Levine) Let $x ≥ {}$. If $f(x) > f(x-1)$, then $g(x) = f(x)$. If $f(x) = f(x-1)$, then "
                           "$g(x) = g(x - f(x) - 1)$.{}",
                           least, byClasses(lemmas, least));
            },
            say("From heap {0} on, a move takes 1 to $f(x)$, and $f$ rises by 0 or 1 at each heap. We show that the "
                "heaps "
                "$x - f(x)$ to $x$ hold each of the values 0 to $f(x)$ once. For $x = {0}$ that was computed. Suppose "
                "it "
                "for $x - 1$. If $f$ rises at $x$, the moves from $x$ reach just those heaps, so the mex is $f(x)$. If "
                "not, "
                "they reach all but the first, $x - f(x) - 1$, so the mex is its value. Either way it holds for $x$.",
                settled));

        const Function generation{Kind::Generation};
        learnFrom(
            settled + 1,
            {unfolding(generation, 0, rises, 0, {}),
             unfolding(generation, 0, stays, callOf(generation, {source}) + 1, {})},
            [](Heap least) {
                return say("Let $x ≥ {}$. If $f(x) > f(x-1)$, then $generation(x) = 0$. If $f(x) = f(x-1)$, then "
                           "$generation(x) = generation(x - f(x) - 1) + 1$.",
                           least);
            },
            say("No value up to heap {0} exceeds $f({0})$, so by Levine's recurrence each rise of $f$ brings a new "
                "value. Else $x$ has the value of $x - f(x) - 1$, and no heap between them has, as a move reaches "
                "each.",
                settled),
            levine);
        if (losesForEver) learnLosingHeaps(settled);
        if (isSquareRoot()) learnMaximumOfRoot(levine);
        learnFirstHeaps(formulaAt(settled) + 1, levine);
    }

    void learnFirstHeaps(Heap leastValue, const CitationPointer& levine)
    {
        const Sentence proof = say("By Levine's recurrence, the value $x$ first comes where $f$ first reaches it.");
        if (line_ && line_->slope > 0) {
            const Polynomial heap =
                ceilingOf(dividedBy(bigOf(line_->divisor) * x_ - bigOf(line_->offset), bigOf(line_->slope)));
            learnFrom(
                leastValue, {unfolding({Kind::First}, 0, {}, heap, {})},
                [&](Heap least) { return say("$first(x) = {}$ for $x ≥ {}$.", wordsOf(heap), least); }, proof, levine);
        } else if (isShownFrom(below(f(x_), f(4 * x_)), farOut())) { // Else f may be bounded.
            const Polynomial heap = callOf(Kind::First, x_);
            const Condition reaches = allOf({equal(g(heap), x_), equal(f(heap), x_), equal(f(heap - 1), x_ - 1)});
            learnFrom(
                leastValue, {{{Kind::First}, Deepens, 0, {}, reaches}},
                [&](Heap least) { return say("For $x ≥ {}$, {}.", least, wordsOf(reaches)); }, proof, levine);
        }
    }

    static mpz_class farOut() { return mpz_class(1) << 60; }

    void learnLosingHeaps(Heap settled)
    {
        const Heap known = std::ranges::count(std::span(game_.values.opening(settled)).first(settled + 1), 0);
        const Polynomial next = callOf(Kind::Zeros, x_), last = callOf(Kind::Zeros, x_ - 1);
        const Sentence proof =
            say("From heap {} on, the moves from $z$ reach the heaps $z - f(z)$ to $z - 1$. So $z$ wins as long "
                "as the last losing heap is among them, and else it loses. As $z - f(z)$ rises by 0 or 1, and without "
                "end, $zeros(x)$ is the least $z$ with "
                "$z - f(z) - 1 = zeros(x-1)$.",
                settled);
        if (line_) {
            const mpz_class divisor = bigOf(line_->divisor);
            const Polynomial after =
                floorOf(dividedBy(divisor * x_ + bigOf(line_->offset), mpz_class(divisor - bigOf(line_->slope)))) + 1;
            const Polynomial value = Substitution({{'x', last}})(after);
            game_.values.nextLosingHeap = after;
            learnFrom(
                known, {unfolding({Kind::Zeros}, 0, {}, value, {})},
                [&](Heap least) { return say("$zeros(x) = {}$ for $x ≥ {}$.", wordsOf(value), least); },
                proof + say(" Solving for $z$ gives the formula."));
            return;
        }
        learnFrom(
            known,
            {{{Kind::Zeros}, Deepens, 0, {}, equal(next - f(next) - 1, last)},
             {{Kind::Zeros}, Deepens, 0, {}, equal(f(next), f(next - 1))}},
            [](Heap least) {
                return say("Let $x ≥ {}$ and $z = zeros(x)$. Then $z - f(z) - 1 = zeros(x-1)$ and $f(z) = f(z-1)$.",
                           least);
            },
            proof + say(" Since $z$ is the least, $z - f(z)$ rises there, and so $f$ does not."));
    }

    bool isSquareRoot() const { return unedited_ == 0 && formula_ == callOf(Kind::Root, x_); }

    void learnMaximumOfRoot(const CitationPointer& levine)
    {
        const Polynomial root = formula_, rest = x_ - root * root;
        const CitationPointer citation = citeWithFormula(
            say("Let $h(2x) = x$ and $h(2x+1) = h(x)$. Let $k = f(x)$ and $r = x - k^2$. Then $g(x) = h(2k - r)$ if $r "
                "≤ k$, "
                "and else $g(x) = h(3k + 1 - r)$."),
            say("By induction on $k$. At $x = k^2$, Levine's recurrence gives $k = h(2k)$. Up to the next square it "
                "gives "
                "$g(x) = g(x - k - 1)$. For $r > k$ that is the formula for $r - k - 1$. For $1 ≤ r ≤ k$, the heap $x "
                "- k - 1$ is "
                "$(k-1)^2 + k - 2 + r$. Its value is $h(k-1) = h(2k-1)$ if $r = 1$, and else $h(2k - r)$."),
            levine);
        const Polynomial early = callOf(Kind::Half, 2 * root - rest), late = callOf(Kind::Half, 3 * root + 1 - rest);
        game_.prover.learn(unfolding({Kind::G}, 0, allOf({atLeast(rest, 1), atMost(rest, root)}), early, citation));
        game_.prover.learn(unfolding({Kind::G}, 0, below(root, rest), late, citation));
        game_.values.closedForm = choiceOf(atMost(rest, root), early, late);
    }

    void learnMinimumOfRoot(const CitationPointer& recurrence)
    {
        const Polynomial root = formula_, rest = x_ - root * root;
        const CitationPointer citation = citeWithFormula(say("Let $x ≥ 1$, $k = f(x)$ and $r = x - k^2$. Then $g(x)$ "
                                                             "is $2k - 1$ if $r = 0$, $2k$ if $1 ≤ r ≤ k$, and "
                                                             "$2k + 1$ if $r > k$. So $g(x) = floor(sqrt(4x - 3))$."),
                                                         say("By induction, from $g(x) = g(x - k) + 1$. In the three "
                                                             "cases $x - k$ is $(k-1)^2 + k - 1$, lies above that "
                                                             "and at most at $k^2$, or lies above $k^2$ and at most at "
                                                             "$k^2 + k$. So its value is $2k - 2$, $2k - 1$ or $2k$."),
                                                         recurrence);
        game_.prover.learn(unfolding({Kind::G}, 1, equal(rest, 0), 2 * root - 1, citation));
        game_.prover.learn(unfolding({Kind::G}, 1, allOf({atLeast(rest, 1), atMost(rest, root)}), 2 * root, citation));
        game_.prover.learn(unfolding({Kind::G}, 1, below(root, rest), 2 * root + 1, citation));
        game_.values.closedForm = callOf(Kind::Root, 4 * x_ - 3);
        game_.prover.learn({{Kind::G}, Deepens, 1, {}, equal(g(x_), *game_.values.closedForm), citation});
    }

    void learnMinimumNim(Heap from)
    {
        Heap sortedFrom = 0; // From here on each value is the largest so far.
        const Heap settled = heapWith(from + 1, [&](std::span<const Heap> values) {
            const Heap last = std::ssize(values) - 1, reach = last - formulaAt(last);
            for (Heap heap = 0, largest = 0; heap <= last; largest = std::max(largest, values[heap++]))
                if (values[heap] < largest) sortedFrom = heap + 1;
            return sortedFrom <= reach;
        });
        game_.values.recurrence = {Bound::Min, formula_, settled};
        const std::vector lemmas{unfolding({Kind::G}, 0, {}, g(x_ - shortF()) + 1, {})};
        const CitationPointer citation = learnFrom(
            settled, lemmas,
            [&](Heap least) {
                return say(
                    "From heap {} on, $g$ rises by 0 or 1 at each heap. Also $g(x) = g(x - f(x)) + 1$ for $x ≥ {}$.{}",
                    sortedFrom, least, byClasses(lemmas, least));
            },
            say("From heap {0} on, a move from $x$ can leave any heap from 0 to $x - f(x)$, and $x - f(x)$ never "
                "falls. The "
                "values of those heaps have no gap, so $g(x)$ is 1 more than their largest. That is the value of the "
                "last of "
                "them: up to heap {0} by computation, and from there on since $g(x) ≥ g(x-1)$ follows.",
                settled));
        game_.prover.learn(
            {{Kind::G}, Relates, bigOf(sortedFrom), atMost(lemmaY(), x_), atMost(g(lemmaY()), g(x_)), citation});
        game_.prover.learn({{Kind::G},
                            Relates,
                            bigOf(sortedFrom),
                            atMost(lemmaY(), x_),
                            atMost(g(x_) - g(lemmaY()), x_ - lemmaY()),
                            citation});
        if (isSquareRoot()) learnMinimumOfRoot(citation);
    }

    KnownGame& game_;
    Rule rule_;
    Heap unedited_ = rule_.edits().lastHeap() + 1;
    Polynomial x_ = lemmaX();
    Bound named_ = Bound::Max; ///< The bound whose formula is f.
    Polynomial formula_;
    std::optional<Shape::Linear> line_; ///< The same, if it is a line with a fraction for its slope.
    Heap lowest_ = 0; ///< The least x of which a lemma may speak. It is 1 where f(−1) may have no value.
};

} // namespace

void learnFromBounds(KnownGame& game, const Rule& edited)
{
    const Rule rule = withoutIdleEdits(edited, game.effort.progress());
    if (rule.edits().lastHeap() < limits::lastHeap) BoundLemmas(game, rule).learn();
}

} // namespace grundyscope::proofs
