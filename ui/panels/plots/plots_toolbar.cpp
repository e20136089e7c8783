#include "ui/panels/plots/plots_toolbar.h"

#include "ui/theme/text_size.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/link_button.h"
#include "ui/widgets/note_label.h"

#include <QCheckBox>
#include <QMenu>
#include <QToolButton>

namespace grundyscope {
namespace {

QCheckBox* makeCheckBox(const QString& text, QAction* action)
{
    QCheckBox* box = named(new QCheckBox(text), action->objectName() + "Box", {}, tipWithShortcut(*action));
    box->setChecked(action->isChecked());
    QObject::connect(box, &QCheckBox::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::toggled, box, &QCheckBox::setChecked);
    QObject::connect(action, &QAction::enabledChanged, box, &QWidget::setEnabled);
    return box;
}

} // namespace

PlotsToolbar::PlotsToolbar(Document& document, PlotArea& area, PlotsFigureSource& source)
    : document_(document), area_(area), source_(source)
{
    zoom_->setParent(this);
    layOut();
    playOneAtATime();
    connect(action("typeRange"), &QAction::triggered, this, [this] {
        range_->setFocus();
        range_->selectAll();
    });
    connect(&area, &FigureView::drawn, this, [this] {
        const std::optional<Peel>& peel = area_.figure().scene.peel;
        peel_->setExhausted(peel && peel->size() <= 1);
        refresh();
    });
    connect(&document.messages(), &Messages::peelWanted, peel_, &PeelControl::playOnce);
    connect(&document.messages(), &Messages::buildOffered, offer_, &QWidget::show);
    connect(&document, &Document::inputsChanged, offer_, &QWidget::hide);
    connect(this, &PlotsToolbar::momentChanged, offer_, &QWidget::hide);
}

void PlotsToolbar::layOut()
{
    auto* offer = new LinkButton("buildOffer", tr("New? Watch it grow"), build_->playAction()->toolTip());
    connect(offer, &QAbstractButton::clicked, build_->playAction(), &QAction::trigger);
    done_ = new LinkButton("backToPlots", {}, tr("Go back to the plain plots"));
    connect(done_, &QAbstractButton::clicked, this, [this] {
        stopAll();
        if (document_.highlight()) document_.setHighlight(std::nullopt);
        document_.changeView([](View& view) {
            view.peels = 0;
            view.aloneLine.reset();
        });
    });
    offer_ = offer;
    giveButtonIcon(action("showAll"), "arrows-angle-expand");
    giveButtonIcon(action("lockValues"), {});
    lock_ = makeFlatButton(action("lockValues"));
    showAll_ = makeFlatButton(action("showAll"));

    QToolButton* display = named(new QToolButton, "displayButton", {}, tr("Shadows, the scale, colors and axes"));
    display->setText(tr("Display"));
    display->setAutoRaise(true);
    display->setPopupMode(QToolButton::InstantPopup);
    display->setMenu(new QMenu(display));
    display->menu()->addActions(displayEntries());
    auto* rangeLabel = new QLabel(tr("Heaps"));
    rangeLabel->setBuddy(range_);
    rangeLabel_ = rangeLabel;

    const auto player = [](QAction* play) { return makeFlatButton(play, Qt::ToolButtonTextBesideIcon); };
    QBoxLayout* passing = makeRow({offer_, build_, {peel_, 9}, done_, spareRoom, lock_, showAll_}, 2);
    QWidget* freeRoom = makeHolder(passing);
    freeRoom->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setLayout(makeRow({player(build_->playAction()),
                       player(peel_->playAction()),
                       player(zoom_->playAction()),
                       {freeRoom, 1},
                       makeCheckBox("n − g(n)", action("showDifference")),
                       display,
                       pins_,
                       rangeLabel_,
                       range_},
                      3, {6, 5, 8, 3}));
    for (QWidget* part : QWidgetList{offer_, build_, peel_, done_}) part->hide();
}

void PlotsToolbar::stopAll()
{
    build_->stop();
    zoom_->stop();
}

void PlotsToolbar::playOneAtATime()
{
    connect(build_, &BuildControl::momentChanged, this, [this] {
        if (build_->moment()) zoom_->stop();
        emit momentChanged();
    });
    connect(peel_, &PeelControl::depthChanged, this, [this] {
        if (peel_->shownPeels() > 0) stopAll();
        emit momentChanged();
    });
    connect(zoom_, &ZoomControl::momentChanged, this, [this] {
        if (zoom_->moment()) build_->stop();
        emit momentChanged();
    });
    connect(&area_, &PlotArea::interrupted, this, &PlotsToolbar::stopAll);
    connect(&area_, &PlotArea::stepWanted, build_, &BuildControl::step);
    connect(build_->playAction(), &QAction::triggered, &area_, qOverload<>(&QWidget::setFocus));
    connect(&document_, &Document::highlightChanged, zoom_, &ZoomControl::stop);
    connect(&document_, &Document::tabChanged, zoom_, [this] {
        if (document_.view().tab != Tab::Plots) zoom_->stop();
    });
    connect(zoom_->playAction(), &QAction::triggered, this, [this](bool plays) {
        // Arcs or a fold would stand in the zoom's way.
        if (!plays || (!source_.plots().arcs && !source_.fold())) return;
        document_.setHighlight(std::nullopt);
        zoom_->playAction()->setChecked(true);
    });
}

QList<QAction*> PlotsToolbar::menuEntries()
{
    return actions_->all() + QList{makeSeparator(this), build_->playAction()} + peel_->actions() +
           QList{zoom_->playAction(), makeSeparator(this)} + pins_->entries();
}

QList<QAction*> PlotsToolbar::displayEntries()
{
    return QList{action("showShadows"), action("showScale"), action("labelLosingHeaps"), action("joinGenerations"),
                 action("showLane"),    makeSeparator(this), action("logAxes"),          action("lockValues"),
                 action("showAll"),     makeSeparator(this)} +
           actions_->colorings()->actions();
}

void PlotsToolbar::refresh()
{
    const View& view = document_.view();
    const bool isBuilding = build_->moment().has_value(), isPeeled = view.peels > 0 || peel_->isInUse();
    const bool isFolded = source_.fold().has_value(), isAlone = document_.lines().alone() != nullptr;
    const bool isPassing = isBuilding || isPeeled || isFolded || isAlone;
    const bool isNarrow = width() < scaledWithText(document_.inputs().pinned.empty() ? 680 : 740);
    action("showDifference")->setEnabled(!isFolded && !isAlone);
    build_->setVisible(isBuilding);
    peel_->setVisible(isPeeled);
    done_->setText(isFolded ? tr("Unfold") : isAlone ? tr("Back to g") : tr("Done"));
    done_->setVisible(isPassing);
    lock_->setVisible(view.locksValues() && !isPassing);
    showAll_->setVisible((view.range || area_.valueAxes().isHeld()) && !isPassing);
    rangeLabel_->setHidden(isNarrow);
    pins_->setToolButtonStyle(isNarrow ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);

    // What plays moves the axis, and not the view.
    const Scene& scene = area_.figure().scene;
    const double last = static_cast<double>(scene.range.last) / scene.zoom.heaps.factor;
    range_->showRange(isBuilding || zoom_->moment() ? HeapRange{0, std::llround(last)} : area_.navigator().range());
}

} // namespace grundyscope
