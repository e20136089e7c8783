#include "core/games/octal/methods/mex_search.h"

#include "core/base/vectors.h"

#include <array>
#include <cstring>

namespace grundyscope::octal {
namespace {

/// More would share the cost of a chunk better, but those above the answer are sought in vain.
constexpr std::size_t mostSought = 8;

/// Marking is the cheaper way while dozens of values are missing. In 0.007 that lasts about this long.
constexpr Heap markedSplitsPerValue = 9;

constexpr Heap splitsMarkedAtOnce = 1024;
constexpr Heap splitsPerByteChunk = 2048;
constexpr Term byteSpan = 255;

/// The smaller parts of those splits after `take` whose larger part is known.
HeapRange knownSplits(const OctalCode& code, const MexQuestion& question, Heap take)
{
    const Heap rest = question.heap - take;
    return {std::max<Heap>(rest - question.known + 1, 1), code.largestSmallerPart(take, rest)};
}

/// The values of a chunk of splits, as bytes above a base. Those below the base, or too far above it, are 255.
template <class Value> class ChunkOfBytes {
public:
    void fill(const Value* g, Heap rest, HeapRange parts, Term base)
    {
        // Their order does not matter, so each Value gets a byte from each of several runs, which may overlap.
        // That needs no instruction to narrow them.
        constexpr Heap runs = sizeof(Value);
        const Heap length = (parts.size() + runs - 1) / runs;
        std::array<Heap, runs> starts;
        for (Heap run = 0; run < runs; ++run)
            starts[run] = std::min(parts.first + run * length, parts.last + 1 - length);

        Value* __restrict const packed = packed_.data();
        for (Heap index = 0; index < length; ++index) {
            Value bytes = 0;
            for (const Heap start : starts) {
                const Value given = g[start + index] ^ g[rest - start - index];
                const Value above = given - static_cast<Value>(base);
                bytes = static_cast<Value>(bytes << 8) | (above < byteSpan ? above : Value(byteSpan));
            }
            packed[index] = bytes;
        }
        size_ = length * runs;
        if (!isShort()) std::fill(packed_.begin() + length, packed_.end(), Value(-1));
    }

    bool contains(std::uint8_t aboveBase) const
    {
        if (isShort()) return std::memchr(packed_.data(), aboveBase, size_) != nullptr;

        // Four quarters at once, so that no instruction waits for the one before.
        constexpr Heap quarter = splitsPerByteChunk / 4;
        const auto lesser = [](std::uint8_t one, std::uint8_t other) { return one < other ? one : other; };
        const auto* const bytes = reinterpret_cast<const std::uint8_t*>(packed_.data());
        std::uint8_t nearest = 0xFF;
        for (Heap index = 0; index < quarter; ++index) {
            const auto at = [&](Heap part) -> std::uint8_t { return bytes[index + part * quarter] ^ aboveBase; };
            nearest = lesser(nearest, lesser(lesser(at(0), at(1)), lesser(at(2), at(3))));
        }
        return nearest == 0;
    }

private:
    /// As all chunks of small heaps are. Padding one to the full length would be most of its cost.
    bool isShort() const { return size_ < splitsPerByteChunk / 4; }

    alignas(64) std::array<Value, splitsPerByteChunk / sizeof(Value)> packed_;
    Heap size_ = 0; ///< In bytes.
};

/// Goes round the splits of a heap from a first part on, a chunk at a time, for ever.
class SplitRound {
public:
    SplitRound(const OctalCode& code, std::span<const Heap> takes, const MexQuestion& question, Heap firstPart)
        : code_(code), takes_(takes), question_(question), firstPart_(firstPart), part_(firstPart)
    {
        const Heap parts = (question.heap - takes[0]) / 2;
        chunksPerTake_ = (HeapRange{firstPart, parts}.size() + splitsPerByteChunk - 1) / splitsPerByteChunk;
    }

    Heap chunks() const { return chunksPerTake_ * std::ssize(takes_); }
    Heap rest() const { return question_.heap - takes_[take_]; }

    /// It may be empty.
    HeapRange parts() const
    {
        const HeapRange all = knownSplits(code_, question_, takes_[take_]);
        return {std::max(part_, all.first), std::min(part_ + splitsPerByteChunk - 1, all.last)};
    }

