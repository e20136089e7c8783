#include "core/graph/graph_examples.h"

#include <string_view>

namespace grundyscope {
namespace {

/// Vertices a, b, c, ... at `points`. `arcs` is pairs of letters: "ab bc".
Drawing lettered(std::vector<Point> points, std::string_view arcs)
{
    Drawing drawing{.points = std::move(points)};
    for (char letter = 'a'; drawing.names.size() < drawing.points.size(); ++letter)
        drawing.names.emplace_back(1, letter);
    for (std::size_t pair = 0; pair < arcs.size(); pair += 3)
        drawing.arcs.push_back({static_cast<Vertex>(arcs[pair] - 'a'), static_cast<Vertex>(arcs[pair + 1] - 'a')});
    return drawing;
}

Drawing movesOneToThree()
{
    Drawing drawing;
    for (Vertex heap = 0; heap <= 8; ++heap) {
        drawing.names.push_back(std::to_string(heap));
        drawing.points.push_back({64.0 * heap, 0});
        for (Vertex take = 1; take <= 3 && take <= heap; ++take) drawing.arcs.push_back({heap, heap - take});
    }
    return drawing;
}

} // namespace

const std::vector<GraphExample>& graphExamples()
{
    static const std::vector<GraphExample> examples{
        {"Moves 1..3", "Take 1, 2 or 3 counters. The values run 0, 1, 2, 3 and repeat, so the multiples of 4 lose.",
         movesOneToThree()},
        {"A 2-circuit", "Either vertex can be the 0, and the other is then 1: the smallest graph with a choice.",
         lettered({{0, 0}, {160, 0}}, "ab ba")},
        {"A 3-circuit", "Round a circuit the values must alternate 0, 1, 0, 1, and an odd one never closes.",
         lettered({{0, 140}, {80, 0}, {160, 140}}, "ab bc ca")},
        {"A symmetric graph",
         "Every move can be taken back. Label the vertices in any order, each with the least value that no neighbour "
         "has yet, and the result is a Grundy function.",
         lettered({{0, 240}, {150, 240}, {150, 100}, {0, 100}, {75, -10}}, "ab ba bc cb cd dc da ad ce ec de ed")},
        {"A transitive graph",
         "Whatever two moves reach, one move reaches too. So the vertices of a circuit all reach each other, and can "
         "share out their values in any order.",
         lettered({{0, 80}, {150, 0}, {150, 160}, {300, 80}}, "ab ac ad bc cb bd cd")},
        {"No odd circuit",
         "Every circuit has an even number of arcs. Give 0 to a kernel, then 1 to a kernel of what is left, and so on.",
         lettered({{0, 0}, {130, 0}, {260, 0}, {0, 130}, {130, 130}, {260, 130}, {390, 65}},
                  "ab be ed da ef fc cb cg")},
        {"A kernel but no Grundy function",
         "Every other vertex has an arc to d, so d alone is a kernel. That leaves a 3-circuit, on which 1 and 2 would "
         "have to alternate.",
         lettered({{0, 208}, {120, 0}, {240, 208}, {120, 139}}, "ab bc ca ad bd cd")},
    };
    return examples;
}

} // namespace grundyscope
