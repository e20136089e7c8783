#include "core/analysis/map/map_window.h"

#include <algorithm>
#include <cmath>

namespace grundyscope {
namespace {

CellSpan spanWithin(double from, double length, Heap size)
{
    const auto all = static_cast<double>(size);
    from = std::clamp(from, 0.0, std::max(0.0, all - length));
    return {from, std::min(from + length, all)};
}

CellSpan spanOfCells(HeapRange wanted, HeapRange all)
{
    const HeapRange both{std::max(wanted.first, all.first), std::min(wanted.last, all.last)};
    const HeapRange cells = both.empty() ? all : both;
    return {static_cast<double>(cells.first), static_cast<double>(cells.last + 1)};
}

} // namespace

HeapRange CellSpan::cells() const
{
    constexpr double rounding = 1e-9;
    return {static_cast<Heap>(from + rounding), static_cast<Heap>(std::ceil(to - rounding)) - 1};
}

CellSpan CellSpan::zoomed(double factor, double aroundPart, Heap size) const
{
    const auto all = static_cast<double>(size);
    const double wanted = std::clamp(length() * factor, std::min(2.0, all), all);
    return spanWithin(placeAt(aroundPart) - aroundPart * wanted, wanted, size);
}

CellSpan CellSpan::moved(double cells, Heap size) const
{
    return spanWithin(from + cells, length(), size);
}

MapWindow MapWindow::showing(const std::optional<MapBlock>& zoom, const MapBlock& all)
{
    const MapBlock& wanted = zoom ? *zoom : all;
    return {spanOfCells(wanted.columns, all.columns), spanOfCells(wanted.rows, all.rows)};
}

} // namespace grundyscope
