#pragma once

#include "core/analysis/map/color_scale.h"
#include "core/analysis/map/map_grid.h"
#include "core/analysis/map/map_window.h"

#include <map>
#include <set>

namespace grundyscope {

/// What the cells of a block hold, so far.
struct CellCensus {
    double least = 0;
    double most = 0;
    std::set<CellState> states{};
};

CellCensus censusOf(const MapGrid& grid, const MapBlock& block, const Progress& progress = {});

/// The colors of the cells that have no number, by their state.
using CellInks = std::map<CellState, Rgb>;

/// Over the cells that are only observed.
constexpr Rgb stripeColor = 0xffffff;

/// Opaque pixels as 0xffRRGGBB, row by row from the top.
struct PixelRows {
    std::span<std::uint32_t> pixels;
    int width = 0;
    int stripeSpacing = 6;
};

/// Paints the window of a map, with its first row at the bottom. No cell is ever skipped: where cells are smaller than
/// pixels, a pixel is the mean light of all those under it and, fading, of those under its neighbours. A cell that
/// still waits borrows from a coarser pass. O(cells in view + pixels), on all cores.
void paintCells(const MapGrid& grid, const MapWindow& window, const ColorScale& scale, const CellInks& inks,
                PixelRows target, const Progress& progress = {});

} // namespace grundyscope
