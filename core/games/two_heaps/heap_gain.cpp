#include "core/games/two_heaps/heap_gain.h"

#include "core/formula/binding.h"
#include "core/formula/evaluator.h"
#include "core/formula/exact/big_whole.h"

#include <algorithm>

namespace grundyscope {

using formulas::Expression, formulas::NodeIndex, formulas::NodeWriter, formulas::Operation;

std::optional<int> gainOf(const Expression& heap, char letter, const std::string& varying, ParameterValues parameters,
                          const Progress& progress)
{
    constexpr int longestStep = 4096; // So that a heap plus any number of steps is exact in a double.
    const auto wholeValueOf = [&](NodeIndex index) -> std::optional<mpq_class> {
        progress.check();
        Expression part{heap.text, {heap.nodes.begin(), heap.nodes.begin() + static_cast<Heap>(index) + 1}};
        NodeWriter{part, {}}(Operation::Negate, index);
        const Expression bound = formulas::bindParameters(part, parameters, progress);
        formulas::PrimeTable primes;
        const std::optional<formulas::Real> value =
            formulas::ExactEvaluator(bound, primes, progress).constant(bound.root());
        return formulas::wholeIn(value) != nullptr ? std::optional<mpq_class>(-*formulas::wholeIn(value))
                                                   : std::nullopt;
    };
    for (const char each : varying) parameters[each] = "0"; // Only parts without them are worked out.

    std::vector<std::optional<mpq_class>> gains;
    std::vector<bool> varies;
    for (const formulas::Node& node : heap.nodes) {
        const std::vector<NodeIndex>& parts = node.operands;
        varies.push_back((node.operation == Operation::Parameter && varying.find(node.letter) != std::string::npos) ||
                         std::ranges::any_of(parts, [&](NodeIndex part) -> bool { return varies[part]; }));
        std::optional<mpq_class> gain;
        if (std::ranges::all_of(parts, [&](NodeIndex part) { return gains[part] == 0; })) {
            gain = node.letter == letter ? 1 : 0;
        } else if (std::ranges::all_of(parts, [&](NodeIndex part) { return gains[part].has_value(); })) {
            const mpq_class first = gains[parts.front()].value(), last = gains[parts.back()].value();
            if (node.operation == Operation::Add) gain = first + last;
            if (node.operation == Operation::Subtract) gain = first - last;
            if (node.operation == Operation::Negate) gain = -first;
            if (node.operation == Operation::Multiply && (!varies[parts[0]] || !varies[parts[1]]))
                if (const auto factor = wholeValueOf(parts[varies[parts[0]] ? 1 : 0])) gain = *factor * (first + last);
        }
        gains.push_back(gain);
    }
    const std::optional<mpq_class>& gain = gains.back();
    return gain && abs(*gain) <= longestStep ? std::optional(static_cast<int>(gain->get_num().get_si())) : std::nullopt;
}

} // namespace grundyscope
