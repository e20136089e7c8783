#include "core/formula/exact/big_whole.h"
#include "core/formula/exact/totient.h"
#include "core/formula/forms/form_proofs.h"
#include "core/formula/forms/growth_form.h"

namespace grundyscope::formulas {
namespace {

const mpz_class& longestPeriod()
{
    static const mpz_class longest = mpz_class(1) << 52;
    return longest;
}

/// From this exponent on, the powers of any number repeat modulo every m up to `largestPowerModulus`, after φ(m).
constexpr int settledExponent = 32;
constexpr Heap largestPowerModulus = Heap{1} << settledExponent;

/// A value that is a polynomial in n, and in whole powers such as 2ⁿ, whose coefficients repeat with `period`.
struct Repetition {
    mpz_class period = 1;
    bool isPeriodic = true; ///< The polynomial has degree 0: the value itself repeats.
    mpz_class grid = 0;     ///< Every coefficient is a multiple of 1/grid; 0 if that is not known.
    bool hasHeap = false;   ///< n occurs outside the exponents.
    bool hasPowers = false;
    mpz_class exponentGrid = 1;

    /// A period of the value modulo m, or 0. For a polynomial P on a grid, P(n + grid·m) − P(n) is a multiple of m.
    mpz_class periodModulo(const mpz_class& m) const
    {
        const mpz_class modulus = grid * m;
        mpz_class length = hasHeap ? lcm(period, modulus) : period;
        if (!hasPowers) return length;
        if (modulus > bigOf(largestPowerModulus)) return 0;
        return lcm(length, exponentGrid * bigOf(modulus == 0 ? 0 : totientOf(heapOf(modulus))));
    }
};

class PeriodProver {
public:
    /// `settledExponents` marks the nodes that are whole and at least settledExponent. It may be empty.
    PeriodProver(const Expression& expression, const Constants& constants, std::vector<bool> settledExponents = {})
        : constants_(constants), settledExponents_(std::move(settledExponents))
    {
        for (const Node& node : expression.nodes) {
            auto fact = node.varies ? ofVarying(node) : ofConstant(facts_.size());
            if (fact && fact->grid > longestPeriod()) fact->grid = 0;
            facts_.push_back(fact && fact->period > 0 && fact->period <= longestPeriod() ? fact : std::nullopt);
        }
    }

    std::optional<Heap> periodOfRoot() const
    {
        const std::optional<Repetition>& fact = facts_.back();
        return fact && fact->isPeriodic ? std::optional(heapOf(fact->period)) : std::nullopt;
    }

private:
    const mpq_class* fractionAt(NodeIndex index) const { return fractionIn(constants_[index]); }

    std::optional<Repetition> ofConstant(NodeIndex index) const
    {
        if (!constants_[index]) return std::nullopt;
        return Repetition{.grid = fractionAt(index) != nullptr ? fractionAt(index)->get_den() : 0};
    }

    std::optional<Repetition> ofVarying(const Node& node) const
    {
        if (node.operation == Operation::Variable) return Repetition{.isPeriodic = false, .grid = 1, .hasHeap = true};
        if (node.operation == Operation::If && fractionAt(node.operands[0]) != nullptr)
            return facts_[node.operands[*fractionAt(node.operands[0]) != 0 ? 1 : 2]];

        Repetition all{.period = bigOf(node.operation == Operation::Cycle ? node.operands.size() : 1), .grid = 1};
        for (const NodeIndex operand : node.operands) {
            const auto& fact = facts_[operand];
            if (!fact || all.period > longestPeriod()) return std::nullopt;
            all = {lcm(all.period, fact->period),    all.isPeriodic && fact->isPeriodic,
                   lcm(all.grid, fact->grid),        all.hasHeap || fact->hasHeap,
                   all.hasPowers || fact->hasPowers, lcm(all.exponentGrid, fact->exponentGrid)};
        }
        if (auto fact = ofPolynomial(node, all)) return fact;
        if (!all.isPeriodic) return std::nullopt;

        // Any function of values that repeat repeats too.
        const Traits& traits = traitsOf(node.operation);
        return Repetition{.period = all.period,
                          .grid = traits.isWhole()         ? mpz_class(1)
                                  : traits.has(KeepsWhole) ? all.grid
                                                           : 0};
    }

