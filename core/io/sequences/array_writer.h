#pragma once

#include "core/sequence/series/series.h"

#include <ostream>

namespace grundyscope {

// The array as a table: row v has the heaps with value v, and the columns are the generations.

/// All of it. A row ends with its last heap.
void writeArrayCsv(std::ostream& out, const Series& g, const Progress& progress = {});

/// Its upper left corner of `side` rows and columns, as far as they have heaps. Dots show where it goes on.
void writeArrayLatex(std::ostream& out, const Series& g, Heap side, const Progress& progress = {});

} // namespace grundyscope
