#pragma once

#include "core/games/heap_game.h"
#include "core/rules/rule.h"

#include <utility>

namespace grundyscope {

/// Restricted Nim: a move takes between min(n) and max(n) counters from a heap of n.
class BoundedGame final : public HeapGame, Theory, PlayMethod {
public:
    explicit BoundedGame(Rule rule) : rule_(std::move(rule)) {}

    const Rule& rule() const { return rule_; }

    GameValues values(Heap lastHeap, const Progress& progress) const override;
    void visitOptions(Heap heap, const OptionVisitor& visit, const Progress& progress) const override;
    std::optional<ProvedPeriod> provedPeriod(Heap mostHeaps, const Progress& progress) const override;
    Theorems theorems(const SeriesPointer& g, const Progress& progress) const override;
    Theorems quickTheorems() const override;
    PlayValues playValues(const PlayRequest& request, const Progress& progress) const override;
    std::optional<std::vector<std::string>> heapsByTheorem(std::optional<Nimber> value, Heap count,
                                                           const Progress& progress) const override;
    std::string whyNoMove(Heap heap) const override;
    Capabilities offers() const override
    {
        return {.bounds = &rule_, .allowsAllWithinBounds = true, .theory = this, .play = this};
    }

private:
    Rule rule_;
};

inline HeapGamePointer boundedGame(Rule rule)
{
    return std::make_shared<const BoundedGame>(std::move(rule));
}

} // namespace grundyscope
