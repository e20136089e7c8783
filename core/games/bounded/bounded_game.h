#pragma once

#include "core/games/heap_game.h"
#include "core/rules/rule.h"

#include <utility>

namespace grundyscope {

/// Restricted Nim: a move takes between min(n) and max(n) counters from a heap of n.
class BoundedGame final : public HeapGame {
public:
    explicit BoundedGame(Rule rule) : rule_(std::move(rule)) {}

    const Rule& rule() const { return rule_; }

    GameValues values(Heap lastHeap, const Progress& progress) const override;
    void visitOptions(Heap heap, const OptionVisitor& visit, const Progress& progress) const override;
    std::optional<ProvedPeriod> provedPeriod(Heap mostHeaps, const Progress& progress) const override;
    Theorems theorems(const SeriesPointer& g, const Progress& progress) const override;
    Theorems quickTheorems() const override;
    Heap lastHeapWithSameMoves(const HeapGame& other, Heap lastHeap, const Progress& progress) const override;
    PlayValues valuesForPlay(const PlayRequest& request, const Progress& progress) const override;
    std::optional<std::vector<std::string>> heapsByTheorem(std::optional<Nimber> value, Heap count,
                                                           const Progress& progress) const override;
    std::string whyNoMove(Heap heap) const override;
    RuleColumns columns() const override;
    const Rule* bounds() const override { return &rule_; }
    bool allowsAllWithinBounds() const override { return true; }

private:
    Rule rule_;
};

/// The min and max of a game, or null if its family has no table.
inline const Rule* boundsOf(const HeapGame& game)
{
    return game.bounds();
}

inline HeapGamePointer boundedGame(Rule rule)
{
    return std::make_shared<const BoundedGame>(std::move(rule));
}

} // namespace grundyscope
