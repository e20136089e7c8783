#pragma once

#include "core/games/move.h"
#include "core/sequence/patterns/period.h"
#include "core/sequence/patterns/theorems.h"

#include <optional>
#include <string>
#include <vector>

namespace grundyscope {

/// Why a period holds in a game whose moves repeat, and reach back only so far.
Sentence reasonForRepeat(const std::optional<Certificate>& certificate);

/// What can be proved of a game. By default nothing; with provedPeriod() alone, all that follows from a period.
class Theory {
public:
    virtual ~Theory() = default;

    /// A period of g for all heaps, if one can be proved from no more than `mostHeaps` of them.
    virtual std::optional<ProvedPeriod> provedPeriod(Heap /*mostHeaps*/, const Progress&) const { return {}; }

    /// What is proved of the game, whose values up to N are `g`.
    virtual Theorems theorems(const SeriesPointer& g, const Progress& progress) const;

    /// The part of theorems() that takes no terms and next to no time. A figure takes its scale and rays from it.
    virtual Theorems quickTheorems() const { return {}; }

    /// In decimal digits, the first `count` heaps with a value, or with none the first that bring a new value: if a
    /// theorem gives them at any size.
    virtual std::optional<std::vector<std::string>> heapsByTheorem(std::optional<Nimber> value, Heap count,
                                                                   const Progress& progress) const;

    /// How to play one heap alone in normal play, where a theorem says it without values; else empty.
    virtual std::string strategyFor(Heap /*heap*/) const { return {}; }

protected:
    /// quickTheorems(), and the period if so many heaps prove one.
    Theorems theoremsWithPeriod(Heap mostHeaps, const Progress& progress) const;
};

} // namespace grundyscope
