#include "ui/panels/rule/slider_player.h"

#include "ui/document/document.h"
#include "ui/theme/icons.h"

#include <QScopedValueRollback>
#include <QSlider>

namespace grundyscope {
namespace {

constexpr int runMilliseconds = 8000;
constexpr int mostFrames = 200;

} // namespace

SliderPlayer::SliderPlayer(Document& document, QSlider& slider) : document_(document), slider_(slider)
{
    setToolTip(tr("Play the slider to its end, or stop"));
    setIcon(themedIcon("play-fill"));
    setAutoRaise(true);
    setCheckable(true);

    connect(this, &QToolButton::toggled, this, &SliderPlayer::play);
    connect(&steps_, &QTimer::timeout, this, &SliderPlayer::advance);
    connect(&slider, &QSlider::sliderPressed, this, [this] { setChecked(false); });
    connect(&document, &Document::inputsChanged, this, [this] {
        if (!isMoving_) setChecked(false);
    });
}

void SliderPlayer::play(bool plays)
{
    setIcon(themedIcon(plays ? "pause-fill" : "play-fill"));
    if (!plays) return steps_.stop();
    steps_.start(std::min(600, runMilliseconds / std::clamp(slider_.maximum(), 1, mostFrames)));
}

void SliderPlayer::advance()
{
    if (document_.wasCancelled()) return setChecked(false);
    if (document_.isStale() && !document_.problem()) return; // Each rule gets its turn on the screen.

    const int stride = (slider_.maximum() + mostFrames - 1) / mostFrames;
    moveTo(slider_.value() == slider_.maximum() ? 0 : slider_.value() + stride);
    if (slider_.value() == slider_.maximum()) setChecked(false);
}

void SliderPlayer::moveTo(int stop)
{
    const QScopedValueRollback moving(isMoving_, true);
    slider_.setValue(stop);
}

} // namespace grundyscope
