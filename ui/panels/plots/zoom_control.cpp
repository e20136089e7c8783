#include "ui/panels/plots/zoom_control.h"

#include "ui/figure/scene/scene.h"
#include "ui/widgets/actions.h"

#include <cmath>
#include <utility>

namespace grundyscope {

ZoomControl::ZoomControl(Document& document, const PlotsFigureSource& source)
    : document_(document),
      source_(source),
      play_(makePlayAction(this, "playZoom", tr("Play the Endless Z&oom"), tr("Zoom"), {},
                           Qt::CTRL | Qt::SHIFT | Qt::Key_M))
{
    followScale();
    connect(&document, &Document::scaleFound, this, &ZoomControl::followScale);
    connect(&document, &Document::resultsChanged, &unknownScale_, qOverload<>(&QTimer::start));

    connect(play_, &QAction::toggled, this, &ZoomControl::play);
    connect(&document, &Document::viewChanged, this, &ZoomControl::followView);
    connect(&document, &Document::inputsChanged, this, &ZoomControl::stop);
    connect(&document, &Document::resultsChanged, this, &ZoomControl::stop);
    connect(&document, &Document::selectionChanged, this, [this] {
        if (document_.selectedHeap()) stop();
    });
    connect(&document.messages(), &Messages::scaleWanted, this, [this] {
        borrowsScale_ = false;
        document_.changeView([](View& view) { view.showsScale = true; });
        play_->setChecked(true);
    });
}

void ZoomControl::play(bool plays)
{
    if (!plays) {
        frames_.stop();
        setMoment(std::nullopt);
        if (std::exchange(borrowsScale_, false)) document_.changeView([](View& view) { view.showsScale = false; });
        return;
    }
    emit document_.messages().tabWanted(Tab::Plots);
    borrowsScale_ = !document_.view().showsScale;
    document_.changeView([](View& view) {
        view.showsScale = true;
        view.peels = 0;
    });
    playedView_ = document_.view();
    loops_ = 0;
    frames_.start();
}

void ZoomControl::followScale()
{
    const bool hasNone = document_.knowsScale() && !document_.scale();
    play_->setEnabled(!hasNone);
    play_->setToolTip(hasNone ? tr("No scale was found at which this picture repeats")
                              : tr("Dive into the picture by its scale, and land on the same picture"));
    play_->setStatusTip(play_->toolTip());
    play_->setToolTip(tipWithShortcut(*play_));
}

void ZoomControl::followView()
{
    // Only the colours and the second plot can change under the zoom.
    const View& view = document_.view();
    playedView_.coloring = view.coloring;
    playedView_.showsDifference = view.showsDifference;
    playedView_.keepsDiagonal = view.keepsDiagonal;
    if (frames_.isRunning() && view != playedView_) stop();
}

void ZoomControl::advance(double seconds)
{
    if (source_.awaitsScale()) return;
    if (!document_.scale()) {
        emit document_.messages().status(
            tr("There is no endless zoom: no scale was found at which this picture repeats."));
        return stop();
    }
    constexpr double loopSeconds = 3.6;
    if (moment_) loops_ += seconds / loopSeconds;
    setMoment(zoomMomentAt(std::fmod(loops_, 1)));
}

void ZoomControl::setMoment(std::optional<ZoomMoment> moment)
{
    if (std::exchange(moment_, moment) != moment) emit momentChanged();
}

} // namespace grundyscope
