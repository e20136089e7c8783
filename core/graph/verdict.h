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

/// See GraphAnalysis::kernelOf().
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

/// The parts of a graph that is a Cartesian sum, with their first Grundy functions where they have any.
struct SumVerdict : SumParts {
    Labelling firstValues;
    Labelling secondValues;
    std::string remark;
};

/// An analysis with the words that must be made along with it, as they take a pass over a million vertices.
struct GraphVerdict {
    GraphAnalysis analysis;
    std::optional<SumVerdict> sum;
    std::vector<std::string> kernelSentences; ///< One a function, and one if there is none.
    std::optional<Witness> witness;

    /// Whether the graph is a sum, and so its first function the xor of its parts' values.
    bool startsWithXor() const { return sum && !sum->firstValues.empty() && !sum->secondValues.empty(); }
};

/// Looks for up to `functions` Grundy functions.
GraphVerdict judgeGraph(const Drawing& drawing, std::size_t functions, const Progress& progress = {});

/// "g(a) = mex{0, 1, 3} = 2". Long runs of values are shortened.
std::string describeMex(const std::string& name, std::vector<std::uint32_t> reached, std::uint32_t value);

/// "a, b, c", or the first few and how many there are.
std::string listNames(const Drawing& drawing, std::span<const Vertex> vertices);

/// A name on one line and of a length that fits in a sentence.
std::string shortName(std::string_view name);

} // namespace grundyscope
