#include "core/analysis/proof/refutation.h"

#include "core/formula/binding.h"

#include <algorithm>

namespace grundyscope::proofs {

using formulas::Expression, formulas::NodeIndex, formulas::Operation;

formulas::Real farValueOf(const Expression& expression, const mpz_class& n, KnownGame& game)
{
    Expression fixed{expression.text};
    formulas::PrimeTable primes;
    const auto valueOf = [&](NodeIndex index) {
        game.effort.spend(10 + static_cast<std::int64_t>(index));
        return formulas::ExactEvaluator(fixed, primes, game.effort.progress()).evaluate(index, std::nullopt);
    };
    const auto lookUp = [&](const formulas::Node& lookup) -> std::optional<mpz_class> {
        const std::optional<Kind> kind = game.kindOf(lookup.tableName);
        try {
            const std::optional<formulas::Real> index = valueOf(lookup.operands[0]);
            if (kind && formulas::wholeIn(index) != nullptr)
                return game.values.at(*kind, formulas::wholeIn(index)->get_num());
        } catch (const InputError&) {
            return std::nullopt;
        } catch (const OutOfReach&) {
            return std::nullopt;
        }
        return std::nullopt;
    };
    return valueOf(formulas::rewrite(expression, [&](const formulas::Node&, const formulas::Node& copy) {
        const formulas::NodeWriter write{fixed, copy.span};
        if (copy.operation == Operation::Variable) return write.number(n);
        if (copy.operation == Operation::Cycle) return copy.operands[mpz_fdiv_ui(n.get_mpz_t(), copy.operands.size())];
        if (copy.operation != Operation::Lookup)
            return fixed.add({copy.operation, copy.operands, copy.span, copy.number});
        if (const std::optional<mpz_class> entry = lookUp(copy)) return write.number(*entry);
        // A fault in its place counts only if this case is the one that a choice takes.
        return write(Operation::Divide, write.number(1), write.number(0));
    }));
}

Refuter::Refuter(const Expression& expression, mpz_class first, KnownGame& game)
    : expression_(expression), first_(std::move(first)), game_(game)
{
    const auto isSlow = [](const formulas::Node& node) { return formulas::traitsOf(node.operation).isSlowFarOut(); };
    if (std::ranges::any_of(expression.nodes, isSlow)) largest_ = 2000;
}

std::optional<bool> Refuter::truthAt(const mpz_class& n, std::int64_t allowance)
{
    std::optional<bool> truth;
    try {
        game_.effort.within(allowance, [&] {
            if (n < first_ || (largest_ && n > *largest_)) return;
            const formulas::Real value = farValueOf(expression_, n, game_);
            if (formulas::fractionIn(value) != nullptr) truth = *formulas::fractionIn(value) != 0;
        });
    } catch (const InputError&) {
        return std::nullopt;
    }
    return truth;
}

std::optional<mpz_class> Refuter::among(std::vector<mpz_class> heaps, std::int64_t allowance)
{
    std::ranges::sort(heaps);
    heaps.erase(std::unique(heaps.begin(), heaps.end()), heaps.end());
    const std::int64_t forOne = allowance / 8; // A heap that is out of reach may have a neighbour that is not.
    for (const mpz_class& n : heaps) {
        if (truthAt(n, forOne) == false) return n;
        allowance -= forOne - game_.effort.left();
        if (allowance < 0) break;
    }
    return std::nullopt;
}

std::array<std::vector<mpz_class>, 3> Refuter::landmarks(std::int64_t allowance)
{
    constexpr int bits = 220, mostSteps = 3000;
    const mpz_class farthest = std::max<mpz_class>(mpz_class(1) << bits, first_ * 1000);
    std::vector<mpz_class> named{first_}, steps, powers;
    formulas::PrimeTable primes;
    for (const auto& constant : formulas::constantsOf(expression_, primes, game_.effort.progress())) {
        if (formulas::fractionIn(constant) == nullptr) continue;
        const mpz_class number = abs(formulas::floorOf(*formulas::fractionIn(constant)));
        named.push_back(number);
        if (!game_.followsForEver(Kind::Generation)) continue;
        game_.effort.within(allowance / 16, [&] {
            for (const int more : {0, 1}) named.push_back(game_.values.at(Kind::First, number + more));
        });
    }
    game_.effort.within(allowance, [&] {
        const bool isStaircase = game_.values.recurrence && game_.values.recurrence->bound == Bound::Min;
        const bool grows = (isStaircase || game_.followsForEver(Kind::Zeros)) && game_.values.cycles.empty();
        for (int index = 0; grows && index < mostSteps && (index == 0 || steps.back() < farthest); ++index)
            steps.push_back(game_.values.at(isStaircase ? Kind::First : Kind::Zeros, index));
    });
    for (const int base : {2, 3, 10})
        for (mpz_class power = 1; power < farthest; power *= base) powers.push_back(power);
    return {named, steps, powers};
}

std::optional<mpz_class> Refuter::probe(const Condition* claim, std::int64_t allowance)
{
    std::set<std::pair<mpz_class, mpz_class>> lines{{1, 0}}; // The heaps of the claim, as slope·n + offset.
    const AtomList atoms = claim != nullptr ? AtomList(*claim) : AtomList();
    for (const Atom& atom : atoms.all())
        if (atom->function.isOfGame() && atom->operand().size() == 1 && atom->operand().commonFactor() > 0)
            lines.emplace(atom->operand().commonFactor(), atom->operand().constant().get_num());

    constexpr int smallHeaps = 300; // As exponents, or as indices of losing heaps, they reach far.
    std::vector<mpz_class> heaps;
    heaps.reserve(smallHeaps);
    for (int more = 0; more < smallHeaps; ++more) heaps.emplace_back(first_ + more);
    std::optional<mpz_class> failure = among(std::move(heaps), allowance / 8);
    if (failure) return failure;
    // Each kind has its own allowance, since heaps of one kind may be slow to work out where the others are not.
    for (const std::vector<mpz_class>& marks : landmarks(allowance / 4)) {
        std::vector<mpz_class> near;
        for (const mpz_class& mark : marks)
            for (const auto& [slope, offset] : lines)
                for (const int step : {-1, 0, 1}) near.emplace_back((mark - offset) / slope + step);
        std::erase_if(near, [&](const mpz_class& n) { return failure && n >= *failure; });
        if (std::optional<mpz_class> earlier = among(std::move(near), allowance / 4)) failure = earlier;
    }
    return failure;
}

mpz_class Refuter::lowered(mpz_class failure)
{
    constexpr std::int64_t forOne = 20'000;
    std::int64_t allowance = 15 * forOne;
    for (mpz_class low = first_ - 1; failure - low > 1 && allowance > 0; allowance -= forOne - game_.effort.left()) {
        const mpz_class middle = (low + failure + 1) / 2;
        (truthAt(middle, forOne) == false ? failure : low) = middle;
    }
    return failure;
}

std::optional<mpz_class> Refuter::spotCheck()
{
    // Each size has an allowance of its own, as some games and some claims cannot be followed to the largest.
    for (const int digits : {2, 3, 6, 12, 40}) {
        const mpz_class power = valueOfFunction({Kind::Power, 10}, digits), start = first_ + power * 7 / 9;
        const mpz_class binary = mpz_class(1) << 3 * digits;
        if (auto failure = among({start, start + 1, start + 2, first_ + binary - 1, first_ + binary}, 8000))
            return failure;
    }
    return std::nullopt;
}

} // namespace grundyscope::proofs
