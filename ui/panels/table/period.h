#pragma once

#include "core/display/table/cell_changes.h"

#include <span>

namespace grundyscope {

class Document;

/// In one undo step, makes each bound's formula repeat its cells in `onePeriod`, and removes their edits.
/// Throws InputError, and then changes nothing.
void repeatCellsAsPeriod(Document& document, std::span<const Bound> bounds, HeapRange onePeriod);

/// The same for one bound. A refusal goes to the status bar.
void repeatAsPeriod(Document& document, Bound bound, HeapRange onePeriod);

} // namespace grundyscope
