#include "ui/panels/plots/build_control.h"

#include "core/display/view/build_pace.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layouts.h"

#include <QSettings>
#include <QToolButton>

#include <cmath>

namespace grundyscope {
namespace {

/// The part of a heap's turn at which its dot has landed.
constexpr double landedPart = 0.9;

} // namespace

BuildControl::BuildControl(Document& document)
    : document_(document),
      play_(makePlayAction(this, "playBuild", tr("Play the Build"), tr("Build"),
                           tr("Watch the picture grow from heap 0, dot by dot"), Qt::CTRL | Qt::SHIFT | Qt::Key_B))
{
    connect(play_, &QAction::toggled, this, &BuildControl::play);

    const auto makeStep = [this](const char* name, const QString& text, const QString& tip, int direction) {
        QToolButton* button = makeFlatButton(makeAction(this, name, text, tip, {}, [=, this] { step(direction); }));
        button->setAutoRepeat(true);
        return button;
    };
    setLayout(makeRow({makeStep("buildBack", tr("‹ Back"), tr("Take the last dot back (Left)"), -1),
                       makeStep("buildNext", tr("Next ›"), tr("Drop one more dot, and pause (Right)"), 1)},
                      0));

    connect(&document, &Document::inputsChanged, this, &BuildControl::stop);
    for (const auto change :
         {&Document::resultsChanged, &Document::selectionChanged, &Document::highlightChanged, &Document::tabChanged})
        connect(&document, change, this, &BuildControl::stop);
    connect(&document, &Document::viewChanged, this, [this] {
        if (document_.view().range || document_.view().peels > 0) stop();
    });
}

std::optional<BuildMoment> BuildControl::moment() const
{
    if (!place_) return std::nullopt;
    return BuildMoment{*place_, !play_->isChecked()};
}

bool BuildControl::begin()
{
    if (place_) return true;
    if (document_.isStale()) return false;
    emit document_.messages().tabWanted(Tab::Plots);
    document_.selectHeap(std::nullopt);
    if (document_.highlight()) document_.setHighlight(std::nullopt);
    document_.changeView([](View& view) {
        view.range.reset();
        view.aloneLine.reset();
        view.peels = 0;
    });
    place_ = 0;
    return true;
}

void BuildControl::play(bool plays)
{
    if (plays && !begin()) return play_->setChecked(false);
    if (!place_) return;
    // A pause lets the dot that is falling land.
    pausesAt_ = plays ? std::nullopt : std::optional(std::max(*place_, std::floor(*place_) + landedPart));
    frames_.start();
    emit momentChanged();
}

void BuildControl::step(int direction)
{
    if (!place_) return;
    const double landed = pausesAt_.value_or(*place_);
    play_->setChecked(false);
    const double heap = std::clamp<double>(std::floor(landed) + direction, 0, document_.results()->lastHeap());
    pausesAt_ = heap + landedPart;
    place_ = heap > std::floor(landed) ? heap : *pausesAt_;
    frames_.start();
}

void BuildControl::advance(double seconds)
{
    constexpr double longestFrame = 0.1, steppedHeapsASecond = 1.6;
    seconds = std::min(seconds, longestFrame);
    place_ =
        pausesAt_ ? std::min(*pausesAt_, *place_ + seconds * steppedHeapsASecond) : buildPlaceAfter(*place_, seconds);
    if (place_ == pausesAt_) frames_.stop();
    if (*place_ >= static_cast<double>(std::min(document_.results()->lastHeap(), builtLastHeap) + 1)) return stop();
    emit momentChanged();
}

void BuildControl::stop()
{
    if (!std::exchange(place_, std::nullopt)) return;
    frames_.stop();
    play_->setChecked(false);
    emit momentChanged();
}

void offerBuildOnce(Document& document)
{
    constexpr auto key = "window/hasOfferedBuild";
    if (QSettings().value(key).toBool()) return;
    QSettings().setValue(key, true);
    emit document.messages().buildOffered();
}

} // namespace grundyscope
