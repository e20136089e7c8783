#pragma once

#include "core/base/heap.h"
#include "core/formula/exact/closed_form.h"
#include "core/formula/exact/prime_table.h"
#include "core/formula/exact/real.h"
#include "core/formula/expression.h"
#include "core/formula/fast/rough_bounds.h"

#include <optional>
#include <string_view>

namespace grundyscope::formulas {

/// What the `exact` of a function of whole numbers gets.
struct WholeOperands {
    std::vector<mpz_class> all;
    PrimeTable& primes;
    const Progress& progress;

    const mpz_class& x() const { return all[0]; }
    const mpz_class& y() const { return all[1]; }
};

/// Works out an expression with GMP and MPFR, a heap at a time: about a microsecond on fractions, some tens on
/// real numbers. Requires an expression with no parameters. For one thread.
class ExactEvaluator {
public:
    ExactEvaluator(const Expression& expression, PrimeTable& primes, Progress progress);

    /// The value of `node` at a heap, with intervals of at least `bits` bits.
    /// Throws InputError if it has none, or if it hangs on two numbers that cannot be told apart. The message names
    /// the heap if one is given. With a `clamp`, a whole value that is in doubt, but surely at or past an end of that
    /// range, reads as that end.
    Real evaluate(NodeIndex node, std::optional<Heap> heap, mpfr_prec_t bits = usualBits,
                  std::optional<HeapRange> clamp = {});

    /// From now on, leaves out a side of a comparison, min or max that `bounds` settle. They must cover each heap
    /// that is asked for. Null ends that.
    void consult(const RoughBounds* bounds) { roughBounds_ = bounds; }

    /// The value of a node without n, for the shortcuts that need it once. None if evaluate() fails.
    std::optional<Real> constant(NodeIndex node);

    /// Requires a node for which constant() gives a value. None if it has no form.
    std::optional<ClosedForm> closedFormOfConstant(NodeIndex node);

private:
    struct Doubt {
        NodeIndex node = 0;
        bool isTie = false;
    };

    struct Value {
        Real real;
        std::optional<ClosedForm> form{}; ///< Of an interval.
        std::optional<Doubt> doubt{};     ///< Of an interval that holds the answers to an open question.
    };

    std::optional<Doubt> attempt(NodeIndex node, Heap heap);
    InputError errorAt(NodeIndex node, std::string_view kind, std::optional<Heap> heap, std::string_view reason) const;
    void fill(NodeIndex target, Heap heap);
    std::optional<Doubt> doubtInOperands(const Node& node) const;
    bool hasOpenCondition(const Node& node) const;
    std::optional<NodeIndex> missingOperand(const Node& node, Heap heap) const;
    std::optional<NodeIndex> chosenOperand(const Node& node, Heap heap) const;
    std::optional<bool> isSurelyLess(const Node& node) const;
    Value valueOf(const Node& node, Heap heap, const RealArithmetic& arithmetic);
    std::optional<ClosedForm> formOf(const Node& node) const;
    Real apply(const Node& node, Heap heap, const RealArithmetic& arithmetic);

    const Expression& expression_;
    PrimeTable& primes_;
    Progress progress_;
    const RoughBounds* roughBounds_ = nullptr;

    /// Those of nodes without n are kept from heap to heap, for as long as the precision stays.
    std::vector<std::optional<Value>> values_;
    std::vector<NodeIndex> varying_;
    mpfr_prec_t bits_ = 0;
    std::vector<NodeIndex> pending_;
};

} // namespace grundyscope::formulas
