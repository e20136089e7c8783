#include "core/graph/arc_routes.h"
#include "core/graph/drawing_edits.h"
#include "core/graph/graph_examples.h"
#include "core/graph/graph_layout.h"
#include "core/graph/verdict.h"
#include "tests/core/graph/sample_graphs.h"
#include "tests/support/error_of.h"

#include <gmock/gmock.h>

#include <cmath>

namespace grundyscope {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

double closestPair(const std::vector<Point>& points)
{
    double least = INFINITY;
    for (std::size_t one = 0; one < points.size(); ++one)
        for (std::size_t other = 0; other < one; ++other)
            least = std::min(least, std::hypot(points[one].x - points[other].x, points[one].y - points[other].y));
    return least;
}

TEST(GraphLayout, KeepsVerticesApart)
{
    std::mt19937 random(2);
    std::vector<Arc> star;
    for (Vertex leaf = 1; leaf < 120; ++leaf) star.push_back({0, leaf});
    for (const Drawing& drawing : {pathGraph(1), pathGraph(60), circuitGraph(2), numberedGraph(40, {}),
                                   numberedGraph(120, star), randomArcs(12, 20, random), randomArcs(90, 700, random)}) {
        const Drawing placed = arranged(drawing);
        EXPECT_TRUE(isLaidOut(placed));
        EXPECT_GT(closestPair(placed.points), 2 * vertexRadius) << drawing.names.size();
    }
}

TEST(GraphLayout, WithNoCircuitEveryArcPointsRight)
{
    const Drawing placed = arranged(numberedGraph(6, {{3, 1}, {1, 0}, {3, 0}, {5, 3}, {2, 4}, {5, 4}}));
    for (const Arc& arc : placed.arcs) EXPECT_LT(placed.points[arc.from].x, placed.points[arc.to].x);
}

TEST(GraphLayout, KeepsUsablePositionsOnly)
{
    const auto placed = [](std::vector<Point> points) { return arranged({{"a", "b"}, {}, std::move(points)}).points; };
    EXPECT_THAT(placed({{0, 0}, {50, 7}}), ElementsAre(Point{0, 0}, Point{50, 7}));
    EXPECT_THAT(placed({{0, 0}, {2, 0}}), ElementsAre(Point{0, 0}, Point{vertexSpacing, 0}));
    EXPECT_EQ(placed({{3, 3}, {3, 3}}), placed({}));
    EXPECT_EQ(placed({{0, 0}, {1e300, 0}}), placed({}));
    EXPECT_TRUE(arranged(pathGraph(mostDrawnVertices + 1)).points.empty());
}

TEST(ArcRoutes, PassVerticesAndTheirOwnReverse)
{
    const std::vector<Point> points{{0, 0}, {100, 0}, {200, 0}, {0, 100}};
    const Routes routes = routeArcs(points, std::vector<Arc>{{0, 1}, {0, 2}, {0, 3}, {3, 0}, {1, 1}});
    EXPECT_NEAR(distanceTo(routes.arcs[0], {50, 0}), 0, 1e-9);
    EXPECT_GT(distanceTo(routes.arcs[1], points[1]), vertexRadius + 4);
    EXPECT_NEAR(distanceTo(routes.arcs[1], points[2]), vertexRadius, 2);
    EXPECT_GT(distanceTo(routes.arcs[2], routes.arcs[3][routes.arcs[3].size() / 2]), 10);
    EXPECT_NEAR(distanceTo(routes.arcs[4], points[1]), vertexRadius, 4);
}

TEST(DrawingEdits, NameNewVerticesAndRenumberOnDeleting)
{
    Drawing drawing;
    for (int count = 0; count < 3; ++count) addVertex(drawing, {100.0 * count, 0});
    for (const Arc arc : {Arc{0, 1}, Arc{1, 2}, Arc{2, 0}, Arc{2, 0}}) addArc(drawing, arc);
    removeVertex(drawing, 1);
    EXPECT_EQ(drawing, (Drawing{{"a", "c"}, {{1, 0}}, {{0, 0}, {200, 0}}}));

    EXPECT_EQ(drawing.names[addVertex(drawing, {})], "b");
    renameVertex(drawing, 2, "41");
    EXPECT_EQ(drawing.names[addVertex(drawing, {})], "42");
    EXPECT_EQ(errorOf([&] { renameVertex(drawing, 0, "c"); }), "another vertex is already named \"c\"");
    EXPECT_EQ(errorOf([&] { renameVertex(drawing, 0, ""); }), "a vertex needs a name");

    while (drawing.names.size() < mostDrawnVertices) addVertex(drawing, {});
    EXPECT_EQ(std::set(drawing.names.begin(), drawing.names.end()).size(), mostDrawnVertices);
    EXPECT_THAT(errorOf([&] { addVertex(drawing, {}); }), HasSubstr("at most 250 vertices"));
}

TEST(GraphExamples, ShowWhatTheirTitlesSay)
{
    std::vector<std::string> verdicts;
    for (const auto& [title, sentence, drawing] : graphExamples()) {
        EXPECT_TRUE(isLaidOut(drawing));
        const GraphAnalysis found = analyzeGraph(Digraph(drawing));
        verdicts.push_back(title + ". " + describeCount(found) + ". " + describeReason(found, drawing) + " " +
                           describeKernel(found, drawing));
    }
    const auto says = [](const char* pattern) { return testing::ContainsRegex(pattern); };
    EXPECT_THAT(
        verdicts,
        ElementsAre(says("^Moves 1..3. One .* no circuit.* Kernel: .0, 4, 8"), says("^A 2-circuit. Several"),
                    says("^A 3-circuit. No .* no kernel either"),
                    says("^A symmetric graph. Several .* is symmetric .every arc has its reverse., so"),
                    says("^A transitive graph. Several .* graph is transitive .two moves .* odd circuit .*, so"),
                    says("^No odd circuit. One .* graph has no odd circuit"),
                    says("^A kernel but no Grundy function. No .* Yet it has a kernel: .d")));
}

TEST(GraphVerdict, ShowsTheMex)
{
    EXPECT_EQ(describeMex("a", {}, 0), "g(a) = mex{} = 0");
    EXPECT_EQ(describeMex("a", {3, 0, 1, 0}, 2), "g(a) = mex{0, 1, 3} = 2");
    EXPECT_EQ(describeMex("a", {0, 1, 2, 3, 4, 5, 6, 7, 9}, 8), "g(a) = mex{0..7, 9} = 8");
}

TEST(GraphVerdict, GivesATupleOnePairOfBrackets)
{
    const Drawing drawing{{"(0, 1)", "0,1", "[2, 3]", "(0, 1),(2, 3)"}};
    EXPECT_EQ(listNames(drawing, std::vector<Vertex>{0, 1, 2, 3}), "(0, 1), (0,1), [2, 3], ((0, 1),(2, 3))");
    EXPECT_EQ(describeMex("(0, 1)", {}, 0), "g(0, 1) = mex{} = 0");
}

TEST(GraphVerdict, NamesAWitness)
{
    const auto witness = [](const Drawing& drawing) {
        return findWitness(analyzeGraph(Digraph(drawing)), drawing).value_or(Witness{}).sentence;
    };
    EXPECT_EQ(witness(pathGraph(4)), "g(v0) = 1 ≤ 3, the length of its longest path: v0 → v1 → v2 → v3.");
    EXPECT_EQ(witness(circuitGraph(3)), "An odd circuit, of 3 arcs: v0 → v1 → v2 → v0.");
    EXPECT_EQ(witness(circuitGraph(1001)), "An odd circuit, of 1,001 arcs: v0 → v1 → v2 → v3 → … → v1000 → v0.");
    EXPECT_EQ(witness(circuitGraph(4)), "");
}

TEST(GraphVerdict, SaysWhatIsUnknown)
{
    std::mt19937 random(1);
    const Drawing drawing = randomArcs(300, 6'000, random);
    const GraphAnalysis found = analyzeGraph(Digraph(drawing), {.time = {}});
    EXPECT_EQ(describeCount(found), "Unknown");
    EXPECT_THAT(describeReason(found, drawing), HasSubstr("ran out of time"));
    EXPECT_THAT(describeKernel(found, drawing), HasSubstr("unknown"));
}

} // namespace
} // namespace grundyscope
