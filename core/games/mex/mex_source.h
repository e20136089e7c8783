#pragma once

#include "core/games/mex/mex_terms.h"
#include "core/grundy/repeating_bounds.h"

#include <string>

namespace grundyscope {

/// A game that has methods of its own for filling in MexTerms, so that its variants are as fast as its normal values.
class MexSource {
public:
    virtual ~MexSource() = default;

    /// Returns the methods that it used, in words.
    virtual std::string fill(MexTerms& terms, const Progress& progress) const = 0;

    /// How the moves repeat, edits included, if the rule shows it with numbers up to `longest`.
    virtual std::optional<RepeatingBounds> repeatingMoves(Heap longest, const Progress& progress) const = 0;
};

} // namespace grundyscope
