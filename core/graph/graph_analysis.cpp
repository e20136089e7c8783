#include "core/graph/graph_analysis.h"

#include "core/graph/constructions.h"
#include "core/graph/labelling_search.h"

#include <algorithm>
#include <stdexcept>

namespace grundyscope {
namespace {

void requireDefinition(bool isMet)
{
    if (!isMet) throw std::logic_error("internal error: an answer failed the check against its definition");
}

/// For a graph with circuits. What it has found stays in `analysis` if the search gives up.
void findFunctions(GraphAnalysis& analysis, const Components& components, std::vector<Labelling> guesses,
                   std::size_t wanted, const Deadline& deadline)
{
    const Digraph& graph = analysis.graph;
    const Progress& progress = deadline.progress();
    const auto wantsMore = [&] { return analysis.functions.size() < wanted; };
    const auto keepIfNewFunction = [&](Labelling values) {
        if (!wantsMore() || std::ranges::count(analysis.functions, values) > 0) return false;
        if (!isGrundyFunction(graph, values, progress)) return false;
        analysis.functions.push_back(std::move(values));
        return true;
    };

    for (Labelling& guess : guesses) keepIfNewFunction(std::move(guess));
    if (!analysis.hasLoop()) {
        const Labelling greedy = labelGreedily(graph, components, progress);
        keepIfNewFunction(greedy);
        if (wantsMore()) keepIfNewFunction(labelGreedilyUnlike(graph, components, greedy, progress));
        for (const bool side : {false, true})
            if (wantsMore() && analysis.oddCircuit.empty())
                keepIfNewFunction(labelByKernels(graph, components, side, deadline));
    }

    // A kernel is the easier question, and without one there is no Grundy function.
    if (analysis.functions.empty()) {
        searchLabellings(graph, components, kernelCap, deadline, {}, [&](const Labelling& found) {
            analysis.kernel = zerosOf(found);
            return false;
        });
        analysis.kernelDecided = true;
        analysis.foundAll = !analysis.kernel || analysis.hasLoop();
    }
    if (analysis.foundAll || !wantsMore()) return;
    analysis.foundAll =
        searchLabellings(graph, components, noCap, deadline, analysis.functions, [&](const Labelling& found) {
            requireDefinition(keepIfNewFunction(found));
            return wantsMore();
        });
}

} // namespace

GrundyCount GraphAnalysis::count() const
{
    if (functions.size() > 1) return GrundyCount::Several;
    if (!foundAll) return GrundyCount::Unknown;
    return functions.empty() ? GrundyCount::None : GrundyCount::Unique;
}

const Labelling& GraphAnalysis::values(std::size_t function) const
{
    static const Labelling none;
    return function < functions.size() ? functions[function] : none;
}

std::vector<Vertex> GraphAnalysis::kernelOf(std::size_t function) const
{
    return functions.empty() ? kernel.value_or(std::vector<Vertex>()) : zerosOf(functions[function]);
}

bool GraphAnalysis::isInKernel(Vertex vertex, std::size_t function) const
{
    return functions.empty() ? kernel && std::ranges::binary_search(*kernel, vertex) : functions[function][vertex] == 0;
}

GraphAnalysis analyzeGraph(Digraph graph, const SearchLimits& limits, const Progress& progress,
                           std::vector<Labelling> guesses)
{
    GraphAnalysis analysis;
    analysis.graph = std::move(graph);
    const Components components = findComponents(analysis.graph, progress);
    analysis.acyclic = std::ranges::count(components.onCircuit, true) == 0;

    if (analysis.acyclic) {
        analysis.heights = findHeights(analysis.graph, components);
        analysis.functions.push_back(labelGreedily(analysis.graph, components, progress));
        requireDefinition(isGrundyFunction(analysis.graph, analysis.functions.front(), progress));
        analysis.foundAll = true;
    } else {
        analysis.oddCircuit = findOddCircuit(analysis.graph, components, progress);
        analysis.symmetric = isSymmetric(analysis.graph, progress);
        analysis.transitive = isTransitive(analysis.graph, progress);
        analysis.foundAll = analysis.hasLoop();
        try {
            findFunctions(analysis, components, std::move(guesses), limits.functions, Deadline(limits.time, progress));
        } catch (const SearchGaveUp& gaveUp) {
            analysis.shortfall = gaveUp.shortfall;
        }
    }

    if (!analysis.functions.empty()) {
        analysis.kernel = zerosOf(analysis.functions.front());
        analysis.kernelDecided = true;
    }
    if (analysis.kernel) requireDefinition(isKernel(analysis.graph, *analysis.kernel));
    return analysis;
}

} // namespace grundyscope
