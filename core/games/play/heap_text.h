#pragma once

#include "core/games/play/position.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace grundyscope {

/// Reads SIZE or SIZE@LAST, and any :MIN..MAX after it. The formulas are only cut out here, not parsed.
/// Throws InputError, calling the heap by its `number`, from 1.
HeapSetup parseHeap(std::string_view text, std::size_t number);

/// Reads heaps as people list them: `3 4 5`, `3,4,5`, `(3, 4, 5)`, `1,000 21:1..3`.
/// White space ends a heap, except within brackets.
std::vector<HeapSetup> parseHeaps(std::string_view text);

/// The same for the words of a command line. Within one of them, the formulas of a heap may have spaces.
std::vector<HeapSetup> parseHeapArguments(std::span<const std::string> arguments);

/// The same for the text of a file, so that an InputError names its line. `heapsBefore` were given elsewhere.
/// It also refuses a first line that may be the count of the heaps.
std::vector<HeapSetup> parseHeapFile(std::string_view text, std::size_t heapsBefore = 0);

/// What parseHeaps() reads back as the same game.
std::string heapsText(std::span<const HeapSetup> heaps);

} // namespace grundyscope
