#pragma once

#include "core/display/lane/drawn_formulas.h"

namespace grundyscope {

class Document;

/// In one undo step, makes a bound repeat at every scale the shape that it has from last / factor up to `last`. Its
/// edits go, and a small N is raised so that the picture shows several scales. Throws InputError, and then changes
/// nothing.
void repeatAtScale(Document& document, Bound bound, Heap last, Fraction factor);

} // namespace grundyscope
