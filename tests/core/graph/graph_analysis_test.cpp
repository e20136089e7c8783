#include "core/games/bounded/bounded_game.h"
#include "core/games/variants/variant_game.h"
#include "core/graph/constructions.h"
#include "core/graph/graph_analysis.h"
#include "core/graph/rule_graph.h"
#include "core/grundy/grundy.h"
#include "tests/core/graph/sample_graphs.h"
#include "tests/support/brute_variants.h"

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

using testing::ElementsAre;

constexpr SearchLimits everyFunction{.functions = 100'000};

bool isOddCircuitOf(const brute::Graph& graph, const std::vector<Vertex>& circuit)
{
    for (std::size_t step = 0; step < circuit.size(); ++step)
        if (!brute::hasArc(graph, circuit[step], circuit[(step + 1) % circuit.size()])) return false;
    return circuit.size() % 2 == 1 && std::set(circuit.begin(), circuit.end()).size() == circuit.size();
}

/// The first thing that the analysis has wrong, or "".
std::string faultOf(const brute::Graph& graph)
{
    const GraphAnalysis found = analyzeGraph(Digraph(drawingOf(graph)), everyFunction);
    const std::set<brute::Values> functions = brute::grundyFunctions(graph);
    if (!found.foundAll || found.functions.size() != functions.size()) return "the number of functions";
    if (std::set(found.functions.begin(), found.functions.end()) != functions) return "the functions";

    const std::set<unsigned> kernels = brute::kernels(graph);
    unsigned kernel = 0;
    for (const Vertex vertex : found.kernel.value_or(std::vector<Vertex>())) kernel |= 1U << vertex;
    if (!found.kernelDecided || (found.kernel ? !kernels.contains(kernel) : !kernels.empty())) return "the kernel";

    if (found.acyclic == brute::hasCircuit(graph)) return "whether it has a circuit";
    if (found.acyclic) return "";
    if (brute::hasCircuit(graph, 2) ? !isOddCircuitOf(graph, found.oddCircuit) : !found.oddCircuit.empty())
        return "the odd circuit";
    if (found.symmetric != brute::isSymmetric(graph)) return "symmetry";
    return found.transitive == brute::isTransitive(graph) ? "" : "transitivity";
}

TEST(GraphAnalysis, AgreesWithBruteForceOnEveryDigraphOfUpToFourVertices)
{
    int tried = 0;
    for (unsigned size = 0; size <= 4; ++size) {
        for (unsigned arcs = 0; arcs < 1U << size * size; ++arcs, ++tried) {
            brute::Graph graph;
            for (unsigned from = 0; from < size; ++from) graph.push_back(arcs >> from * size & ((1U << size) - 1));
            ASSERT_EQ(faultOf(graph), "") << testing::PrintToString(graph);
        }
    }
    EXPECT_EQ(tried, 1 + 2 + 16 + 512 + 65'536);
}

TEST(GraphAnalysis, AgreesWithBruteForceOnLargerRandomDigraphs)
{
    std::mt19937 random(7);
    for (unsigned round = 0; round < 400; ++round) {
        const unsigned size = 5 + round % 5;
        const brute::Graph graph = brute::randomGraph(size, (1.3 + round % 3 * 0.6) / (size - 1), random);
        ASSERT_EQ(faultOf(graph), "") << testing::PrintToString(graph);
    }
}

TEST(GraphAnalysis, AChoiceDownstreamIsSettledUpstream)
{
    // The 2-circuit 3, 4 has two functions, but the 3-circuit above it allows only one.
    const GraphAnalysis found =
        analyzeGraph(Digraph(numberedGraph(5, {{0, 1}, {1, 2}, {2, 0}, {0, 3}, {3, 4}, {4, 3}})));
    EXPECT_EQ(found.count(), GrundyCount::Unique);
    EXPECT_THAT(found.functions, ElementsAre(ElementsAre(2, 1, 0, 0, 1)));
}

TEST(GraphAnalysis, DeepGraphsNeedNoRecursion)
{
    const GraphAnalysis path = analyzeGraph(Digraph(pathGraph(300'000)));
    EXPECT_EQ(path.functions.at(0).front(), 1);
    EXPECT_EQ(longestPath(path.graph, path.heights, 0).size(), 300'000);
    EXPECT_EQ(analyzeGraph(Digraph(circuitGraph(300'000))).count(), GrundyCount::Several);

    const GraphAnalysis odd = analyzeGraph(Digraph(circuitGraph(20'001)));
    EXPECT_EQ(odd.count(), GrundyCount::None);
    EXPECT_EQ(odd.oddCircuit.size(), 20'001);
}

TEST(GraphAnalysis, ALongerSearchFindsTheSameFunctionsFirst)
{
    const Digraph complete(drawingOf({0b11110, 0b11101, 0b11011, 0b10111, 0b01111}));
    std::vector<Labelling> many = analyzeGraph(complete, everyFunction).functions;
    EXPECT_EQ(many.size(), 120);

    const GraphAnalysis few = analyzeGraph(complete, {.functions = 10});
    many.resize(10);
    EXPECT_EQ(few.functions, many);
    EXPECT_FALSE(few.foundAll);
}

TEST(GraphAnalysis, ASearchOutOfTimeClaimsNothing)
{
    std::mt19937 random(1);
    const GraphAnalysis found = analyzeGraph(Digraph(randomArcs(300, 6'000, random)), {.time = {}});
    EXPECT_EQ(found.count(), GrundyCount::Unknown);
    EXPECT_EQ(found.shortfall, Shortfall::Time);
    EXPECT_FALSE(found.kernelDecided);
}

TEST(GraphAnalysis, StopsFromInsideTheSolver)
{
    std::mt19937 random(1);
    const Digraph hard(randomArcs(600, 12'000, random));
    std::stop_source stop;
    int reports = 0;
    const Progress progress(stop.get_token(), [&](double) {
        if (++reports == 100) stop.request_stop();
    });
    EXPECT_THROW(analyzeGraph(hard, {}, progress), Cancelled);
    EXPECT_EQ(reports, 100);
}

TEST(GraphDefinitions, TellRightFromWrong)
{
    const Digraph graph(numberedGraph(3, {{0, 1}, {0, 2}, {1, 2}}));
    EXPECT_TRUE(isGrundyFunction(graph, {2, 1, 0}));
    for (const Labelling& wrong : std::vector<Labelling>{{1, 1, 0}, {3, 1, 0}, {2, 0, 1}, {0, 1, 0}, {2, 1}})
        EXPECT_FALSE(isGrundyFunction(graph, wrong));
    EXPECT_FALSE(isGrundyFunction(Digraph(numberedGraph(3, {{0, 1}, {0, 2}})), {2, 0, 0}));

    EXPECT_TRUE(isKernel(graph, std::vector<Vertex>{2}));
    for (const auto& wrong : std::vector<std::vector<Vertex>>{{}, {1}, {0, 2}}) EXPECT_FALSE(isKernel(graph, wrong));
}

// The search would hide a faulty construction on any graph small enough to test, so each is tried alone.
TEST(GraphTheorems, EachConstructionGivesAGrundyFunction)
{
    std::mt19937 random(3);
    const Deadline deadline(std::chrono::hours(1), {});
    for (int round = 0; round < 200; ++round) {
        const brute::Graph any = brute::randomGraph(12, 0.12, random);
        brute::Graph symmetric = any;
        brute::Graph transitive = any;
        brute::Graph even = brute::randomGraph(12, 0.5, random);
        for (unsigned vertex = 0; vertex < 12; ++vertex) {
            for (unsigned other = 0; other < 12; ++other) {
                if (brute::hasArc(any, vertex, other)) symmetric[other] |= 1U << vertex;
                if (brute::hasArc(transitive, other, vertex)) transitive[other] |= transitive[vertex] & ~(1U << other);
            }
            // Two bipartite halves, with any arcs from the upper to the lower.
            const unsigned across = vertex % 2 == 0 ? 0b101010 : 0b010101;
            even[vertex] &= vertex < 6 ? across : across << 6 | 0b111111;
        }

        for (const brute::Graph& graph : {symmetric, transitive}) {
            const Digraph digraph(drawingOf(graph));
            const Components components = findComponents(digraph);
            const Labelling first = labelGreedily(digraph, components);
            const Labelling second = labelGreedilyUnlike(digraph, components, first);
            ASSERT_TRUE(brute::isGrundy(graph, first) && brute::isGrundy(graph, second));
            ASSERT_EQ(first != second, brute::hasCircuit(graph));
        }
        const Digraph digraph(drawingOf(even));
        for (const bool side : {false, true})
            ASSERT_TRUE(brute::isGrundy(even, labelByKernels(digraph, findComponents(digraph), side, deadline)));
    }
}

TEST(RuleGraph, HasTheValuesOfTheEngine)
{
    constexpr Heap last = 300;
    const std::vector<std::pair<std::string, std::string>> rules{
        {"1", "n/2"}, {"1", "3"}, {"n/2", "n"}, {"2", "5"}, {"sqrt(n)", "n/2"}, {"1", "n^2 % 97"}, {"n+1", "n"}};
    for (const auto& [min, max] : rules) {
        const Rule rule{Formula(min), Formula(max)};
        Labelling terms(last + 1);
        computeGrundy(rule, last).terms->read(0, terms);
        EXPECT_THAT(analyzeGraph(Digraph(ruleGraph(*boundedGame(rule), {0, last}))).functions, ElementsAre(terms))
            << min << max;
    }
}

TEST(RuleGraph, WithAPassHasTheValuesBeforeAndAfterIt)
{
    const brute::Allows allows = [](Heap n, Heap take) { return take >= 2 && 2 * take <= n; };
    Labelling expected = brute::passValues(60, allows);
    std::ranges::copy(brute::normalValues(60, allows), std::back_inserter(expected));
    const HeapGamePointer game = withVariant(boundedGame(Rule(Formula("2"), Formula("n/2"))), Variant::Pass);
    EXPECT_THAT(analyzeGraph(Digraph(ruleGraph(*game, {0, 60}))).functions, ElementsAre(expected));
}

TEST(RuleGraph, AStretchKeepsTheMovesWithinIt)
{
    const Drawing stretch = ruleGraph(*boundedGame(Rule(Formula("2"), Formula("3"))), {10, 13});
    EXPECT_THAT(stretch.names, ElementsAre("10", "11", "12", "13"));
    EXPECT_THAT(stretch.arcs, ElementsAre(Arc{2, 0}, Arc{3, 0}, Arc{3, 1}));
}

} // namespace
} // namespace grundyscope
