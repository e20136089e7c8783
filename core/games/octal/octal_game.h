#pragma once

#include "core/games/heap_game.h"
#include "core/games/octal/octal_computation.h"

namespace grundyscope {

/// A game in which a move takes counters and may split what is left, as its octal code says.
/// All games with the same code that are alive share one computation, so a larger N goes on from the last.
class OctalGame final : public HeapGame, Theory, PlayMethod, Splitting {
public:
    explicit OctalGame(const OctalCode& code);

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

    /// Computes until a period is proved or `lastHeap` is known. What was found stays, also if this throws.
    OctalSnapshot computeUpTo(Heap lastHeap, const Progress& progress) const;

    /// What is known now. It does not wait, so a window may call it while values() or computeUpTo() runs.
    OctalSnapshot snapshot() const;

private:
    class SharedComputation;

    bool splitsHeaps() const;

    OctalCode code_;
    std::shared_ptr<SharedComputation> shared_;
};

} // namespace grundyscope
