#include "core/graph/verdict.h"

#include "core/base/input_error.h"
#include "core/base/whole_number.h"
#include "core/graph/circuits.h"

#include <fmt/format.h>

#include <algorithm>

namespace grundyscope {
namespace {

/// Whether one pair of brackets holds all of it, as in "(0, 1)" but not in "(0, 1),(2, 3)".
bool isInBrackets(std::string_view name)
{
    int depth = 0;
    for (std::size_t at = 0; at < name.size(); ++at) {
        if (name[at] == '(' || name[at] == '[' || name[at] == '{') ++depth;
        if (name[at] == ')' || name[at] == ']' || name[at] == '}') --depth;
        if (depth <= 0) return at > 0 && at + 1 == name.size();
    }
    return false;
}

/// "a → b → c". A long one loses its middle.
std::string describeWalk(const Drawing& drawing, const std::vector<Vertex>& walk)
{
    constexpr std::size_t longestWhole = 8;
    constexpr std::size_t firstLeftOut = 4;
    std::string text;
    for (std::size_t step = 0; step < walk.size(); ++step) {
        if (step == firstLeftOut && walk.size() > longestWhole) {
            text += " → …";
            step = walk.size() - 2;
        }
        text += (step == 0 ? "" : " → ") + shortName(drawing.names[walk[step]]);
    }
    return text;
}

std::string describeTheorem(const GraphAnalysis& analysis)
{
    std::vector<std::string> kinds;
    if (analysis.symmetric) kinds.emplace_back("is symmetric (every arc has its reverse)");
    if (analysis.transitive == true) kinds.emplace_back("is transitive (two moves in a row can be made as one)");
    if (analysis.oddCircuit.empty()) kinds.emplace_back("has no odd circuit (Richardson's theorem)");
    if (kinds.empty())
        return analysis.transitive
                   ? "No theorem applies: the graph has an odd circuit, and is neither symmetric nor transitive."
                   : "The graph has an odd circuit, is not symmetric, and is too large to test for transitivity.";

    std::string joined = kinds.front();
    for (std::size_t kind = 1; kind < kinds.size(); ++kind)
        joined += (kind + 1 == kinds.size() ? " and " : ", ") + kinds[kind];
    return fmt::format("The graph {}, so it has at least one.", joined);
}

std::string describeShortfall(const GraphAnalysis& analysis)
{
    return analysis.shortfall == Shortfall::Memory ? "The graph is too large to search" : "The search ran out of time";
}

std::string describeSearch(const GraphAnalysis& analysis)
{
    switch (analysis.count()) {
    case GrundyCount::None: return " A complete search proves that there is none.";
    case GrundyCount::Unique: return " A complete search proves that there is exactly one.";
    case GrundyCount::Several: return "";
    case GrundyCount::Unknown: break;
    }
    return fmt::format(" {}, so whether there is {} is unknown.", describeShortfall(analysis),
                       analysis.functions.empty() ? "one" : "a second");
}

} // namespace

std::string describeSize(const Digraph& graph)
{
    return withCommas(graph.size()) + (graph.size() == 1 ? " vertex, " : " vertices, ") +
           counted(graph.arcCount(), "arc");
}

std::string describeCount(const GraphAnalysis& analysis)
{
    switch (analysis.count()) {
    case GrundyCount::None: return "No Grundy function";
    case GrundyCount::Unique: return "One Grundy function";
    case GrundyCount::Several: return "Several Grundy functions";
    case GrundyCount::Unknown: break;
    }
    return analysis.functions.empty() ? "Unknown" : "At least one Grundy function";
}

std::string describeReason(const GraphAnalysis& analysis, const Drawing& drawing)
{
    if (analysis.acyclic) return "The graph has no circuit, so it has exactly one.";
    if (analysis.hasLoop())
        return fmt::format("A loop rules one out: {} would need a value other than its own.",
                           shortName(drawing.names[analysis.oddCircuit.front()]));
    return describeTheorem(analysis) + describeSearch(analysis);
}

std::string describeKernel(const GraphAnalysis& analysis, const Drawing& drawing, std::size_t function)
{
    if (!analysis.kernelDecided) return describeShortfall(analysis) + ", so whether there is a kernel is unknown.";
    if (!analysis.kernel) return "There is no kernel either.";
    return fmt::format("{}: {{{}}}.", analysis.count() == GrundyCount::None ? "Yet it has a kernel" : "Kernel",
                       listNames(drawing, analysis.kernelOf(function)));
}

std::string describeParts(const SumAnalysis& analysis)
{
    if (!analysis.first.functions.empty() && !analysis.second.functions.empty())
        return "This is a Cartesian sum, and the xor (⊕) of Grundy functions of its parts is a Grundy function of it.";

    const bool firstLacks = analysis.first.count() == GrundyCount::None;
    const bool secondLacks = analysis.second.count() == GrundyCount::None;
    const char* lack = "no Grundy function was found for one of its parts";
    if (firstLacks) lack = "its first part has no Grundy function";
    if (secondLacks)
        lack = firstLacks ? "neither part has a Grundy function" : "its second part has no Grundy function";
    return fmt::format("This is a Cartesian sum, but {}, so there is no xor to take.", lack);
}

std::optional<Witness> findWitness(const GraphAnalysis& analysis, const Drawing& drawing, std::optional<Vertex> start)
{
    if (analysis.count() == GrundyCount::None) {
        std::vector<Vertex> walk = analysis.oddCircuit;
        walk.push_back(walk.at(0));
        return Witness{walk, fmt::format("An odd circuit, of {}: {}.", counted(walk.size() - 1, "arc"),
                                         describeWalk(drawing, walk))};
    }
    if (!analysis.acyclic || analysis.graph.arcCount() == 0) return std::nullopt;

    const Labelling& values = analysis.functions.front();
    const Vertex from = start.value_or(static_cast<Vertex>(std::ranges::max_element(values) - values.begin()));
    const std::vector<Vertex> walk = longestPath(analysis.graph, analysis.heights, from);
    return Witness{walk, fmt::format("g({0}) = {1} ≤ {2}, the length of its longest path: {3}.",
                                     shortName(drawing.names[from]), values[from], withCommas(walk.size() - 1),
                                     describeWalk(drawing, walk))};
}

GraphVerdict judgeGraph(const Drawing& drawing, std::size_t functions, const Progress& progress)
{
    GraphVerdict verdict;
    if (std::optional<SumParts> parts = partsOfSum(drawing, progress)) {
        SumAnalysis found = analyzeSum(*parts, drawing, {functions}, progress);
        verdict.sum = {std::move(*parts), found.first.values(), found.second.values(), describeParts(found)};
        verdict.analysis = std::move(found.sum);
    } else {
        verdict.analysis = analyzeGraph(Digraph(drawing, progress), {functions}, progress);
    }
    for (std::size_t function = 0; function == 0 || function < verdict.analysis.functions.size(); ++function)
        verdict.kernelSentences.push_back(describeKernel(verdict.analysis, drawing, function));
    verdict.witness = findWitness(verdict.analysis, drawing);
    return verdict;
}

std::string describeMex(const std::string& name, std::vector<std::uint32_t> reached, std::uint32_t value)
{
    std::ranges::sort(reached);
    reached.erase(std::unique(reached.begin(), reached.end()), reached.end());

    constexpr std::size_t longestListedRun = 6;
    constexpr std::size_t longestText = 60;
    std::string listed;
    for (std::size_t first = 0; first < reached.size(); ++first) {
        if (first > 0) listed += ", ";
        if (listed.size() > longestText) {
            listed += "…";
            break;
        }
        std::size_t last = first;
        while (last + 1 < reached.size() && reached[last + 1] == reached[last] + 1) ++last;
        listed += std::to_string(reached[first]);
        if (last - first < longestListedRun) continue;
        listed += ".." + std::to_string(reached[last]);
        first = last;
    }
    const std::string argument =
        name.starts_with('(') && isInBrackets(name) ? shortName(name) : "(" + shortName(name) + ")";
    return fmt::format("g{} = mex{{{}}} = {}", argument, listed, value);
}

std::string listNames(const Drawing& drawing, std::span<const Vertex> vertices)
{
    constexpr std::size_t longestText = 90;
    std::string listed;
    for (std::size_t index = 0; index < vertices.size(); ++index) {
        if (index > 0) listed += ", ";
        if (listed.size() > longestText && index + 1 < vertices.size())
            return fmt::format("{}… {} more", listed, withCommas(vertices.size() - index));

        const std::string& name = drawing.names[vertices[index]];
        listed +=
            name.find(',') == std::string::npos || isInBrackets(name) ? shortName(name) : "(" + shortName(name) + ")";
    }
    return listed;
}

std::string shortName(std::string_view name)
{
    const std::string quoted = quote(name);
    return name.empty() ? quoted : quoted.substr(1, quoted.size() - 2);
}

} // namespace grundyscope
