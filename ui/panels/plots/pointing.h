#pragma once

#include "ui/figure/paint/figure.h"

namespace grundyscope {

/// A term as it stands in a figure.
struct Readout {
    std::size_t pane = 0;
    Dot dot{};
    Heap heap = 0; ///< Not the dot's place, if the figure is peeled.
    bool hasGeneration = false;
    std::vector<Dot> echoes{}; ///< The same dot at each scale, this one among them; or none.
    QString scale{};           ///< Of those: "×2".

    CalculatedPointer alone{}; ///< If the plot has that in place of g. The dot then has no value.

    double height(Quantity quantity) const
    {
        return alone ? static_cast<double>(alone->at(heap)) : dot.height(quantity);
    }
    /// "g(10) = 5   n − g = 5   generation 0".
    QString text() const;
};

/// The pane that holds `point`, or is beside it.
std::optional<std::size_t> paneAt(const FigureLayout& layout, QPointF point);

/// The dot near `point`, or else that of the heap under it. Instant at any N.
std::optional<Readout> readoutAt(const Figure& figure, QPointF point);

/// Those of a dot of `g`, if it has any.
void addEchoes(Readout& readout, const Series& g, const FractalScale& scale);

} // namespace grundyscope
