#include "ui/panels/lane/rule_lane.h"

#include "ui/panels/table/period.h"
#include "ui/panels/table/repeat_at_scale.h"
#include "ui/theme/icons.h"
#include "ui/theme/text_size.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layouts.h"

#include <QCheckBox>
#include <QMenu>
#include <QToolButton>

namespace grundyscope {

RuleLane::RuleLane(Document& document, const FigureView& plots)
    : document_(document), view_(new LaneView(document, editor_, plots))
{
    setObjectName("ruleLane");
    setFocusProxy(view_);
    auto* title = new QLabel(tr("The rule"));
    setRelativeFont(*title, 1, QFont::DemiBold);
    hint_->setObjectName("laneHint");
    hint_->setForegroundRole(QPalette::PlaceholderText);
    hint_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setRelativeFont(*hint_, 0.92);

    QCheckBox* neverFalls = named(new QCheckBox(tr("Never falls")), "neverFalls", {},
                                  tr("<p>Keep what you draw from falling. While min is 1 and max never falls, a peel "
                                     "leaves the sequence as it is.</p>"));
    neverFalls->setFocusPolicy(Qt::TabFocus);
    connect(neverFalls, &QCheckBox::toggled, &editor_, &LaneEditor::setNeverFalls);

    QLayout* heading = makeRow({title, {hint_, 1}, neverFalls, makeRepeatButtons()}, 8, {10, 0, 6, 0});
    setLayout(makeColumn({heading, {view_, 1}}, 0));
    connect(&document, &Document::stateChanged, this, &RuleLane::showHint);
    connect(&plots, &FigureView::laidOut, this, &RuleLane::showHint);
    connect(view_, &PictureView::drawn, this, &RuleLane::showHint);
}

QLayout* RuleLane::makeRepeatButtons()
{
    auto* menu = new QMenu(this);
    menu->setToolTipsVisible(true);
    for (const Fraction factor : {Fraction{2, 1}, Fraction{3, 2}, Fraction{3, 1}, Fraction{4, 1}}) {
        const QString times = QString::fromStdString(factor.text());
        menu->addAction(
            makeAction(this, "repeatAtScale" + times, tr("Repeat at scale ×%1").arg(times),
                       tr("Make a fractal: shape one stretch of the rule, and it comes back at every scale"), {},
                       [this, factor] { repeat(factor); }));
    }
    QAction* asPeriod = makeAction(this, "repeatDrawnAsPeriod", tr("Repeat as period"),
                                   tr("Repeat what you have drawn for ever"), {}, [this] { repeat(std::nullopt); });
    menu->addSeparator();
    menu->addAction(asPeriod);
    connect(menu, &QMenu::aboutToShow, this, [this, asPeriod] { asPeriod->setEnabled(!drawnPart().second.empty()); });

    QToolButton* others =
        named(new QToolButton, "otherRepeats", tr("Other repeats"), tr("Other scales, or as a period"));
    others->setIcon(themedIcon("three-dots"));
    connect(others, &QToolButton::clicked, menu,
            [=] { menu->popup(others->mapToGlobal(others->rect().bottomLeft())); });
    others->setAutoRaise(true);
    return makeRow({makeButtonFor(menu->actions()[0]), others}, 0);
}

std::pair<Bound, HeapRange> RuleLane::drawnPart() const
{
    const Inputs& inputs = document_.inputs();
    for (const Bound bound : {Bound::Max, Bound::Min})
        if (const auto edits = inputs.rule.edits.of(bound, {1, inputs.lastHeap}); !edits.empty())
            return {bound, {edits.front().heap, edits.back().heap}};
    const bool isMinimumNim = inputs.rule.formula(Bound::Max) == defaultFormula(Bound::Max) &&
                              inputs.rule.formula(Bound::Min) != defaultFormula(Bound::Min);
    return {isMinimumNim ? Bound::Min : Bound::Max, {}};
}

void RuleLane::repeat(std::optional<Fraction> scale)
{
    document_.typing().flush();
    const auto [bound, drawn] = drawnPart();
    if (!scale && !drawn.empty()) repeatAsPeriod(document_, bound, drawn);
    if (!scale) return;
    constexpr Heap fewestHeaps = 64; // Among fewer, rounding hides the shape of a formula.
    try {
        repeatAtScale(document_, bound, drawn.empty() ? std::max(view_->picture().range.last, fewestHeaps) : drawn.last,
                      *scale);
    } catch (const InputError& error) {
        emit document_.messages().status(tr("Cannot repeat at a scale: %1").arg(error.what()));
    }
}

void RuleLane::showHint()
{
    const bool isOctave = editor_.octaveOf(Bound::Max) || editor_.octaveOf(Bound::Min);
    const QString whole = isOctave ? tr("Drag a point, and it moves at every scale")
                                   : tr("Drag an edge, then repeat it to get a fractal");
    const QString brief = isOctave ? tr("Drag a point") : tr("Drag an edge");
    const bool fits = hint_->fontMetrics().horizontalAdvance(whole) <= hint_->width();
    hint_->setText(!view_->isInviting() ? QString() : fits ? whole : brief);
}

} // namespace grundyscope
