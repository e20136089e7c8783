#pragma once

#include "core/analysis/proof/effort.h"
#include "core/analysis/proof/lemma.h"
#include "core/study/stated_game.h"

#include <array>
#include <span>

namespace grundyscope::proofs {

/// The functions of a game at heaps of any size: from a table of the first heaps, and beyond it from what is proved.
class FarValues {
public:
    /// The recurrence of Maximum or Minimum Nim, for the heaps above `after`.
    struct Recurrence {
        Bound bound = Bound::Max;
        Polynomial formula{};
        Heap after = 0;
        bool losesForEver = false;
    };

    /// A min or a max that equals a polynomial from some heap on.
    struct FarBound {
        Polynomial value{};
        Heap from = 0;
    };

    /// How a function of a periodic game goes on: f(x + length) = f(x) + gain for x ≥ start.
    struct Cycle {
        mpz_class start, length, gain;
        CitationPointer citation;
    };

    FarValues(const Results& results, Effort& effort);

    const StatedGame& stated() const { return stated_; }

    /// Requires a kind of the game. Throws OutOfReach for a negative x, and for a value that is not to be had.
    mpz_class at(Kind kind, const mpz_class& x);

    /// g(0)..g(lastHeap), until more is asked for. Throws OutOfReach if that is too many.
    std::span<const Heap> opening(Heap lastHeap);

    // What is proved. Each is set once it is.
    std::map<Kind, Cycle> cycles{}; ///< Of g, and of the losing heaps.
    std::function<Nimber(Heap)> periodicValueOf{};
    std::optional<Recurrence> recurrence{};
    std::optional<Polynomial> closedForm{};
    std::optional<Polynomial> nextLosingHeap{}; ///< Of the one before. It spares a search.
    std::array<std::optional<FarBound>, 2> bounds{};

private:
    struct Place {
        mpz_class value;
        mpz_class generation;
    };

    mpz_class valueOf(const mpz_class& heap);
    Place placeOf(const mpz_class& heap);
    Place walkFrom(const mpz_class& heap);
    mpz_class losingHeap(const mpz_class& index);
    mpz_class firstHeapOf(const mpz_class& value);
    mpz_class boundAt(Bound bound, const mpz_class& heap);
    /// The least x above `after` at which a polynomial that never falls there reaches `height`.
    mpz_class firstReaching(const Polynomial& rising, const mpz_class& height, mpz_class after);
    void growOpening();

    const Results& results_;
    Effort& effort_;
    StatedGame stated_;
    Heap largestOpening_ = 0;
    std::vector<Heap> values_, generations_, firstHeaps_;
    std::vector<mpz_class> losingHeaps_, laterFirstHeaps_;
    std::map<mpz_class, Place> walked_;
};

} // namespace grundyscope::proofs
