#pragma once

#include "core/play/advice.h"
#include "core/play/misere_search.h"
#include "core/play/misere_values.h"

namespace grundyscope {

struct GameHeap {
    Heap size = 0;
    std::size_t rule = 0; ///< Its place among the game's rules.
};

/// A sum of heaps, each under a rule, ready to judge every position that play can reach.
/// Immutable, and safe to share between threads.
class Game {
public:
    /// Throws InputError if a bound has no value or a heap is too large for its rule.
    /// Its source begins with the heap, but for a fault in the first rule, which is the common one.
    Game(const std::vector<Rule>& rules, const std::vector<GameHeap>& heaps, bool misere,
         const Progress& progress = {});

    const std::vector<Heap>& startingSizes() const { return startingSizes_; }

    /// Requires a size for each heap, none above its starting size.
    Advice advise(std::span<const Heap> sizes, const Progress& progress = {}, const MisereLimits& limits = {}) const;

    /// g of one heap at a size up to its starting one.
    Nimber valueOf(std::size_t heap, Heap size, const Progress& progress = {}) const;

private:
    struct Part {
        RuleValues normal;
        MisereValues misere{};
    };

    /// The moves wanted of one heap: to a value of g, or else of g⁻.
    struct Goal {
        Nimber value = 0;
        bool ofMisereValue = false;
    };

    const Part& partOf(std::size_t heap) const { return parts_[partOfHeap_[heap]]; }
    Method misereMethod(std::span<const Heap> sizes) const;
    void adviseByValues(Advice& advice, const Progress& progress) const;
    void adviseBySearch(Advice& advice, const Progress& progress, const MisereLimits& limits) const;
    std::vector<Move> movesToGoals(const Advice& advice, std::span<const Goal> goals, const Progress& progress) const;

    bool misere_;
    std::vector<Heap> startingSizes_;
    std::vector<Part> parts_;
    std::vector<std::size_t> partOfHeap_;
};

} // namespace grundyscope
