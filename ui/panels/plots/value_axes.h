#pragma once

#include "ui/document/document.h"
#include "ui/figure/paint/layout.h"

namespace grundyscope {

class FigureView;

/// Zooms, moves and locks the value axes. Unless locked, they fit the dots in view.
class ValueAxes : public QObject {
    Q_OBJECT

public:
    ValueAxes(Document& document, FigureView& view);

    /// Holds the axes where they are now, or lets them fit the dots again.
    void setLocked(bool isLocked);

    /// Whether the view fixes this pane's axis.
    bool isFixed(const PaneLayout& pane) const;

    /// The heights that stand between two values of y in a pane become all that it shows.
    void showBetween(const PaneLayout& pane, double top, double bottom);

    /// `factor` times as many values, with the one at `y` staying in its place. Without it the lowest stays.
    void zoom(std::size_t pane, double factor, std::optional<double> y = {});

    /// The y of the highest and of the lowest value that a pane shows.
    std::pair<double, double> endsOf(std::size_t pane) const;

    /// Once a slider has moved, the axes only grow, so that what changes is the picture. Any other edit, another range
    /// of heaps or setLocked() ends that.
    const Extents& heldExtents() const { return held_; }
    bool isHeld() const { return !held_.values.empty(); }

signals:
    void heldChanged(); ///< Of isHeld().

private:
    Extents shownExtents() const;
    void hold(const Extents& extents);

    Document& document_;
    const FigureView& view_;
    Extents held_;
    bool wasHeld_ = false; ///< As heldChanged() last said.
    std::optional<HeapRange> heldRange_;
};

} // namespace grundyscope
