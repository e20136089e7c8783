#include "core/games/octal/methods/common_guesser.h"

namespace grundyscope::octal {
namespace {

constexpr Heap heapsPerRow = ValuePlanes::heapsPerRow;
constexpr Heap heapsPerTile = ValuePlanes::heapsPerTile;

/// What a window holds besides the distance of a rare heap: guesses that may be taken back, in whole tiles.
constexpr Heap windowSlack = CommonGuesser::mostAhead + 2 * heapsPerTile;

} // namespace

CommonGuesser::CommonGuesser(const KnownHeaps<NarrowValue>& heaps, SparseMask mask, std::size_t planeBytes)
    : heaps_(heaps),
      mask_(mask),
      belowMask_((Term{1} << std::countr_zero(mask.bits)) - 1),
      ranks_((rankOf(heaps.largest | (2 * belowMask_ + 1)) / 8 + 1) * 8),
      largestWindow_(std::max<Heap>(Heap(std::bit_floor(planeBytes / (ranks_ / 8))), 2 * mostAhead)),
      reachedAt_(std::bit_ceil(2 * ranks_))
{
    for (const Heap parity : {0, 1})
        for (Term value = 0; value < reachedAt_.size(); ++value)
            if (mask.isCommon(value, parity)) valueOfRank_[parity].push_back(static_cast<NarrowValue>(value));
    for (const Heap take : heaps.takes.leavingOne) nearMoves_.push_back({std::uint32_t(take), 0});

    std::vector<Heap> rareHeaps;
    for (Heap heap = 1; heap < heaps.count; ++heap) {
        if (heap % (1 << 16) == 0) heaps.progress.check();
        const Term value = heaps.g[heap];
        if (valueOfRank_[heap & 1][rankOf(value)] != value) rareHeaps.push_back(heap);
    }
    const Heap farthest = (rareHeaps.empty() ? 0 : rareHeaps.back()) + std::ssize(heaps.code.digits);
    window_ = std::min(Heap(std::bit_ceil(std::size_t(farthest + windowSlack))), largestWindow_);

    planes_.emplace(ranks_ / 8, planesWorthGathering(), window_);
    for (const Heap heap : rareHeaps) {
        heaps.progress.check();
        addRareHeap(heap);
    }
    planes_->sortReads();
    recordKnown({std::max<Heap>(heaps.count - window_ + heapsPerRow, 0) / heapsPerRow * heapsPerRow, heaps.count - 1});
}

/// A plane costs about as much as trying all moves on one heap in 64. So the top planes, which fewer need, are left
/// out.
std::size_t CommonGuesser::planesWorthGathering() const
{
    const Heap sample = std::min<Heap>(heaps_.count / 2, 1 << 14);
    std::vector<Heap> heapsInPlane(ranks_ / 8);
    for (Heap heap = heaps_.count - sample; heap < heaps_.count; ++heap) ++heapsInPlane[rankOf(heaps_.g[heap]) / 8];

    std::size_t best = heapsInPlane.size();
    Heap saved = 0;
    Heap mostSaved = 0;
    for (std::size_t plane = heapsInPlane.size() - 1; plane > 0; --plane) {
        saved += sample / 128 - heapsInPlane[plane];
        if (saved <= mostSaved) continue;
        mostSaved = saved;
        best = plane;
    }
    return best;
}

void CommonGuesser::addRareHeap(Heap heap)
{
    for (const Heap take : heaps_.takes.leavingTwo) {
        const Move move{std::uint32_t(heap + take), heaps_.g[heap]};
        if (move.distance < heapsPerRow) {
            nearMoves_.push_back(move);
        } else if (move.distance + windowSlack > window_) {
            farMoves_.push_back(move);
        } else {
            planeMoves_.push_back(move);
            planes_->addRareHeap(move.distance, rankOf(move.value));
        }
    }
}

bool CommonGuesser::takeInLastHeap()
{
    const Heap heap = heaps_.count - 1;
    if (rankOf(heaps_.g[heap]) >= ranks_) return false;
    if (mask_.isCommon(heaps_.g[heap], heap)) return true;
    if (heap + std::ssize(heaps_.code.digits) + windowSlack > window_ && window_ < largestWindow_) return false;
    addRareHeap(heap);
    return true;
}

void CommonGuesser::recordKnown(HeapRange heaps)
{
    for (Heap heap = heaps.first; heap <= heaps.last; ++heap) {
        if (heap % (1 << 16) == 0) heaps_.progress.check();
        if (heap % heapsPerRow == 0) planes_->clearRow(heap);
        const std::uint32_t rank = rankOf(heaps_.g[heap]);
        if (heap > 0 && valueOfRank_[heap & 1][rank] == heaps_.g[heap]) planes_->record(heap, rank);
    }
}

Heap CommonGuesser::guess(Heap first, Heap end)
{
    // The heap before `first` may have been found by other means, so its tile is begun again.
    for (Heap row = (first - 1) / heapsPerTile * heapsPerTile; row < end; row += heapsPerRow) {
        heaps_.progress.check();
        const Heap rowEnd = std::min(row + heapsPerRow, end);
        if (row % heapsPerTile == 0 ? row + heapsPerTile > first : rowEnd > first) planes_->gatherRow(row);
        planes_->clearRow(row);
        recordKnown({row, std::min(rowEnd, first) - 1});
        if (rowEnd <= first) continue;
        if (const Heap stop = guessInRow(std::max(row, first), rowEnd); stop < rowEnd) return stop;
    }
    return end;
}

Heap CommonGuesser::guessInRow(Heap first, Heap end)
{
    NarrowValue* const g = heaps_.g;
    std::uint32_t* const reachedAt = reachedAt_.data();
    const std::size_t words = planes_->words();
    for (Heap heap = first; heap < end; ++heap) {
        const std::uint32_t turn = ++turn_;
        for (const Move move : nearMoves_) reachedAt[g[heap - move.distance] ^ move.value] = turn;
        for (const Move move : farMoves_)
            if (move.distance < heap) reachedAt[g[heap - move.distance] ^ move.value] = turn;

        const NarrowValue* const valueOfRank = valueOfRank_[heap & 1].data();
        const std::uint32_t rank = [&] {
            for (std::size_t word = 0; word < words; ++word)
                for (std::uint64_t missing = planes_->missingRanks(heap, word); missing != 0; missing &= missing - 1) {
                    const auto candidate = static_cast<std::uint32_t>(64 * word + std::countr_zero(missing));
                    if (reachedAt[valueOfRank[candidate]] != turn) return candidate;
                }
            return rankByAllMoves(heap);
        }();
        if (rank >= ranks_) return heap;
        g[heap] = valueOfRank[rank];
        planes_->record(heap, rank);
    }
    return end;
}

std::uint32_t CommonGuesser::rankByAllMoves(Heap heap)
{
    const std::uint32_t turn = turn_;
    for (const Move move : planeMoves_)
        if (move.distance < heap) reachedAt_[heaps_.g[heap - move.distance] ^ move.value] = turn;
    std::uint32_t rank = 0;
    while (rank < ranks_ && reachedAt_[valueOfRank_[heap & 1][rank]] == turn) ++rank;
    return rank;
}

} // namespace grundyscope::octal
