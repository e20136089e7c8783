#pragma once

#include "core/analysis/conjecture/ready_line.h"
#include "core/base/large_array.h"

namespace grundyscope {

/// The pairs of n and m that a conjecture with `for m = A..B` is about. Formulas have one variable, so the pairs are
/// numbered, by n and then by m, and both letters are looked up by that number.
class Pairs {
public:
    /// Requires a line that ends in such a range. O(N). Throws InputError past the limit on pairs.
    Pairs(const formulas::Syntax& syntax, HeapRange heaps, const ParameterValues& parameters, const Scope& scope,
          const Progress& progress);

    char letter() const { return letter_; }
    /// The numbers of the pairs with this n.
    HeapRange with(Heap n) const
    {
        return {(*rows_)[n - heaps_.first].start, (*rows_)[n - heaps_.first + 1].start - 1};
    }
    Heap letterAt(Heap n, Heap pair) const { return (*rows_)[n - heaps_.first].least + pair - with(n).first; }

    /// An expression in n and the letter, as one in the number of the pair.
    formulas::Expression numbered(const formulas::Expression& expression) const;

private:
    struct Row {
        Heap start;
        Heap least; ///< Of the letter.
    };

    std::shared_ptr<const formulas::LookupTable> tableOf(bool isLetter) const;

    char letter_;
    HeapRange heaps_;
    HeapRange letters_;
    std::shared_ptr<LargeArray<Row>> rows_; ///< One for each n, and one for the end.
};

} // namespace grundyscope
