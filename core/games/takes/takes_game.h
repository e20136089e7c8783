#pragma once

#include "core/games/bounded/bounded_game.h"
#include "core/games/mex/mex_source.h"
#include "core/games/takes/allowed_takes.h"

namespace grundyscope {

/// A move's take must lie within min and max, edits included, and be in a set.
class TakesGame final : public HeapGame, Theory, PlayMethod, MexSource {
public:
    TakesGame(Rule bounds, AllowedTakes takes) : bounded_(std::move(bounds)), takes_(std::move(takes)) {}

    GameValues values(Heap lastHeap, const Progress& progress) const override;
    void visitOptions(Heap heap, const OptionVisitor& visit, const Progress& progress) const override;
    std::optional<ProvedPeriod> provedPeriod(Heap mostHeaps, const Progress& progress) const override;
    Theorems theorems(const SeriesPointer& g, const Progress& progress) const override;
    Theorems quickTheorems() const override;
    PlayValues playValues(const PlayRequest& request, const Progress& progress) const override;
    std::string whyNoMove(Heap heap) const override;
    Capabilities offers() const override { return {.bounds = bounds(), .theory = this, .play = this, .mex = this}; }

    std::string fill(MexTerms& terms, const Progress& progress) const override;
    std::optional<RepeatingBounds> repeatingMoves(Heap longest, const Progress& progress) const override;

private:
    const Rule* bounds() const { return &bounded_.rule(); }

    BoundedGame bounded_; ///< The same game with no set.
    AllowedTakes takes_;
};

/// With a set that allows every take, this is the game of the bounds alone, which has all its theorems.
HeapGamePointer gameWithin(Rule bounds, AllowedTakes takes);

} // namespace grundyscope
