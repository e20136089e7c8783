#pragma once

#include "core/formula/evaluator.h"
#include "core/formula/formula.h"

#include <array>
#include <string>

namespace grundyscope {

/// Many sets of values for the same letters, of which the first two are x and y.
struct LetterBatch {
    static constexpr int mostSets = 1024;

    /// A number for each set. Doubles let loops over them vectorise.
    using Numbers = std::array<double, mostSets>;

    struct Column {
        Numbers values{};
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
    BatchFormula(formulas::Expression expression, const LetterBatch& batch, ParameterValues parameters,
                 const Progress& progress);

    /// The most sets that the batch may have.
    int capacity() { return static_cast<int>(std::min<Heap>(evaluator_.blocks().blockSize(), LetterBatch::mostSets)); }

    /// Whether rough bounds show that it is below 0 wherever each letter is within its range.
    bool isSurelyNegative(std::span<const HeapRange> ranges);

    /// Its values for the batch as it is now, with NaN where they are not quickly had. Returns whether there is none.
    bool read(LetterBatch::Numbers& values);
    /// For a set that the last read() left open. Throws InputError, naming the set, if there is no value.
    Heap slowlyAt(int set);

private:
    formulas::Expression withLookups();

    formulas::Expression source_;
    const LetterBatch& batch_;
    ParameterValues parameters_;
    Progress progress_;
    Heap first_ = 0; ///< The number of the batch's first set. None comes twice, since the evaluator remembers bounds.
    Heap next_ = 0;
    std::vector<std::shared_ptr<formulas::LookupTable>> tables_;
    formulas::PrimeTable primes_;
    formulas::CompiledExpression compiled_;
    formulas::Evaluator evaluator_;
};

} // namespace grundyscope
