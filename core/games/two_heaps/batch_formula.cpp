#include "core/games/two_heaps/batch_formula.h"

#include "core/base/vectors.h"
#include "core/formula/binding.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace grundyscope {

void LetterBatch::write(std::size_t letter, int count, Heap first, int rise)
{
    Column& column = columns[letter];
    double* values = column.values.data() + size;
    withBestVectors([=] {
        for (int index = 0; index < count; ++index) values[index] = static_cast<double>(first) + rise * index;
    });
    const HeapRange added{first, first + Heap{rise} * (count - 1)};
    column.range = size == 0
                       ? added
                       : HeapRange{std::min(column.range.first, added.first), std::max(column.range.last, added.last)};
}

std::string LetterBatch::describe(int set) const
{
    std::string words = fmt::format("from ({}, {})", at(0, set), at(1, set));
    for (std::size_t letter = 2; letter < letters.size(); ++letter)
        words += fmt::format(" {} {} = {}", letter == 2 ? "with" : "and", letters[letter], at(letter, set));
    return words;
}

BatchFormula::BatchFormula(formulas::Expression expression, const LetterBatch& batch, ParameterValues parameters,
                           const Progress& progress)
    : source_(std::move(expression)),
      batch_(batch),
      parameters_(std::move(parameters)),
      progress_(progress),
      compiled_(formulas::bindParameters(withLookups(), parameters_, progress), primes_, progress),
      evaluator_(compiled_, progress)
{}

formulas::Expression BatchFormula::withLookups()
{
    using enum formulas::Operation;
    tables_.reserve(batch_.columns.size());
    for (const LetterBatch::Column& column : batch_.columns) {
        const auto lookUp = [this, &column](std::span<const double> sets, double* entries) {
            std::copy_n(column.values.begin() + (static_cast<Heap>(sets[0]) - first_), sets.size(), entries);
        };
        tables_.push_back(
            std::make_shared<formulas::LookupTable>(formulas::LookupTable{{0, Heap{1} << 52}, {}, lookUp}));
    }
    formulas::Expression result{source_.text};
    const formulas::NodeIndex set = result.add({Variable});
    formulas::rewrite(source_, [&](const formulas::Node& node, formulas::Node copy) {
        const std::size_t letter = node.operation == Parameter ? batch_.letters.find(node.letter) : std::string::npos;
        if (letter == std::string::npos) return result.add(std::move(copy));
        return result.add({.operation = Lookup, .operands = {set}, .span = node.span, .table = tables_[letter]});
    });
    return result;
}

bool BatchFormula::isSurelyNegative(std::span<const HeapRange> ranges)
{
    for (std::size_t letter = 0; letter < tables_.size(); ++letter) tables_[letter]->entries = ranges[letter];
    const Heap unused = next_++;
    return evaluator_.roughValueOver({unused, unused}, 1) == -1;
}

bool BatchFormula::read(LetterBatch::Numbers& values)
{
    first_ = std::exchange(next_, next_ + batch_.size);
    for (std::size_t letter = 0; letter < tables_.size(); ++letter)
        tables_[letter]->entries = batch_.columns[letter].range;
    const formulas::Evaluator::Block& block = evaluator_.load({first_, next_ - 1});
    const double flat = block.value ? static_cast<double>(*block.value) : std::nan("");
    return withBestVectors([lanes = block.lanes, flat, out = values.data(), size = batch_.size] {
        if (lanes == nullptr) {
            std::fill_n(out, size, flat);
            return !std::isnan(flat);
        }
        Heap open = 0;
        for (int set = 0; set < size; ++set) {
            const bool isExact = std::abs(lanes[set]) < 0x1p53;
            out[set] = isExact ? lanes[set] : flat;
            open += isExact ? 0 : 1;
        }
        return open == 0;
    });
}

Heap BatchFormula::slowlyAt(int set)
{
    try {
        return evaluator_.slowlyAt(first_ + set);
    } catch (const InputError&) {
        // That names the number of the set. With the letters as parameters, the same fault names none.
        ParameterValues all = parameters_;
        for (std::size_t letter = 0; letter < batch_.letters.size(); ++letter)
            all[batch_.letters[letter]] = std::to_string(batch_.at(letter, set));
        const formulas::Expression bound = formulas::bindParameters(source_, all, progress_);
        try {
            formulas::ExactEvaluator(bound, primes_, progress_).evaluate(bound.root(), std::nullopt);
        } catch (const InputError& error) {
            throw InputError(batch_.describe(set) + ", " + error.reason(), error.place());
        }
        throw;
    }
}

} // namespace grundyscope
