#pragma once

#include "core/graph/cartesian_sum.h"

// An analysis in words, as plain text. The window and the command line say the same.

namespace grundyscope {

/// "3 vertices, 1 arc".
std::string describeSize(const Digraph& graph);

/// "One Grundy function", "No Grundy function".
std::string describeCount(const GraphAnalysis& analysis);

/// Which theorem applies, or else what the search found.
std::string describeReason(const GraphAnalysis& analysis, const Drawing& drawing);

/// The zeros of the function with that number or, with no function, any kernel that was found.
std::string describeKernel(const GraphAnalysis& analysis, const Drawing& drawing, std::size_t function = 0);

/// What the parts of a sum say about it.
std::string describeParts(const SumAnalysis& analysis);

/// The vertices that show why: with no circuit a longest path, from `start` or else from a vertex of the highest
/// value; with no Grundy function an odd circuit, with its first vertex again at the end.
struct Witness {
    std::vector<Vertex> walk;
    std::string sentence;
};
std::optional<Witness> findWitness(const GraphAnalysis& analysis, const Drawing& drawing,
                                   std::optional<Vertex> start = {});

/// "g(a) = mex{0, 1, 3} = 2". Long runs of values are shortened.
std::string describeMex(const std::string& name, std::vector<std::uint32_t> reached, std::uint32_t value);

/// "a, b, c", or the first few and how many there are.
std::string listNames(const Drawing& drawing, std::span<const Vertex> vertices);

/// A name on one line and of a length that fits in a sentence.
std::string shortName(std::string_view name);

} // namespace grundyscope
