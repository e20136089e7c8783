#include "core/games/takes/idle_items.h"

#include "core/base/limits.h"
#include "core/formula/binding.h"
#include "core/formula/fast/rough_bounds.h"
#include "core/games/takes/allowed_takes.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace grundyscope {
namespace {

using formulas::Expression, formulas::Node, formulas::Operation;

constexpr double noLimit = std::numeric_limits<double>::infinity();

/// What is certain of a formula in n on a stretch of heaps.
struct Extent {
    double low = -noLimit;
    double high = noLimit;
    double aboveHeap = -noLimit; ///< It exceeds n by this much at least.
};

class Extents {
public:
    Extents(const TakeFormula& formula, const Progress& progress)
        : expression_(formula.expression),
          roughBounds_(expression_, formulas::constantsOf(expression_, *formula.primes, progress))
    {}

    Extent on(HeapRange heaps)
    {
        roughBounds_.cover(heaps);
        std::vector<Extent> extents;
        for (const Node& node : expression_.nodes) {
            const auto operand = [&](std::size_t which) { return extents[node.operands[which]]; };
            // Past its limit a formula has no value, and so gives no take.
            if (node.operation == Operation::Prime && operand(0).low > limits::primeIndex)
                return {.aboveHeap = noLimit};
            // Doubles end here. A difference such as 3^n − 2^n has been no take at any heap before.
            if (node.operation == Operation::Subtract && std::min(operand(0).low, operand(1).low) > 1e300)
                return {.aboveHeap = noLimit};

            Extent extent;
            if (const auto& bound = roughBounds_.of(extents.size()); bound.isTotal) extent = {bound.low, bound.high};
            double ofParts = -noLimit;
            if (node.operation == Operation::Variable) ofParts = 0;
            if (node.operation == Operation::Prime) ofParts = operand(0).aboveHeap + 1;
            if (node.operation == Operation::Subtract) ofParts = operand(0).aboveHeap - operand(1).high;
            if (node.operation == Operation::Add)
                ofParts = std::max(operand(0).aboveHeap + operand(1).low, operand(1).aboveHeap + operand(0).low);
            extent.aboveHeap = std::fmax(extent.low - static_cast<double>(heaps.last), ofParts);
            extents.push_back(extent);
        }
        return extents.back();
    }

private:
    const Expression& expression_;
    formulas::RoughBounds roughBounds_;
};

/// Clears ever longer stretches of heaps. The first heap that cannot be cleared alone ends it.
bool liesOutsideEveryHeap(const TakeItem& item, const Progress& progress)
{
    constexpr Heap farthest = Heap{1} << 51;
    constexpr int mostStretches = 4000;
    const TakeFormula& start = *item.formulas().front();
    Extents from(start, progress);
    std::optional<Extents> to;
    if (item.to) to.emplace(*item.to, progress);

    // The Fibonacci numbers are slower than other sequences to outgrow their index.
    const Heap first = std::ranges::count(start.expression.nodes, Operation::Fibonacci, &Node::operation) > 0 ? 13 : 5;
    HeapRange heaps{first, first};
    for (int stretch = 0; stretch < mostStretches && heaps.first <= farthest; ++stretch) {
        progress.check();
        const Extent least = from.on(heaps);
        const double most = item.formula ? least.high : to ? to->on(heaps).high : noLimit;
        if (least.aboveHeap > 0 || std::max(std::ceil(least.low), 1.0) > most)
            heaps = {heaps.last + 1, std::min(heaps.last + 2 * heaps.size(), farthest)};
        else if (heaps.size() > 1)
            heaps.last = heaps.first + heaps.size() / 2 - 1;
        else
            return false;
    }
    return heaps.first > farthest;
}

bool isLine(const Expression& expression)
{
    return std::ranges::all_of(expression.nodes, [&](const Node& node) {
        const auto isFixed = [&](std::size_t operand) { return !expression.nodes[node.operands[operand]].varies; };
        switch (node.varies ? node.operation : Operation::Variable) {
        case Operation::Variable:
        case Operation::Add:
        case Operation::Subtract:
        case Operation::Negate: return true;
        case Operation::Multiply: return isFixed(0) || isFixed(1);
        case Operation::Divide: return isFixed(1);
        default: return false;
        }
    });
}

/// As n - 1/2 and n/phi.
bool isLineThatIsNeverWhole(const Expression& expression, const Progress& progress)
{
    if (!isLine(expression)) return false;
    formulas::PrimeTable primes;
    formulas::ExactEvaluator evaluator(expression, primes, progress);
    try {
        const formulas::Real atZero = evaluator.evaluate(expression.root(), 0);
        const formulas::Real atOne = evaluator.evaluate(expression.root(), 1);
        const auto *offset = formulas::fractionIn(atZero), *next = formulas::fractionIn(atOne);
        if (offset == nullptr) return false;
        return next == nullptr || mpq_class(*next - *offset).get_den() % offset->get_den() != 0;
    } catch (const InputError&) {
        return false; // It is named when a heap needs it.
    }
}

[[noreturn]] void refuseItem(const TakeItem& item, const std::string& complaint,
                             std::vector<std::string> spellings = {})
{
    Place place = item.place();
    place.source = takesKey;
    place.spellings = std::move(spellings);
    throw InputError(quote(item.text) + " " + complaint, std::move(place));
}

[[noreturn]] void refuseIdleConstant(const TakeItem& item)
{
    if (item.to) refuseItem(item, "allows no take: a range needs a whole number in it, and its smaller end first");
    if (item.kind != TakeItem::Kind::Single) refuseItem(item, "allows no take");

    const Node& root = item.formula->root();
    if (const std::size_t point = item.text.find('.');
        root.operation == Operation::Number && point != std::string::npos)
        refuseItem(item, "is no whole number, and so no take: put a comma between takes, or two dots in a range",
                   {std::string(item.text).replace(point, 1, ", "), std::string(item.text).replace(point, 1, "..")});
    refuseItem(item, "is no take, as a take is a whole number from 1 on");
}

bool hasParameter(const TakeFormula* formula)
{
    return std::ranges::any_of(formula->expression.nodes,
                               [&](const Node& node) { return node.letter != 0 && node.letter != formula->letter; });
}

void refuseIfIdle(const TakeItem& item, const Progress& progress)
{
    const bool isSingle = item.kind == TakeItem::Kind::Single;
    if (!item.usesHeap()) {
        // Most are plain takes, and a map reads many thousands.
        const std::optional<mpq_class> number = isSingle ? item.formula->plainNumber() : std::nullopt;
        if (number && *number >= 1 && number->get_den() == 1) return;
        const AllowedTakes takes(TakeSet(item), {}, progress);
        if (takes.allRuns() != nullptr && takes.allRuns()->empty()) refuseIdleConstant(item);
    } else if (isSingle && liesOutsideEveryHeap(item, progress)) {
        const std::vector<std::string> sequence = item.formula->asSequenceIn(heapLetter, item.formula->freeCounter());
        refuseItem(item,
                   "is no take beyond the smallest heaps, as n is the heap itself: for a sequence of takes write " +
                       eitherOf(sequence),
                   sequence);
    } else if (isSingle && isLineThatIsNeverWhole(item.formula->expression, progress)) {
        refuseItem(item, "is never a whole number, and so no take: round it with floor or ceil",
                   {"floor(" + item.text + ")", "ceil(" + item.text + ")"});
    } else if (item.kind == TakeItem::Kind::Range && liesOutsideEveryHeap(item, progress)) {
        refuseItem(item, "holds no take from a heap of n above 4: a take lies within 1..n, and the smaller end comes "
                         "first");
    }
}

} // namespace

void refuseIdleItems(const TakeSet& set, const Progress& progress)
{
    for (const TakeItem& item : set.items())
        if (std::ranges::none_of(item.formulas(), hasParameter)) refuseIfIdle(item, progress);
}

} // namespace grundyscope
