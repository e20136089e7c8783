#pragma once

#include "core/analysis/map/map_fill.h"
#include "ui/document/document.h"
#include "ui/widgets/figure_source.h"

#include <QTimer>

namespace grundyscope {

/// Keeps the map of a document computed while it is wanted. Moving the slider of a swept letter recomputes nothing.
class MapFigureSource : public FigureSource {
    Q_OBJECT

public:
    explicit MapFigureSource(Document& document);

    /// No work goes on while it is not active.
    void setActive(bool isActive);

    /// Starts again after a cancel.
    void resume();

    /// In play on a board with a pass: once that is used, the values without it count.
    void setPassUsed(bool isUsed);

    /// None if there is a problem(). It fills while isFilling().
    std::shared_ptr<const MapGrid> grid() const { return grid_; }
    bool isFilling() const { return job_.isBusy(); }

    const QString& problem() const { return problem_; }

    /// What else there is to say of the rules: failures, or that it was cancelled.
    const QString& remark() const { return remark_; }

    AnyFigureSpec spec() const override { return grid_ ? specOfMap(grid_, document_.view().map) : MapSpec(); }
    bool isComplete() const override { return grid_ && grid_->isComplete() && !job_.isBusy() && !lagsBehind(); }
    QString obstacle() const override;

signals:
    /// More cells have arrived.
    void grew();

private:
    void follow();
    /// The board of two heaps comes with the document's results, so the last good one stays.
    void followPair();
    bool lagsBehind() const { return pair_ && document_.isStale(); }
    void compute(const Study& study, ResultsPointer pair);
    void refuse(const InputError& error);

    Document& document_;
    bool isActive_ = false;
    bool isPassUsed_ = false;
    std::optional<MapPlan> plan_; ///< Of the grid, or of the job that failed.
    ResultsPointer pair_;         ///< Whose board that is, if it is one of two heaps.
    std::shared_ptr<MapGrid> grid_;
    QString problem_;
    QString remark_;
    QTimer growth_;
    JobRunner job_{document_.jobs(), tr("Computing the map")};
};

/// The file that the document's lines call a(n), or none.
std::shared_ptr<const Sequence> fileOfLines(const Document& document);

/// Sets the sliders to one rule of a sweep, as an undo step named `label`.
void openSweptRule(Document& document, const Sweep& sweep, std::size_t rule, const QString& label);

} // namespace grundyscope