    /// The operations that make polynomials of polynomials. `all` joins what is known of the operands.
    std::optional<Repetition> ofPolynomial(const Node& node, Repetition all) const
    {
        const Repetition& left = *facts_[node.operands.front()];
        const mpq_class* right = fractionAt(node.operands.back());
        switch (node.operation) {
        case Operation::Add:
        case Operation::Subtract:
        case Operation::Negate:
        case Operation::Cycle: return all;
        case Operation::If: return left.isPeriodic ? std::optional(all) : std::nullopt;
        case Operation::Multiply: all.grid = left.grid * facts_[node.operands.back()]->grid; return all;
        case Operation::Divide:
            if (right == nullptr) return std::nullopt;
            all.grid = left.grid * abs(right->get_num());
            return all;
        case Operation::Power:
            if (right == nullptr) return ofVaryingExponent(node, all);
            if (right->get_den() != 1 || *right < 0 || *right > 10'000) return std::nullopt;
            mpz_pow_ui(all.grid.get_mpz_t(), left.grid.get_mpz_t(), right->get_num().get_ui());
            return all;
        case Operation::Floor: // The polynomial less its remainder by 1.
            if (all.isPeriodic || all.grid == 0) return std::nullopt;
            all.period = all.periodModulo(1);
            return all;
        default: return ofRemainder(node, all);
        }
    }

    std::optional<Repetition> ofVaryingExponent(const Node& node, const Repetition& all) const
    {
        const Repetition& base = *facts_[node.operands.front()];
        const Repetition& exponent = *facts_[node.operands.back()];
        if (all.isPeriodic || exponent.grid == 0) return std::nullopt;
        if (const mpq_class* fraction = fractionAt(node.operands.front()); fraction != nullptr && *fraction == -1)
            return Repetition{.period = exponent.periodModulo(2), .grid = 1};

        const bool isSettled = !settledExponents_.empty() && settledExponents_[node.operands.back()];
        if (!isSettled || base.grid != 1 || exponent.hasPowers) return std::nullopt;
        return Repetition{all.period, false, 1, base.hasHeap, true, lcm(base.exponentGrid, exponent.grid)};
    }

    std::optional<Repetition> ofRemainder(const Node& node, const Repetition& all) const
    {
        const mpq_class* modulus = fractionAt(node.operands.back());
        if (modulus == nullptr && node.operation != Operation::Modulo) modulus = fractionAt(node.operands.front());
        if (modulus == nullptr || *modulus == 0 || all.isPeriodic || all.grid == 0) return std::nullopt;

        mpz_class length = abs(modulus->get_num());
        if (node.operation == Operation::BitAnd && *modulus > 0)
            length = mpz_class(1) << mpz_sizeinbase(length.get_mpz_t(), 2);
        else if (node.operation != Operation::Modulo && node.operation != Operation::Gcd)
            return std::nullopt;
        return Repetition{.period = all.periodModulo(length), .grid = all.grid};
    }

    const Constants& constants_;
    std::vector<bool> settledExponents_;
    std::vector<std::optional<Repetition>> facts_;
};

} // namespace

std::optional<Heap> provedPeriodOf(const Expression& expression, const Constants& constants)
{
    return PeriodProver(expression, constants).periodOfRoot();
}

std::optional<Heap> provedPeriodFrom(Expression expression, Heap firstHeap, const Progress& progress)
{
    const std::vector<Growth> growths = growthOfNodes(expression, static_cast<double>(firstHeap), progress);
    const Estimator estimator(static_cast<double>(firstHeap));
    Constants constants(growths.size());
    std::vector<bool> settledExponents(growths.size());
    for (NodeIndex index = 0; index < growths.size(); ++index) {
        const Growth& growth = growths[index];
        Node& node = expression.nodes[index];
        if (const auto range = growth.constant()) {
            constants[index] = range->isExact() ? Real(range->low) : Real(range->interval());
            node.varies = false;
        } else if (growth.chosen) {
            node.operation = Operation::Cycle; // A cycle of one is that one.
            node.operands = {*growth.chosen};
        }
        settledExponents[index] =
            growth.isWhole && growth.value &&
            estimator.isAtLeastZero(*growth.value - Estimate::of(RationalRange::exactly(settledExponent)));
    }
    return PeriodProver(expression, constants, std::move(settledExponents)).periodOfRoot();
}

} // namespace grundyscope::formulas
