#pragma once

#include "ui/document/document.h"
#include "ui/widgets/figure_source.h"

namespace grundyscope {

/// Turns a document into the figure of its Plots tab, and computes its pinned rules and its scale for that.
class PlotsFigureSource : public FigureSource {
    Q_OBJECT

public:
    explicit PlotsFigureSource(Document& document);

    FigureSpec plots() const;

    /// It stands in for the plots while a period is shown.
    std::optional<FoldSpec> fold() const;

    AnyFigureSpec spec() const override { return fold() ? AnyFigureSpec(*fold()) : plots(); }
    bool isComplete() const override;

    /// Looked for only while the view marks it, and after the plot is drawn.
    const std::optional<FractalScale>& scale() const { return scale_; }
    bool awaitsScale() const { return scaleJob_.isBusy(); }

private:
    void compare();
    void setComparisons(std::vector<PinnedResults> comparisons);
    void lookForScale();

    Document& document_;
    std::vector<PinnedResults> comparisons_;
    std::optional<FractalScale> scale_;
    bool knowsScale_ = false; ///< Or that there is none.
    JobRunner job_;
    JobRunner scaleJob_;
};

} // namespace grundyscope
