#include "core/display/raster/echoes.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace grundyscope {

namespace {

/// In the next larger copy if `direction` is 1, or the next smaller if it is −1.
std::optional<Heap> nextEcho(Heap heap, int direction, const Series& g, const FractalScale& scale)
{
    const bool isStretched = scale.values == FractalScale::Values::Stretched;
    const double factor = std::pow(scale.factor, direction), place = static_cast<double>(heap) * factor;
    const double value = isStretched ? g.at(heap) * factor : g.at(heap) + static_cast<double>(direction * scale.raise);

    // Rounding moves a dot by a few heaps, and a scale that holds only in the limit by a small share.
    const double slack = std::min(2 * scale.factor + 2 + place / 40, 2048.0);
    const double valueSlack = isStretched ? scale.factor + value / 40 : 0;
    HeapRange near{std::max<Heap>(0, std::llround(place - slack)),
                   std::min<Heap>(g.size() - 1, std::llround(place + slack))};
    if (direction > 0) near.first = std::max(near.first, heap + 1);
    if (direction < 0) near.last = std::min(near.last, heap - 1);
    if (place > static_cast<double>(g.size())) return std::nullopt;

    std::optional<Heap> nearest;
    double leastDistance = 0;
    forEachBlock(g, near, {}, [&](Heap other, std::span<const Term> terms) {
        for (const Term term : terms) {
            const double distance = std::hypot(static_cast<double>(other) - place, term - value);
            if (std::abs(term - value) <= valueSlack && (!nearest || distance < leastDistance)) {
                nearest = other;
                leastDistance = distance;
            }
            ++other;
        }
    });
    return nearest;
}

} // namespace

std::vector<Heap> echoesOf(Heap heap, const Series& g, const FractalScale& scale)
{
    constexpr int mostEachWay = 30;
    std::vector<Heap> echoes{heap};
    for (const int direction : {-1, 1}) {
        std::optional<Heap> echo = heap;
        for (int copy = 0; copy < mostEachWay && (echo = nextEcho(*echo, direction, g, scale)); ++copy)
            echoes.push_back(*echo);
    }
    std::ranges::sort(echoes);
    return echoes;
}

} // namespace grundyscope