    void advance()
    {
        if (++take_ < takes_.size()) return;
        take_ = 0;
        part_ += splitsPerByteChunk;
        if (part_ == firstPart_ + chunksPerTake_ * splitsPerByteChunk) part_ = firstPart_;
    }

private:
    const OctalCode& code_;
    std::span<const Heap> takes_;
    MexQuestion question_;
    Heap firstPart_;
    Heap chunksPerTake_ = 0;
    std::size_t take_ = 0;
    Heap part_;
};

} // namespace

template <class Value> Term MexSearch<Value>::nextValue()
{
    repeating_.prepare(heaps_);
    if (heaps_.takes.leavingTwo.empty()) return nextValueWithoutSplits();
    return answer({heaps_.count, heaps_.count, heaps_.largest, repeating_.nextMissing(0)});
}

template <class Value> Term MexSearch<Value>::nextValueWithoutSplits() const
{
    const Heap heap = heaps_.count;
    Term value = repeating_.nextMissing(0);
    if (value == 0 && heaps_.code.digitOf(heap).nothing) value = repeating_.nextMissing(1);
    const auto givesValue = [&](Heap take) { return take < heap && heaps_.g[heap - take] == value; };
    while (std::ranges::any_of(heaps_.takes.leavingOne, givesValue)) value = repeating_.nextMissing(value + 1);
    return value;
}

template <class Value> Term MexSearch<Value>::answer(const MexQuestion& question)
{
    const Heap valuesOpen = Heap{question.largest} - std::min(question.largest, repeating_.nextMissing(0)) + 1;
    const Heap lastMarked = markedSplitsPerValue * valuesOpen / std::ssize(heaps_.takes.leavingTwo);
    return withBestVectors([this, question, lastMarked] {
        markMoves(question, lastMarked);
        return searchSplits(question, lastMarked + 1);
    });
}

template <class Value> void MexSearch<Value>::markMoves(const MexQuestion& question, Heap lastPart)
{
    marks_.resize(std::bit_ceil(question.largest + 1));
    if (++turn_ == 0) {
        std::ranges::fill(marks_, 0);
        turn_ = 1;
    }
    const Value* const g = heaps_.g;
    std::uint8_t* const marks = marks_.data();
    const std::uint8_t turn = turn_;

    if (heaps_.code.digitOf(question.heap).nothing) marks[0] = turn;
    for (const Heap take : heaps_.takes.leavingOne)
        if (const Heap rest = question.heap - take; rest > 0 && rest < question.known) marks[g[rest]] = turn;
    for (const Heap take : heaps_.takes.leavingTwo) {
        const HeapRange parts = knownSplits(heaps_.code, question, take);
        const Heap rest = question.heap - take;
        const Heap last = std::min(parts.last, lastPart);
#pragma GCC unroll 8
        for (Heap first = parts.first; first <= last; first += splitsMarkedAtOnce) {
            // The xors first, as vector code, so that a mark is one load and one store.
            const Heap count = std::min(splitsMarkedAtOnce, last - first + 1);
            std::array<Value, splitsMarkedAtOnce> given;
            for (Heap index = 0; index < count; ++index) given[index] = g[first + index] ^ g[rest - first - index];
#pragma GCC unroll 8
            for (Heap index = 0; index < count; ++index) marks[given[index]] = turn;
        }
    }
}

template <class Value> Term MexSearch<Value>::nextUnmarked(Term first) const
{
    const std::uint8_t* const marks = marks_.data();
    const std::size_t size = marks_.size();
    for (Term value = repeating_.nextMissing(first);; value = repeating_.nextMissing(value)) {
        if (value >= size || marks[value] != turn_) return value;
        // Eight marks at a time, which mostly spares a branch that is hard to foresee.
        for (std::uint64_t eight = 0; value + 8 <= size; value += 8) {
            std::memcpy(&eight, marks + value, 8);
            eight ^= turn_ * 0x0101010101010101U;
            if (eight == 0) continue;
            value += std::countr_zero(eight) / 8;
            break;
        }
        while (value < size && marks[value] == turn_) ++value;
    }
}

template <class Value> Term MexSearch<Value>::searchSplits(const MexQuestion& question, Heap firstPart) const
{
    struct Sought {
        Term value = 0;
        Heap since = 0;
    };
    std::array<Sought, mostSought> sought; // Ascending.
    std::size_t count = 0;
    Term next = nextUnmarked(question.least);

    SplitRound round(heaps_.code, heaps_.takes.leavingTwo, question, firstPart);
    ChunkOfBytes<Value> chunk;
    for (Heap step = 0;; ++step, round.advance()) {
        for (; count == 0 || (count < mostSought && next < sought[0].value + byteSpan); ++count) {
            sought[count] = {next, step};
            next = nextUnmarked(next + 1);
        }
        const Term base = sought[0].value;
        if (step - sought[0].since == round.chunks() || base >= marks_.size()) return base;
        if (step % (splitsPerCheck / splitsPerByteChunk) == 0) heaps_.progress.check();
        if (round.parts().empty()) continue;

        chunk.fill(heaps_.g, round.rest(), round.parts(), base);
        const auto isFound = [&](const Sought& one) { return chunk.contains(std::uint8_t(one.value - base)); };
        count = std::remove_if(sought.begin(), sought.begin() + count, isFound) - sought.begin();
    }
}

template class MexSearch<NarrowValue>;
template class MexSearch<Term>;

} // namespace grundyscope::octal
