#pragma once

// What the statements on all topics are built from.

#include "core/sequence/patterns/statement.h"

namespace grundyscope {

/// A statement with its mark: "proved", or "observed up to" the last heap.
Statement claim(Statement::Topic topic, std::string title, Certainty certainty, Heap lastHeap);

Statement asMinor(Statement statement);

Demonstration markingWhere(std::string label, std::function<bool(Heap, Term)> isMarked);
Demonstration markingRange(std::string label, HeapRange range);
Demonstration markingFirstOccurrences();
Demonstration markingLosingHeaps();

/// "A003602(n+1) - 1".
std::string shiftedTerm(std::string_view sequence, char index, Heap shift, Nimber add);

} // namespace grundyscope
