#pragma once

#include "ui/document/document.h"
#include "ui/figure/scene/figure_spec.h"
#include "ui/widgets/figure_source.h"

namespace grundyscope {

/// Turns a document into the FigureSpec of its plots, and computes its pinned rules and its scale for that.
class PlotsFigureSource : public FigureSource {
    Q_OBJECT

public:
    explicit PlotsFigureSource(Document& document);

    FigureSpec spec() const override;

    bool isComplete() const override;
    bool showsPlots() const override { return true; }

    /// Looked for only while the view marks it, and after the plot is drawn.
    const std::optional<FractalScale>& scale() const { return scale_; }
    bool awaitsScale() const { return scaleJob_.isBusy(); }

private:
    void compare();
    void lookForScale();

    Document& document_;
    std::vector<PinnedResults> comparisons_;
    std::optional<FractalScale> scale_;
    bool knowsScale_ = false; ///< Or that there is none.
    JobRunner job_;
    JobRunner scaleJob_;
};

} // namespace grundyscope
