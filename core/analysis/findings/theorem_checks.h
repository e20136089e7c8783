#pragma once

#include "core/analysis/oeis/known_sequence.h"
#include "core/sequence/patterns/losing_recurrence.h"
#include "core/sequence/patterns/theorems.h"

// Whether what is proved of a game rules a guess out, however many terms bear it out.
namespace grundyscope {

bool refute(const Theorems& theorems, const Period& period);
bool refute(const Theorems& theorems, FractalVerdict verdict);
bool refute(const Theorems& theorems, std::span<const Recurrence> recurrences);
bool refute(const Theorems& theorems, const FractalScale& scale);
bool refute(const Theorems& theorems, const LosingRecurrence& recurrence);

bool fitsGrowth(const FractalScale& scale, const LosingGrowth& growth);

/// Whether what is proved of two games shows that a series of theirs must part, however late.
bool mustPart(const Theorems& ours, const Theorems& theirs, TermSeries series);

} // namespace grundyscope
