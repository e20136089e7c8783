#pragma once

#include "core/games/heap_game.h"
#include "core/games/octal/octal_computation.h"

namespace grundyscope {

/// A game in which a move takes counters and may split what is left, as its octal code says.
class OctalGame final : public HeapGame, Theory, PlayMethod, Splitting {
public:
    explicit OctalGame(const OctalCode& code)
        : code_(shortestForm(code)), computation_(OctalComputation::sharedFor(code_))
    {}

    /// In its shortest form.
    const OctalCode& code() const { return code_; }

    GameValues values(Heap lastHeap, const Progress& progress) const override;
    void visitOptions(Heap heap, const OptionVisitor& visit, const Progress& progress) const override;
    std::optional<ProvedPeriod> provedPeriod(Heap mostHeaps, const Progress& progress) const override;
    PlayValues playValues(const PlayRequest& request, const Progress& progress) const override;
    std::string whyNoMove(Heap heap) const override;
    Capabilities offers() const override;
    Theorems theorems(const SeriesPointer& g, const Progress& progress) const override;
    SeriesPointer rareHeaps(const SeriesPointer& g, const Progress& progress) const override;

private:
    OctalCode code_;
    std::shared_ptr<OctalComputation> computation_;
};

} // namespace grundyscope
