#include "ui/panels/plots/peel_control.h"

#include "core/base/limits.h"
#include "ui/figure/scene/figure_spec.h"
#include "ui/theme/text_size.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/link_button.h"

#include <cmath>

namespace grundyscope {
namespace {

constexpr int stepsAPeel = 100;
constexpr int peelsOnSlider = 5;
constexpr double peelSeconds = 1.6;

} // namespace

PeelControl::PeelControl(Document& document) : document_(document)
{
    addActions();
    slider_->setSingleStep(stepsAPeel);
    slider_->setPageStep(stepsAPeel);
    followTextSize(*this, [this] {
        slider_->setMinimumWidth(scaledWithText(36));
        setMaximumWidth(scaledWithText(200));
        count_->setMinimumWidth(fontMetrics().horizontalAdvance("00"));
    });
    setToolTip(tr("Delete the first occurrence of each value and close up. A fractal sequence comes back as it was."));

    auto* asTerms =
        new LinkButton("peeledTerms", tr("Terms"), tr("See the peel in numbers, with those struck out that go"));
    connect(asTerms, &QAbstractButton::clicked, &document.messages(), &Messages::peeledTermsWanted);
    setLayout(makeRow({slider_, count_, asTerms}, 2, {4, 0, 0, 0}));

    connect(slider_, &QSlider::actionTriggered, this, [this] {
        play_->setChecked(false);
        const double position = 1.0 * slider_->sliderPosition() / stepsAPeel;
        if (slider_->isSliderDown()) {
            frames_.stop();
            setDepth(canAnimate() ? position : std::round(position));
        } else if (position != depth_) {
            peelTo(std::abs(position - depth_) > 1.01 ? qRound(position) : target_ + (position > depth_ ? 1 : -1));
            slider_->setSliderPosition(qRound(depth_ * stepsAPeel));
        }
    });
    connect(slider_, &QSlider::sliderReleased, this, [this] {
        peelTo(qRound(depth_));
        emit depthChanged();
    });

    connect(&document, &Document::viewChanged, this, &PeelControl::followView);
    target_ = document.view().peels;
    setDepth(target_);
}

void PeelControl::addActions()
{
    play_ = makePlayAction(this, "playPeel", tr("&Play the Peel"), tr("Peel"),
                           tr("Delete the first occurrence of each value, and see whether the picture comes back"),
                           Qt::CTRL | Qt::Key_P);
    connect(play_, &QAction::toggled, this, &PeelControl::play);
    addAction(play_);

    const auto peelBy = [this](int step) {
        play_->setChecked(false);
        emit document_.messages().tabWanted(Tab::Plots);
        peelTo(target_ + step);
    };
    addAction(makeAction(this, "peelMore", tr("Peel Once &More"), tr("Delete the first occurrences once more"),
                         Qt::CTRL | Qt::Key_Period, [=] { peelBy(1); }));
    addAction(makeAction(this, "peelLess", tr("Peel Once L&ess"), tr("Take the last peel back"),
                         Qt::CTRL | Qt::Key_Comma, [=] { peelBy(-1); }));
}

bool PeelControl::canAnimate() const
{
    return document_.results() && document_.results()->lastHeap() <= animatedLastHeap;
}

void PeelControl::peelTo(int peels)
{
    target_ = std::clamp(peels, 0, limits::peels);
    // Only the last peel of several is shown in motion.
    setDepth(canAnimate() ? std::clamp<double>(depth_, target_ - 1, target_ + 1) : target_);
    document_.changeView([this](View& view) {
        view.peels = target_;
        if (target_ > 0) view.aloneLine.reset();
    });
    frames_.start();
}

void PeelControl::playOnce()
{
    play_->setChecked(false);
    setDepth(0);
    peelTo(1);
}

void PeelControl::followView()
{
    if (document_.view().peels == target_) return;
    play_->setChecked(false);
    frames_.stop();
    target_ = document_.view().peels;
    setDepth(target_);
}

void PeelControl::play(bool plays)
{
    rest_.stop();
    if (!plays) return;
    emit document_.messages().tabWanted(Tab::Plots);
    if (target_ >= peelsOnSlider || isExhausted_) depth_ = target_ = 0;
    peelTo(target_ + 1);
}

void PeelControl::advance(double seconds)
{
    const double step = seconds / peelSeconds;
    setDepth(std::clamp<double>(target_, depth_ - 2 * step, depth_ + step));
    if (depth_ != target_) return;

    frames_.stop();
    if (target_ >= peelsOnSlider || isExhausted_) play_->setChecked(false);
    if (play_->isChecked()) rest_.start();
}

void PeelControl::setDepth(double depth)
{
    const bool changes = std::exchange(depth_, depth) != depth;
    count_->setNum(slider_->isSliderDown() ? qRound(depth) : target_);
    if (!slider_->isSliderDown()) {
        slider_->setMaximum(std::max(peelsOnSlider, target_) * stepsAPeel);
        slider_->setValue(qRound(depth * stepsAPeel));
    }
    if (changes) emit depthChanged();
}

} // namespace grundyscope
