#include "core/games/octal/methods/rare_witnesses.h"

#include "core/base/vectors.h"
#include "core/games/octal/methods/lanes.h"

namespace grundyscope::octal {
namespace {

using WitnessGroup = RareWitnesses::WitnessGroup;

/// A bit for each heap of a block.
using BlockBits = std::array<std::uint64_t, RareWitnesses::heapsPerBlock / 64>;

constexpr std::size_t mostGroups = 512;

static_assert(HeapBitmaps::margin >= RareWitnesses::heapsPerBlock + mostOctalDigits + 8);

/// The first of `parts` that, with the remainder of `rest` as the other heap, is worth `value`.
/// The loop is plain, and the compiler makes vector code of it, with 16 splits to an instruction.
std::optional<Heap> findSplit(const NarrowValue* g, Heap rest, HeapRange parts, NarrowValue value)
{
    return withBestVectors([=]() -> std::optional<Heap> {
        for (Heap first = parts.first; first <= parts.last; first += splitsPerChunk) {
            const NarrowValue* const smaller = g + first;
            const NarrowValue* const larger = g + rest - first;
            const Heap count = std::min(splitsPerChunk, parts.last - first + 1);
            NarrowValue nearest = 0xFFFF;
            for (Heap index = 0; index < count; ++index)
                nearest = std::min<NarrowValue>(nearest, smaller[index] ^ larger[-index] ^ value);
            if (nearest != 0) continue;
            while ((g[first] ^ g[rest - first]) != value) ++first;
            return first;
        }
        return {};
    });
}

/// Clears the heaps that the witnesses serve. `bitmaps` is moved on by the block's first heap.
void strikeServed(BlockBits& open, std::span<const WitnessGroup> groups, const std::uint8_t* bitmaps)
{
    withBestVectors([bytes = reinterpret_cast<std::uint8_t*>(open.data()), groups, bitmaps] {
        Lanes openLow;
        Lanes openHigh;
        loadLanes(openLow, bytes);
        loadLanes(openHigh, bytes + sizeof(Lanes));
        for (const WitnessGroup& group : groups) {
            const Lanes left = openLow | openHigh;
            if ((left[0] | left[1] | left[2] | left[3]) == 0) break;

            Lanes low = {};
            Lanes high = {};
            std::uint8_t beyond = 0;
            for (const Heap byte : group.bytes) {
                orLanes(low, bitmaps + byte);
                orLanes(high, bitmaps + byte + sizeof(Lanes));
                beyond |= bitmaps[byte + RareWitnesses::heapsPerBlock / 8];
            }
            const Lanes afterLow = __builtin_shufflevector(low, high, 1, 2, 3, 4);
            const Lanes afterHigh = __builtin_shufflevector(high, Lanes{beyond}, 1, 2, 3, 4);
            openLow &= ~(low >> group.shift | afterLow << 1 << (63 - group.shift));
            openHigh &= ~(high >> group.shift | afterHigh << 1 << (63 - group.shift));
        }
        storeLanes(bytes, openLow);
        storeLanes(bytes + sizeof(Lanes), openHigh);
    });
}

/// Adds the witness that gives heap 0 the bitmaps' bit number `bit`, and returns its group.
const WitnessGroup& addWitness(std::vector<WitnessGroup>& groups, Heap bit)
{
    const Heap byte = bit >> 3;
    const auto shift = static_cast<std::uint32_t>(bit & 7);
    const auto last =
        std::find_if(groups.rbegin(), groups.rend(), [&](const auto& group) { return group.shift == shift; });
    if (last != groups.rend() && last->count < last->bytes.size()) {
        last->bytes[last->count++] = byte;
        return *last;
    }
    WitnessGroup& group = groups.emplace_back(WitnessGroup{.count = 1, .shift = shift});
    group.bytes.fill(byte);
    return group;
}

} // namespace

RareWitnesses::RareWitnesses(const KnownHeaps<NarrowValue>& heaps, SparseMask mask, Heap end, std::size_t bitmapBytes)
    : heaps_(heaps), mask_(mask), bitmaps_(heaps, end, bitmapBytes)
{}

void RareWitnesses::begin(Heap end)
{
    bitmaps_.extendTo(end);
    firstFailure_ = end;
    firstBlock_ = heaps_.count / heapsPerBlock * heapsPerBlock;
    const std::size_t words = (end - firstBlock_ + heapsPerBlock - 1) / heapsPerBlock * BlockBits().size();
    wordsPerValue_ = words + BlockBits().size();

    const std::span<const NarrowValue> guesses(heaps_.g + heaps_.count, heaps_.g + end);
    NarrowValue largest = 0;
    for (const NarrowValue guess : guesses) largest = std::max(largest, guess);
    guessedAtLeast_.assign((largest + 1) * wordsPerValue_, 0);
    std::size_t place = heaps_.count - firstBlock_;
    for (const NarrowValue guess : guesses) {
        guessedAtLeast_[guess * wordsPerValue_ + place / 64] |= std::uint64_t{1} << (place % 64);
        ++place;
    }
    for (std::size_t value = largest; value > 1; --value) {
        std::uint64_t* const row = &guessedAtLeast_[value * wordsPerValue_];
        std::transform(row, row + words, row - wordsPerValue_, row - wordsPerValue_, std::bit_or());
    }
    if (witnessesOf_.size() < largest) witnessesOf_.resize(largest);
    largestGuess_ = largest;
}

void RareWitnesses::show(Term value)
{
    constexpr std::uint64_t evenHeaps = 0x5555555555555555;
    const std::uint64_t rareAt =
        (mask_.isCommon(value, 0) ? 0 : evenHeaps) | (mask_.isCommon(value, 1) ? 0 : ~evenHeaps);
    if (rareAt == 0 || value >= largestGuess_) return;

    std::vector<WitnessGroup>& witnesses = witnessesOf_[value];
    const std::uint64_t* guessedAbove = &guessedAtLeast_[(value + 1) * wordsPerValue_];
    for (Heap block = firstBlock_; block < firstFailure_; block += heapsPerBlock) {
        BlockBits open;
        for (std::uint64_t& word : open) word = *guessedAbove++ & rareAt;
        const std::uint8_t* const bitmaps = bitmaps_.bytes() + block / 8;
        strikeServed(open, witnesses, bitmaps);

        for (std::size_t word = 0; word < open.size(); ++word)
            while (open[word] != 0) {
                heaps_.progress.check();
                const Heap heap = block + Heap(64 * word) + std::countr_zero(open[word]);
                open[word] &= open[word] - 1;
                if (heap >= firstFailure_) return;

                const std::optional<Heap> distance = findMove(heap, value);
                if (!distance) return noteFailure(heap);
                if (witnesses.size() == mostGroups || !canBeWitness(heap, *distance, value)) continue;
                const Heap bit = bitmaps_.startOf(heaps_.g[heap - *distance]) - *distance;
                strikeServed(open, {&addWitness(witnesses, bit), 1}, bitmaps);
            }
    }
}

Heap RareWitnesses::finish()
{
    bitmaps_.cutTo(firstFailure_);
    return firstFailure_;
}

bool RareWitnesses::canBeWitness(Heap heap, Heap distance, Term value) const
{
    // Two equal heaps are worth 0. Where they may not be left, the witness must be past that heap for good.
    const bool mayLeaveEqualHeaps = value == 0 && heaps_.code.freeSplit == FreeSplit::Unequal;
    const Term restValue = heaps_.g[heap - distance];
    return (mayLeaveEqualHeaps ? 2 * distance : distance) < heaps_.count && bitmaps_.has(restValue);
}

void RareWitnesses::noteFailure(Heap heap)
{
    Heap first = firstFailure_;
    while (heap < first && !firstFailure_.compare_exchange_weak(first, heap)) {
    }
}

std::optional<Heap> RareWitnesses::findMove(Heap heap, Term value) const
{
    const NarrowValue* const g = heaps_.g;
    for (const Heap take : heaps_.takes.leavingOne)
        if (g[heap - take] == value) return take;

    // Ever longer runs of parts, until there are a few moves to choose from, or one and no others near it.
    constexpr int enoughMoves = 2;
    std::optional<Heap> best;
    int moves = 0;
    Heap lastPart = heap / 2;
    for (HeapRange run{1, 1024}; run.first <= lastPart && heap < firstFailure_;
         run = {run.last + 1, run.last + std::min(run.last, splitsPerCheck)}) {
        heaps_.progress.check();
        for (const Heap take : heaps_.takes.leavingTwo) {
            HeapRange parts{run.first, std::min(run.last, heaps_.code.largestSmallerPart(take, heap - take))};
            while (const auto part = findSplit(g, heap - take, parts, static_cast<NarrowValue>(value))) {
                const Heap distance = take + *part;
                if (!best || bitmaps_.placeOf(g[heap - distance]) < bitmaps_.placeOf(g[heap - *best])) best = distance;
                if (++moves == enoughMoves) return best;
                lastPart = std::min(lastPart, enoughMoves * run.last);
                parts.first = *part + 1;
            }
        }
    }
    return best;
}

} // namespace grundyscope::octal
