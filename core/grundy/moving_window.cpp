#include "core/grundy/moving_window.h"

#include <cstdlib>
#include <utility>

namespace grundyscope::engine {

namespace {

bool isOneRun(const Term* g, HeapRange heaps)
{
    return std::equal(g + heaps.first, g + heaps.last, g + heaps.first + 1);
}

} // namespace

Heap MovingWindow::distanceTo(HeapRange window) const
{
    if (window.empty()) window.last = window.first - 1;
    return std::min(std::abs(window.first - window_.first) + std::abs(window.last - window_.last),
                    window.size() + window_.size());
}

void MovingWindow::compute(const BoundBlock& block, const BlockProfile& profile)
{
    terms_.reserve(counts_, terms_.largest + block.size + 1);
    values_.reserve(terms_.largest + block.size + 1, TermsInProgress::purpose);

    constexpr std::int32_t pieceSize = 128;
    const bool movesForward = profile.leftsNeverFall && profile.rightsNeverFall;
    for (std::int32_t start = 0; start < block.size; start += pieceSize) {
        BoundBlock piece = block.without(start);
        piece.size = std::min(piece.size, pieceSize);
        if (!movesForward || !glideThrough(piece)) stepThrough(piece);
    }
}

/// A large min makes long runs of one value. While each end moves within a run, and neither value enters or leaves
/// the set, the mex stays. Returns whether that is so for the whole piece, whose ends must move forward.
bool MovingWindow::glideThrough(const BoundBlock& piece)
{
    const HeapRange first = piece.window(0);
    const HeapRange last = piece.window(piece.size - 1);
    if (first.first < window_.first || first.last < window_.last || last.first > window_.last ||
        last.last >= piece.first)
        return false;

    // Each range includes one heap that is in all these windows, and so keeps its value in the set.
    Term* g = terms_.g;
    const HeapRange leaving{window_.first, last.first};
    const HeapRange entering{window_.last, last.last};
    if (leaving.size() + entering.size() > 8 * piece.size || !isOneRun(g, leaving) || !isOneRun(g, entering))
        return false;

    counts_[g[leaving.first]] -= leaving.size() - 1;
    counts_[g[entering.first]] += entering.size() - 1;
    window_ = last;
    std::fill_n(g + piece.first, piece.size, values_.mex());
    return true;
}

void MovingWindow::stepThrough(BoundBlock block)
{
    constexpr std::uint64_t near = 32;
    Term* g = terms_.g;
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
            terms_.inPieces(side, [&](HeapRange piece) {
                std::for_each(terms_.g + piece.first, terms_.g + piece.last + 1, visit);
            });
    };
    forEachOnlyIn(window, window_, [&](Term value) { enter(value); });
    forEachOnlyIn(window_, window, [&](Term value) { leave(value); });
}

} // namespace grundyscope::engine
