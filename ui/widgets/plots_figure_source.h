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

    /// Looks for the scale of these results, unless it is known. While the view marks it, that needs no asking.
    void lookForScale();
    bool awaitsScale() const { return scaleJob_.isBusy(); }

private:
    void compare();
    void setComparisons(std::vector<PinnedResults> comparisons);

    Document& document_;
    std::vector<PinnedResults> comparisons_;
    SeriesPointer changes_; ///< The last that were known, which stand in for a moment so that they do not flicker.
    mutable bool isAwaited_ = false; ///< Someone was told to wait for the lines, which may change no picture.
    JobRunner job_;
    JobRunner scaleJob_;
};

} // namespace grundyscope
