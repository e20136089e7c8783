#include "core/graph/stress_layout.h"

#include "core/graph/layout.h"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>
#include <random>

namespace grundyscope {
namespace {

/// In lengths of an arc.
using Spot = std::complex<double>;

struct Spring {
    Vertex one;
    Vertex other;
    double length;
};

/// One for each pair of vertices, as long as the shortest way between them.
std::vector<Spring> springsOf(const Digraph& graph)
{
    std::vector<Arc> bothWays = graph.arcs();
    for (const Arc& arc : graph.arcs()) bothWays.push_back({arc.to, arc.from});
    const Digraph undirected(graph.size(), bothWays);

    std::vector<Spring> springs;
    double longest = 1;
    for (Vertex start = 0; start < graph.size(); ++start) {
        std::vector<double> distances(graph.size());
        std::vector<Vertex> queue{start};
        for (std::size_t next = 0; next < queue.size(); ++next) {
            for (const Vertex neighbour : undirected.successors(queue[next])) {
                if (neighbour == start || distances[neighbour] > 0) continue;
                distances[neighbour] = distances[queue[next]] + 1;
                queue.push_back(neighbour);
            }
        }
        longest = std::max(longest, distances[queue.back()]);
        for (Vertex other = 0; other < start; ++other) springs.push_back({start, other, distances[other]});
    }

    // Separate pieces keep their distance, and a long chain curls up rather than leave the page.
    const double room = 2 * std::sqrt(graph.size()) + 2;
    for (Spring& spring : springs) spring.length = std::min(spring.length > 0 ? spring.length : longest + 1, room);
    return springs;
}

/// Moves both ends by `share` of what would bring them `length` apart.
void relax(Spot& one, Spot& other, double length, double share)
{
    const Spot apart = one - other;
    const double distance = std::max(std::sqrt(std::norm(apart)), 1e-9);
    const Spot step = apart * (share * (distance - length) / (2 * distance));
    one -= step;
    other += step;
}

/// Relaxes the springs one by one in random order, ever more gently and the long ones least.
std::vector<Spot> settleSprings(Vertex size, std::vector<Spring>& springs, std::mt19937& random,
                                const Progress& progress)
{
    std::vector<Spot> spots;
    spots.reserve(size);
    for (Vertex vertex = 0; vertex < size; ++vertex)
        spots.push_back(std::polar(1.0, 2 * std::numbers::pi * vertex / size));

    constexpr int rounds = 60;
    constexpr double lastForce = 0.01;
    const double firstForce = 4.0 * size;
    for (int round = 0; round < rounds; ++round) {
        progress.check();
        const double force = firstForce * std::pow(lastForce / firstForce, round / (rounds - 1.0));
        std::ranges::shuffle(springs, random);
        for (const auto& [one, other, length] : springs)
            relax(spots[one], spots[other], length, std::min(force / (length * length), 1.0));
    }
    return spots;
}

double stressOf(const std::vector<Spot>& spots, const std::vector<Spring>& springs)
{
    double stress = 0;
    for (const auto& [one, other, length] : springs)
        stress += std::pow(std::abs(spots[one] - spots[other]) / length - 1, 2);
    return stress;
}

void pushApart(std::vector<Spot>& spots, const std::vector<Spring>& springs, const Progress& progress)
{
    constexpr double least = 0.6;
    constexpr int rounds = 100;
    for (int round = 0; round < rounds; ++round) {
        progress.check();
        for (const Spring& spring : springs)
            if (std::norm(spots[spring.one] - spots[spring.other]) < least * least)
                relax(spots[spring.one], spots[spring.other], least, 1);
    }
}

/// Centres the spots, and turns them so that their long axis lies flat.
void layFlat(std::vector<Spot>& spots)
{
    Spot centre;
    for (const Spot spot : spots) centre += spot / static_cast<double>(spots.size());
    Spot doubledAxis;
    for (const Spot spot : spots) doubledAxis += (spot - centre) * (spot - centre);

    const Spot turn = std::polar(1.0, -std::arg(doubledAxis) / 2);
    for (Spot& spot : spots) spot = (spot - centre) * turn;
}

} // namespace

std::vector<Point> stressLayout(const Digraph& graph, const Progress& progress)
{
    std::vector<Spring> springs = springsOf(graph);
    std::mt19937 random(1);

    // A small graph can settle folded over, and further tries cost it little.
    const int tries = graph.size() <= 50 ? 8 : 1;
    std::vector<Spot> best;
    for (int attempt = 0; attempt < tries; ++attempt) {
        std::vector<Spot> spots = settleSprings(graph.size(), springs, random, progress);
        if (best.empty() || stressOf(spots, springs) < stressOf(best, springs)) best = std::move(spots);
    }
    pushApart(best, springs, progress);
    layFlat(best);

    std::vector<Point> points;
    points.reserve(best.size());
    for (const Spot spot : best)
        points.push_back({std::round(spot.real() * vertexSpacing), std::round(spot.imag() * vertexSpacing)});
    return points;
}

} // namespace grundyscope
