#include "core/analysis/proof/bound_lemmas.h"

#include "core/analysis/proof/bound_formulas.h"
#include "core/analysis/proof/math_words.h"
#include "core/formula/exact/big_whole.h"

#include <algorithm>

namespace grundyscope::proofs {
namespace {

using enum Lemma::Use;

class BoundLemmas {
public:
    BoundLemmas(KnownGame& game, const Rule& rule) : game_(game), shown_(rule, game.prover) {}

    void learn()
    {
        game_.formula =
            say("Write $f(x) = {}$, the formula of {}.", wordsOf(formula_), std::string(fieldOf(shown_.named)));
        for (const Bound bound : {Bound::Min, Bound::Max}) learnBound(bound);

        const Capabilities offered = game_.values.stated().game->offers();
        if (!offered.allowsAllWithinBounds || offered.variant != Variant::Normal || !shown_.max) return;
        if (shown_.named == Bound::Max) learnLargestValue();
        if (!shown_.min) return;
        Heap from = std::max(shown_.min->from, shown_.max->from);
        learnMoves(from);
        const std::optional<Heap> regular = shown_.regularFrom();
        if (!regular) return;
        from = std::max(from, *regular);
        shown_.named == Bound::Max ? learnMaximumNim(from) : learnMinimumNim(from);
    }

private:
    Polynomial f(const Polynomial& heap) const { return shown_.f(heap); }

    /// The formula itself is the shorter, unless it has φ in it.
    Polynomial shortF() const { return AtomList(formula_).has(Kind::Phi) ? f(x_) : formula_; }

    static Polynomial g(const Polynomial& heap) { return callOf(Kind::G, heap); }
    Heap formulaAt(Heap heap) const { return heapOf(Evaluation{bigOf(heap)}.floorOf(formula_)); }

