#pragma once

#include "core/base/limits.h"
#include "core/games/board.h"
#include "core/games/heap_values.h"
#include "core/games/theory.h"
#include "core/games/variant.h"

namespace grundyscope {

class HeapGame;
class MexSource;

using HeapGamePointer = std::shared_ptr<const HeapGame>;

/// What is asked of a game before its heaps are played.
struct PlayRequest {
    Heap largestHeap = 0;
    std::size_t heapCount = 1;
    bool misere = false;
    Heap largestTable = limits::lastHeap; ///< The limit on N of the game's family.
};

/// A game's own way to the values that Play needs, as for heaps that are too huge for a table.
class PlayMethod {
public:
    virtual ~PlayMethod() = default;

    /// Throws InputError, with the cause, if the largest heap is too large.
    virtual PlayValues playValues(const PlayRequest& request, const Progress& progress) const = 0;
};

/// Of a game in which a move can leave two heaps.
class Splitting {
public:
    virtual ~Splitting() = default;

    /// Marks the few heaps of `g` that are rare in the sense of the sparse space. Null if there is none.
    virtual SeriesPointer rareHeaps(const SeriesPointer& g, const Progress& progress) const = 0;
};

/// Of a game in which a position is a size and a state, written 10@3. Its own options are those of state 0, in which
/// every heap starts.
class HeapStates {
public:
    virtual ~HeapStates() = default;

    /// Of the heap that a move leaves. Above 0.
    virtual Heap stateLeftBy(const Move& move) const = 0;
    /// The game whose options are those in that state.
    virtual HeapGamePointer inState(Heap state) const = 0;
};

/// Of a game whose positions have a second coordinate.
class BoardSource {
public:
    virtual ~BoardSource() = default;

    /// Requires a variant that the game has, and a corner within limits::lastHeapOnBoard.
    virtual BoardPointer boardUpTo(BoardCell corner, Variant variant, const Progress& progress) const = 0;
};

/// What a game offers beyond its values and options. Each is null where it is not offered, and lives as long as the
/// game does.
struct Capabilities {
    const Rule* bounds = nullptr;       ///< Its min and max, edits included, if it has a table of them.
    bool allowsAllWithinBounds = false; ///< Then it is restricted Nim.
    const Theory* theory = nullptr;
    const PlayMethod* play = nullptr;
    const Splitting* splitting = nullptr;
    const HeapStates* states = nullptr;
    const BoardSource* board = nullptr;
    const MexSource* mex = nullptr;

    /// Which values the game gives. Its moves, and Play, are those of `normal` all the same.
    Variant variant = Variant::Normal;
    const HeapGamePointer* normal = nullptr;

    /// Whether each move leaves one heap, which is then played as a fresh heap of that size is.
    bool leavesPlainHeap() const { return splitting == nullptr && states == nullptr; }
};

} // namespace grundyscope
