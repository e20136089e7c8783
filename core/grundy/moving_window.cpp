#include "core/grundy/moving_window.h"

#include <cstdlib>
#include <utility>

namespace grundyscope::engine {

Heap MovingWindow::distanceTo(HeapRange window) const
{
    if (window.empty()) window.last = window.first - 1;
    return std::min(std::abs(window.first - window_.first) + std::abs(window.last - window_.last),
                    window.size() + window_.size());
}

void MovingWindow::compute(const BoundBlock& bounds)
{
    const BoundBlock block = bounds;
    workspace_.reserve(counts_, workspace_.largest + block.size + 1);
    values_.reserve(workspace_, workspace_.largest + block.size + 2);

    constexpr std::uint64_t near = 32;
    Term* g = workspace_.g;
    HeapRange current = window_;
    for (std::int32_t i = 0; i < block.size; ++i) {
        const HeapRange window = block.window(i);
        if (window.empty()) {
            g[block.first + i] = 0;
            continue;
        }
        if (static_cast<std::uint64_t>((window.first - current.first) | (window.last - current.last)) < near) {
            while (current.last < window.last) enter(g[++current.last]);
            while (current.first < window.first) leave(g[current.first++]);
        } else {
            window_ = std::exchange(current, window);
            moveFarTo(window);
        }
        g[block.first + i] = values_.mex();
    }
    window_ = current;
}

/// In any direction.
void MovingWindow::moveFarTo(HeapRange window)
{
    const auto forEachOnlyIn = [&](HeapRange these, HeapRange others, auto visit) {
        for (const HeapRange side : {HeapRange{these.first, std::min(these.last, others.first - 1)},
                                     HeapRange{std::max(these.first, others.last + 1), these.last}})
            workspace_.inPieces(side, [&](HeapRange piece) {
                std::for_each(workspace_.g + piece.first, workspace_.g + piece.last + 1, visit);
            });
    };
    forEachOnlyIn(window, window_, [&](Term value) { enter(value); });
    forEachOnlyIn(window_, window, [&](Term value) { leave(value); });
}

} // namespace grundyscope::engine
