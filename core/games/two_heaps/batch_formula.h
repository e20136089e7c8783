#pragma once

#include "core/formula/evaluator.h"
#include "core/formula/formula.h"

#include <cmath>
#include <string>

namespace grundyscope {

/// Many sets of values for the same letters, of which the first two are x and y.
struct LetterBatch {
    static constexpr int mostSets = 1024;

    struct Column {
        std::array<double, mostSets> values{};
        HeapRange range{}; ///< It holds them all.
    };

    explicit LetterBatch(std::string ofLetters) : letters(std::move(ofLetters)), columns(letters.size()) {}

    /// Gives a letter of `count` sets after the last the values first, first + rise, and so on.
    void write(std::size_t letter, int count, Heap first, int rise);
    Heap at(std::size_t letter, int set) const { return static_cast<Heap>(columns[letter].values[set]); }
    /// "from (3, 5) with t = 2".
    std::string describe(int set) const;

    std::string letters;
    std::vector<Column> columns;
    int size = 0;
};

/// A formula in several letters, worked out for a whole batch at once. Formulas have one variable, so that numbers the
/// sets, and each letter is looked up by it. For one thread, and for no longer than the batch lives.
class BatchFormula {
public:
    /// Requires an expression whose value is whole. Throws InputError for a parameter with no value.
    BatchFormula(formulas::Expression expression, const LetterBatch& batch, ParameterValues parameters);

    /// The most sets that the batch may have.
    int capacity() { return static_cast<int>(std::min<Heap>(evaluator_.blocks().blockSize(), LetterBatch::mostSets)); }

    /// Whether rough bounds show that it is below 0 wherever each letter is within its range. A load() must follow.
    bool isSurelyNegative(std::span<const HeapRange> ranges);

    /// Takes up the batch as it is now.
    void load();
    /// Throws InputError, naming the set, if there is no value. A set that is not asked for can have no fault.
    Heap at(int set)
    {
        if (block_.value) return *block_.value;
        const bool isDecided = block_.lanes != nullptr && std::abs(block_.lanes[set]) < 0x1p53;
        return isDecided ? static_cast<Heap>(block_.lanes[set]) : slowlyAt(set);
    }

private:
    formulas::Expression withLookups();
    Heap slowlyAt(int set);

    formulas::Expression source_;
    const LetterBatch& batch_;
    ParameterValues parameters_;
    Heap first_ = 0; ///< The number of the batch's first set. None comes twice, since the evaluator remembers bounds.
    std::vector<std::shared_ptr<formulas::LookupTable>> tables_;
    formulas::PrimeTable primes_;
    formulas::CompiledExpression compiled_;
    formulas::Evaluator evaluator_;
    formulas::Evaluator::Block block_;
};

} // namespace grundyscope
