#include "core/formula/form_proofs.h"

namespace grundyscope::formulas {
namespace {

const mpz_class& longestPeriod()
{
    static const mpz_class longest = mpz_class(1) << 52;
    return longest;
}

/// A value that is a polynomial in n whose coefficients repeat with `period`.
struct Repetition {
    mpz_class period = 1;
    bool isPeriodic = true; ///< The polynomial has degree 0: the value itself repeats.
    mpz_class grid = 0;     ///< Every coefficient is a multiple of 1/grid; 0 if that is not known.
};

class PeriodProver {
public:
    PeriodProver(const Expression& expression, const Constants& constants) : constants_(constants)
    {
        for (const Node& node : expression.nodes) {
            auto fact = node.varies ? ofVarying(node) : ofConstant(facts_.size());
            if (fact && fact->grid > longestPeriod()) fact->grid = 0;
            facts_.push_back(fact && fact->period <= longestPeriod() ? fact : std::nullopt);
        }
    }

    const std::optional<Repetition>& ofRoot() const { return facts_.back(); }

private:
    const mpq_class* fractionAt(NodeIndex index) const
    {
        return constants_[index] ? std::get_if<mpq_class>(&*constants_[index]) : nullptr;
    }

    std::optional<Repetition> ofConstant(NodeIndex index) const
    {
        if (!constants_[index]) return std::nullopt;
        return Repetition{.grid = fractionAt(index) != nullptr ? fractionAt(index)->get_den() : 0};
    }

    std::optional<Repetition> ofVarying(const Node& node) const
    {
        if (node.operation == Operation::Variable) return Repetition{.isPeriodic = false, .grid = 1};
        if (node.operation == Operation::If && fractionAt(node.operands[0]) != nullptr)
            return facts_[node.operands[*fractionAt(node.operands[0]) != 0 ? 1 : 2]];

        Repetition all{.period = node.operation == Operation::Cycle ? node.operands.size() : 1, .grid = 1};
        for (const NodeIndex operand : node.operands) {
            const auto& fact = facts_[operand];
            if (!fact || all.period > longestPeriod()) return std::nullopt;
            all = {lcm(all.period, fact->period), all.isPeriodic && fact->isPeriodic, lcm(all.grid, fact->grid)};
        }
        if (auto fact = ofPolynomial(node, all)) return fact;
        if (!all.isPeriodic) return std::nullopt;

        // Any function of values that repeat repeats too.
        const bool isWhole = node.operation >= Operation::Gcd || node.operation == Operation::Floor ||
                             node.operation == Operation::Less || node.operation == Operation::Equal;
        const bool keepsGrid = node.operation == Operation::Abs || node.operation == Operation::Min ||
                               node.operation == Operation::Max || node.operation == Operation::Modulo;
        return Repetition{.period = all.period, .grid = isWhole ? mpz_class(1) : keepsGrid ? all.grid : 0};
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
            if (right == nullptr || right->get_den() != 1 || *right < 0 || *right > 10'000) return std::nullopt;
            mpz_pow_ui(all.grid.get_mpz_t(), left.grid.get_mpz_t(), right->get_num().get_ui());
            return all;
        case Operation::Floor: // The polynomial less its remainder by 1.
            if (all.isPeriodic || all.grid == 0) return std::nullopt;
            all.period = lcm(all.period, all.grid);
            return all;
        default: return ofRemainder(node, all);
        }
    }

    /// For a polynomial P on a grid, P(n + grid·m) − P(n) is a multiple of m.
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
        return Repetition{.period = lcm(all.period, all.grid * length), .grid = all.grid};
    }

    const Constants& constants_;
    std::vector<std::optional<Repetition>> facts_;
};

} // namespace

std::optional<Heap> provedPeriodOf(const Expression& expression, const Constants& constants)
{
    const std::optional<Repetition> fact = PeriodProver(expression, constants).ofRoot();
    return fact && fact->isPeriodic ? std::optional(fact->period.get_si()) : std::nullopt;
}

} // namespace grundyscope::formulas
