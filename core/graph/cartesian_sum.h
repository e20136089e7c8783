#pragma once

#include "core/graph/graph_analysis.h"

// In the Cartesian sum of two graphs a vertex is a pair, and a move is a move in exactly one of them.
// The pair (row, column) is the vertex row × the size of the second graph + column.

namespace grundyscope {

/// Its vertices are named "a,x". If two pairs would share a name, parts are put in quotes as in CSV.
/// Throws InputError, before building anything, if the sum passes a limit.
Drawing cartesianSum(const Drawing& first, const Drawing& second, const Progress& progress = {});

struct SumParts {
    Drawing first;
    Drawing second;
};

/// The graphs, of two vertices or more each, that cartesianSum() turns into these very names and arcs.
std::optional<SumParts> partsOfSum(const Drawing& drawing, const Progress& progress = {});

struct SumAnalysis {
    GraphAnalysis first;
    GraphAnalysis second;

    /// If both parts have a Grundy function, its first is the xor of their first. It may have one though they do not.
    GraphAnalysis sum;
};

/// The three searches share the time of `limits`.
SumAnalysis analyzeSum(const SumParts& parts, const Drawing& sum, const SearchLimits& limits = {},
                       const Progress& progress = {});

} // namespace grundyscope
