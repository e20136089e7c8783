#include "core/graph/graph_analysis.h"

#include "core/graph/labelling_search.h"
#include "core/graph/theorems.h"

#include <algorithm>
#include <stdexcept>

namespace grundyscope {
namespace {

void requireDefinition(bool isMet)
{
    if (!isMet) throw std::logic_error("internal error: an answer failed the check against its definition");
}

class FunctionCollector {
public:
    FunctionCollector(GraphAnalysis& analysis, const Components& components, const SearchLimits& limits,
                      const Progress& progress)
        : analysis_(analysis),
          graph_(analysis.graph),
          components_(components),
          wanted_(limits.functions),
          deadline_(limits.time, progress)
    {}

    void collect(std::vector<Labelling> guesses)
    {
        for (Labelling& guess : guesses) offer(std::move(guess));
        if (!analysis_.hasLoop()) construct();

        // A kernel is the easier question, and without one there is no Grundy function.
        if (analysis_.functions.empty()) {
            searchForKernel();
            analysis_.foundAll = !analysis_.kernel || analysis_.hasLoop();
        }
        if (!analysis_.foundAll && wantsMore()) searchForFunctions();
    }

private:
    bool wantsMore() const { return analysis_.functions.size() < wanted_; }

    /// Keeps `values` if they are a Grundy function, and a new one.
    bool offer(Labelling values)
    {
        if (!wantsMore() || std::ranges::count(analysis_.functions, values) > 0) return false;
        if (!isGrundyFunction(graph_, values, deadline_.progress())) return false;
        analysis_.functions.push_back(std::move(values));
        return true;
    }

    void construct()
    {
        const Labelling greedy = labelGreedily(graph_, components_, deadline_.progress());
        offer(greedy);
        if (wantsMore()) offer(labelGreedilyUnlike(graph_, components_, greedy, deadline_.progress()));
        for (const bool side : {false, true})
            if (wantsMore() && analysis_.oddCircuit.empty())
                offer(labelByKernels(graph_, components_, side, deadline_));
    }

    void searchForKernel()
    {
        if (const auto found = LabellingSearch(graph_, components_, kernelCap, deadline_).next())
            analysis_.kernel = zerosOf(*found);
        analysis_.kernelDecided = true;
    }

    void searchForFunctions()
    {
        LabellingSearch search(graph_, components_, noCap, deadline_);
        for (const Labelling& known : analysis_.functions) search.exclude(known);
        while (wantsMore()) {
            const std::optional<Labelling> found = search.next();
            analysis_.foundAll = !found;
            if (!found) return;
            requireDefinition(offer(*found));
            search.exclude(*found);
        }
    }

    GraphAnalysis& analysis_;
    const Digraph& graph_;
    const Components& components_;
    std::size_t wanted_;
    Deadline deadline_;
};

} // namespace

GrundyCount GraphAnalysis::count() const
{
    if (functions.size() > 1) return GrundyCount::Several;
    if (!foundAll) return GrundyCount::Unknown;
    return functions.empty() ? GrundyCount::None : GrundyCount::Unique;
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
            FunctionCollector(analysis, components, limits, progress).collect(std::move(guesses));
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