    /// The least x down to which lemmas that are proved from `least` on also hold, by computation.
    Heap lowered(const std::vector<Lemma>& lemmas, Heap least)
    {
        Evaluation at{0, std::bind_front(&FarValues::at, &game_.values)};
        const auto holds = [&](const Lemma& lemma) { return !at.holds(lemma.guard) || at.holds(lemma.claim); };
        try {
            for (constexpr Heap farthest = 4096; least > shown_.lowest && least < farthest; --least) {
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

    void learnBound(Bound bound)
    {
        const std::optional<FarValues::FarBound> far = shown_.asRead(bound);
        if (!far) return;
        game_.values.bounds.at(static_cast<std::size_t>(bound)) = far;
        const Sentence rule = say("${}(x) = {}$ for $x ≥ {}$", mathOf(fieldOf(bound)), wordsOf(far->value), far->from);
        game_.prover.learn(
            unfolding({bound == Bound::Min ? Kind::Min : Kind::Max}, bigOf(far->from), {}, far->value, cite(rule)));
    }

    void learnLargestValue()
    {
        learnFrom(
            shown_.max->from, {bounding({Kind::G}, 0, atMost(g(x_), shortF()))},
            [](Heap least) { return say("$g(x) ≤ f(x)$ for $x ≥ {}$.", least); },
            say("Heap $x$ has at most $f(x)$ moves, and the mex of that many values is no larger."));
    }

    void learnMoves(Heap from)
    {
        const Polynomial y = lemmaY(), take = x_ - y;
        const Polynomial low = shown_.named == Bound::Min ? shortF() : shown_.min->value;
        const Polynomial high = shown_.named == Bound::Max ? shortF() : shown_.max->value;
        const Condition isMove = allOf({atLeast(x_, bigOf(from)), atLeast(take, low), atMost(take, high)});
        const CitationPointer citation = citeWithFormula(
            say("If $x ≥ {}$ and ${} ≤ x - y ≤ {}$, then $g(x) ≠ g(y)$.", from, wordsOf(low), wordsOf(high)),
            say("A move leads from $x$ to $y$, and $g(x)$ is the mex of the values that moves lead to."));
        game_.prover.learn({{Kind::G}, Relates, 0, isMove, compared(g(x_), Relation::Unequal, g(y)), citation});
    }

    /// The first heap, among some from `from` on, at which a property of the values up to there holds.
    /// Throws OutOfReach if none is near enough to compute.
    Heap heapWith(Heap from, const std::function<bool(std::span<const Heap>)>& holds)
    {
        for (Heap heap = from, step = 1;; heap += step, step += step / 2 + 1)
            if (holds(game_.values.opening(heap))) return heap;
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
        const bool losesForEver = shown_.leavesEverMore(); // Else the last losing heap may stay in reach.
        game_.values.recurrence = {Bound::Max, formula_, settled, losesForEver};

        const Condition rises = compared(f(x_), Relation::Greater, f(x_ - 1)), stays = equal(f(x_), f(x_ - 1));
        const Polynomial source = x_ - f(x_) - 1;
        const std::vector lemmas{unfolding({Kind::G}, 0, rises, f(x_)), unfolding({Kind::G}, 0, stays, g(source))};
        const CitationPointer levine = learnFrom(
            settled + 1, lemmas,
            [&](Heap least) {
                return say("(Levine) Let $x ≥ {}$. If $f(x) > f(x-1)$, then $g(x) = f(x)$. "
                           "If $f(x) = f(x-1)$, then $g(x) = g(x - f(x) - 1)$.{}",
                           least, byClasses(lemmas, least));
            },
            say("From heap {0} on, a move takes 1 to $f(x)$, and $f$ rises by 0 or 1 at each heap. "
                "We show that the heaps $x - f(x)$ to $x$ hold each of the values 0 to $f(x)$ once. "
                "For $x = {0}$ that was computed. Suppose it for $x - 1$. "
                "If $f$ rises at $x$, the moves from $x$ reach just those heaps, so the mex is $f(x)$. "
                "If not, they reach all but the first, $x - f(x) - 1$, so the mex is its value. "
                "Either way it holds for $x$.",
                settled));

        const Function generation{Kind::Generation};
        learnFrom(
            settled + 1,
            {unfolding(generation, 0, rises, 0), unfolding(generation, 0, stays, callOf(generation, {source}) + 1)},
            [](Heap least) {
                return say("Let $x ≥ {}$. If $f(x) > f(x-1)$, then $generation(x) = 0$. "
                           "If $f(x) = f(x-1)$, then $generation(x) = generation(x - f(x) - 1) + 1$.",
                           least);
            },
            say("No value up to heap {0} exceeds $f({0})$, "
                "so by Levine's recurrence each rise of $f$ brings a new value. "
                "Else $x$ has the value of $x - f(x) - 1$, and no heap between them has, as a move reaches each.",
                settled),
            levine);
        if (losesForEver) learnLosingHeaps(settled);
        if (shown_.isSquareRoot()) learnMaximumOfRoot(levine);
        learnFirstHeaps(formulaAt(settled) + 1, levine);
    }

    void learnFirstHeaps(Heap leastValue, const CitationPointer& levine)
    {
        const Sentence proof = say("By Levine's recurrence, the value $x$ first comes where $f$ first reaches it.");
        if (line_ && line_->slope > 0) {
            const Polynomial heap =
                ceilingOf(dividedBy(bigOf(line_->divisor) * x_ - bigOf(line_->offset), bigOf(line_->slope)));
            learnFrom(
                leastValue, {unfolding({Kind::First}, 0, {}, heap)},
                [&](Heap least) { return say("$first(x) = {}$ for $x ≥ {}$.", wordsOf(heap), least); }, proof, levine);
        } else if (shown_.isUnbounded()) {
            const Polynomial heap = callOf(Kind::First, x_);
            const Condition reaches = allOf({equal(g(heap), x_), equal(f(heap), x_), equal(f(heap - 1), x_ - 1)});
            learnFrom(
                leastValue, {deepening({Kind::First}, 0, reaches)},
                [&](Heap least) { return say("For $x ≥ {}$, {}.", least, wordsOf(reaches)); }, proof, levine);
        }
    }

    void learnLosingHeaps(Heap settled)
    {
        const Heap known = std::ranges::count(game_.values.opening(settled), 0);
        const Polynomial next = callOf(Kind::Zeros, x_), last = callOf(Kind::Zeros, x_ - 1);
        const Sentence proof = say("From heap {} on, the moves from $z$ reach the heaps $z - f(z)$ to $z - 1$. "
                                   "So $z$ wins as long as the last losing heap is among them, and else it loses. "
                                   "As $z - f(z)$ rises by 0 or 1, and without end, "
                                   "$zeros(x)$ is the least $z$ with $z - f(z) - 1 = zeros(x-1)$.",
                                   settled);
        if (line_) {
            const mpz_class divisor = bigOf(line_->divisor);
            const Polynomial after =
                floorOf(dividedBy(divisor * x_ + bigOf(line_->offset), mpz_class(divisor - bigOf(line_->slope)))) + 1;
            const Polynomial value = Substitution({{'x', last}})(after);
            game_.values.nextLosingHeap = after;
            learnFrom(
                known, {unfolding({Kind::Zeros}, 0, {}, value)},
                [&](Heap least) { return say("$zeros(x) = {}$ for $x ≥ {}$.", wordsOf(value), least); },
                proof + say(" Solving for $z$ gives the formula."));
            return;
        }
        learnFrom(
            known,
            {deepening({Kind::Zeros}, 0, equal(next - f(next) - 1, last)),
             deepening({Kind::Zeros}, 0, equal(f(next), f(next - 1)))},
            [](Heap least) {
                return say("Let $x ≥ {}$ and $z = zeros(x)$. Then $z - f(z) - 1 = zeros(x-1)$ and $f(z) = f(z-1)$.",
                           least);
            },
            proof + say(" Since $z$ is the least, $z - f(z)$ rises there, and so $f$ does not."));
    }

    void learnMaximumOfRoot(const CitationPointer& levine)
    {
        const Polynomial root = formula_, rest = x_ - root * root;
        const CitationPointer citation =
            citeWithFormula(say("Let $h(2x) = x$ and $h(2x+1) = h(x)$. Let $k = f(x)$ and $r = x - k^2$. "
                                "Then $g(x) = h(2k - r)$ if $r ≤ k$, and else $g(x) = h(3k + 1 - r)$."),
                            say("By induction on $k$. At $x = k^2$, Levine's recurrence gives $k = h(2k)$. "
                                "Up to the next square it gives $g(x) = g(x - k - 1)$. "
                                "For $r > k$ that is the formula for $r - k - 1$. "
                                "For $1 ≤ r ≤ k$, the heap $x - k - 1$ is $(k-1)^2 + k - 2 + r$. "
                                "Its value is $h(k-1) = h(2k-1)$ if $r = 1$, and else $h(2k - r)$."),
                            levine);
        const Polynomial early = callOf(Kind::Half, 2 * root - rest), late = callOf(Kind::Half, 3 * root + 1 - rest);
        game_.prover.learn(unfolding({Kind::G}, 0, allOf({atLeast(rest, 1), atMost(rest, root)}), early, citation));
        game_.prover.learn(unfolding({Kind::G}, 0, below(root, rest), late, citation));
        game_.values.closedForm = choiceOf(atMost(rest, root), early, late);
    }

    void learnMinimumOfRoot(const CitationPointer& recurrence)
    {
        const Polynomial root = formula_, rest = x_ - root * root;
        const CitationPointer citation = citeWithFormula(
            say("Let $x ≥ 1$, $k = f(x)$ and $r = x - k^2$. "
                "Then $g(x)$ is $2k - 1$ if $r = 0$, $2k$ if $1 ≤ r ≤ k$, and $2k + 1$ if $r > k$. "
                "So $g(x) = floor(sqrt(4x - 3))$."),
            say("By induction, from $g(x) = g(x - k) + 1$. In the three cases $x - k$ is $(k-1)^2 + k - 1$, "
                "lies above that and at most at $k^2$, or lies above $k^2$ and at most at $k^2 + k$. "
                "So its value is $2k - 2$, $2k - 1$ or $2k$."),
            recurrence);
        game_.prover.learn(unfolding({Kind::G}, 1, equal(rest, 0), 2 * root - 1, citation));
        game_.prover.learn(unfolding({Kind::G}, 1, allOf({atLeast(rest, 1), atMost(rest, root)}), 2 * root, citation));
        game_.prover.learn(unfolding({Kind::G}, 1, below(root, rest), 2 * root + 1, citation));
        game_.values.closedForm = callOf(Kind::Root, 4 * x_ - 3);
        game_.prover.learn(deepening({Kind::G}, 1, equal(g(x_), *game_.values.closedForm), citation));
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
        const std::vector lemmas{unfolding({Kind::G}, 0, {}, g(x_ - shortF()) + 1)};
        const CitationPointer citation = learnFrom(
            settled, lemmas,
            [&](Heap least) {
                return say(
                    "From heap {} on, $g$ rises by 0 or 1 at each heap. Also $g(x) = g(x - f(x)) + 1$ for $x ≥ {}$.{}",
                    sortedFrom, least, byClasses(lemmas, least));
            },
            say("From heap {0} on, a move from $x$ can leave any heap from 0 to $x - f(x)$, "
                "and $x - f(x)$ never falls. "
                "The values of those heaps have no gap, so $g(x)$ is 1 more than their largest. "
                "That is the value of the last of them: up to heap {0} by computation, "
                "and from there on since $g(x) ≥ g(x-1)$ follows.",
                settled));
        const Polynomial y = lemmaY();
        for (const Condition& claim : {atMost(g(y), g(x_)), atMost(g(x_) - g(y), x_ - y)})
            game_.prover.learn({{Kind::G}, Relates, bigOf(sortedFrom), atMost(y, x_), claim, citation});
        if (shown_.isSquareRoot()) learnMinimumOfRoot(citation);
    }

    KnownGame& game_;
    BoundFormulas shown_;
    const Polynomial& formula_ = shown_.formula;
    const std::optional<Shape::Linear>& line_ = shown_.line;
    Polynomial x_ = lemmaX();
};

} // namespace

void learnFromBounds(KnownGame& game, const Rule& rule)
{
    BoundLemmas(game, rule).learn();
}

} // namespace grundyscope::proofs
