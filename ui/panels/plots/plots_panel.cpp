#include "ui/panels/plots/plots_panel.h"

#include "ui/figure/paint/math_text.h"
#include "ui/files/built_in.h"
#include "ui/panels/gallery/gallery.h"
#include "ui/panels/plots/demonstrator.h"
#include "ui/theme/text_size.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layouts.h"

#include <QMenu>

namespace grundyscope {
namespace {

FigureSpec specOfTermsSoFar(const Document& document)
{
    const TermsSoFar& soFar = document.termsSoFar();
    const QString last = textOf(soFar.results()->lastHeap());
    return {.results = soFar.results(),
            .view = plainView(document.view(), document.view().coloring),
            .quantities = {Quantity::Value},
            .caption = document.wasCancelled()
                           ? QObject::tr("Cancelled: these are the heaps up to %1.").arg(last)
                           : QObject::tr("Computing: these are the heaps up to %1 so far.").arg(last),
            .plannedLastHeap = soFar.plannedLastHeap()};
}

} // namespace

PlotsPanel::PlotsPanel(Document& document) : document_(document)
{
    setObjectName("plotsPanel");
    setFocusProxy(area_);
    setLayout(makeColumn({toolbar_, {area_, 1}, {fold_, 1}, lane_}, 0));
    fold_->hide();
    fillBackground(*this, QPalette::Base);
    addMenus();

    // One change often brings several signals, and is drawn once.
    const auto refreshSoon = [this] {
        if (!std::exchange(isRefreshDue_, true))
            QMetaObject::invokeMethod(this, &PlotsPanel::refresh, Qt::QueuedConnection);
    };
    connect(&source_, &PlotsFigureSource::changed, this, refreshSoon);
    connect(&document.termsSoFar(), &TermsSoFar::changed, this, refreshSoon);
    connect(&area_->valueAxes(), &ValueAxes::heldChanged, this, refreshSoon);
    connect(toolbar_, &PlotsToolbar::momentChanged, this, refreshSoon);

    connect(area_, &PlotArea::pointed, &source_, &PlotsFigureSource::lookForScale);
    connect(area_, &FigureView::drawn, this, [this] {
        const Scene& scene = area_->figure().scene;
        if (!scene.peel && !scene.falling && !area_->spec().zoom && area_->spec().wordsHeight == oneLineHeight)
            restingWordsHeight_ = area_->figure().layout.wordsHeight;
    });
    connect(&lane_->view(), &LaneView::zoomWanted, this,
            [this](double factor, double place) { area_->navigator().zoom(factor, place); });
    connect(&document, &Document::inputsChanged, this, [this](const Inputs& before) {
        // An edit that lowers the values must not take the second plot away.
        const bool startsEditing = !document_.isResetting() && before.rule.edits.empty() &&
                                   !document_.inputs().rule.edits.empty() &&
                                   sameButForEdits(before.rule, document_.inputs().rule);
        if (startsEditing && area_->figure().layout.panes.size() > area_->figure().scene.plots.size())
            document_.changeView([](View& view) { view.keepsDiagonal = true; });
    });
    demonstrateFindings(document, *this);
    refresh();
}

void PlotsPanel::addMenus()
{
    offer(*this, Menu::View, toolbar_->menuEntries());
    offer(*this, Menu::File, exports_->actions());
    offer(*this, Menu::Examples, {makeGalleryAction(document_, *this)});
    addMenuEntry(*this, Menu::Edit, "drawRule", tr("Draw the Rule"), tr("Go to the lane, to draw with the arrow keys"),
                 Qt::CTRL | Qt::SHIFT | Qt::Key_D, [this] {
                     emit document_.messages().tabWanted(Tab::Plots);
                     document_.changeView([](View& view) { view.showsLane = true; });
                     refresh();
                     lane_->setFocus();
                 });

    auto* menu = new QMenu(this);
    menu->setObjectName("plotMenu");
    menu->addActions(toolbar_->displayEntries());
    menu->addSeparator();
    menu->addActions(exports_->actions());
    connect(area_, &PlotArea::menuWanted, menu, [menu](const QPoint& point) { menu->popup(point); });
}

void PlotsPanel::resizeEvent(QResizeEvent*)
{
    lane_->view().setFixedHeight(std::clamp(height() / 6, scaledWithText(44), scaledWithText(130)));
}

void PlotsPanel::setNamesRule(bool namesRule)
{
    if (std::exchange(namesRule_, namesRule) != namesRule) refresh();
}

const Preset* PlotsPanel::example() const
{
    return document_.results() ? presetOf(builtInPresets(), document_.results()->input()) : nullptr;
}

QString PlotsPanel::caption() const
{
    const View& view = document_.view();
    if (view.showsScale && document_.knowsScale() && !document_.scale())
        return tr("No scale is marked: none was found at which this picture repeats.");
    const Preset* preset = example();
    if (preset == nullptr) return {};

    const Inputs& inputs = document_.inputs();
    const bool isOpening = preset->id == openingPreset && inputs.lastHeap == openingLastHeap && inputs.pinned.empty();
    if (isOpening && !view.showsShadows && !view.logHeaps && !view.logValues && !view.showsScale &&
        !document_.highlight())
        return QString::fromStdString(preset->title) +
               tr(". Shadows cover the values that moves reach, and each dot lies in the lowest gap.");

    // Its sentence is about its own picture.
    const bool looksTheSame = preset->view.tab != Tab::Map && inputs.pinned.empty() &&
                              view.coloring == preset->view.coloring &&
                              view.joinsGenerations == preset->view.joinsGenerations &&
                              (!view.joinsGenerations || inputs.lastHeap <= mostSingleDots);
    return QString::fromStdString(preset->title + (looksTheSame ? ". " + preset->sentence : ""));
}

void PlotsPanel::refresh()
{
    isRefreshDue_ = false;
    FigureSpec spec = source_.plots();
    const double peels = toolbar_->peel().shownPeels();
    spec.view.peels = static_cast<int>(std::ceil(peels));
    spec.peelLeft = spec.view.peels - peels;
    spec.heldExtents = area_->valueAxes().heldExtents();
    spec.zoom = toolbar_->zoom().moment();
    spec.build = toolbar_->build().moment();
    if (spec.zoom) spec.view.range.reset();

    const bool plays = spec.zoom || spec.build || peels > 0; // Those say what they show.
    if (!plays && !spec.arcs) spec.caption = spec.alone ? tr("This sequence stands in place of g.") : caption();
    spec.wordsHeight = plays ? restingWordsHeight_ : oneLineHeight;
    if (namesRule_ && spec.results) spec.title = asMathematics(QString::fromStdString(describe(spec.results->input())));

    std::optional<FoldSpec> fold = document_.termsSoFar().results() ? std::nullopt : source_.fold();
    if (fold) fold->title = spec.title.isEmpty() ? asPlainText(caption()) : spec.title;
    if (document_.termsSoFar().results()) spec = specOfTermsSoFar(document_);

    if (document_.results()) lane_->setVisible(lane_->applies() && document_.view().showsLane && !fold && !spec.alone);
    showFold(std::move(fold));
    area_->setSpec(std::move(spec));
    toolbar_->refresh();
}

void PlotsPanel::showFold(std::optional<FoldSpec> fold)
{
    if (fold.has_value() == fold_->isHidden()) {
        const bool hadFocus = hasFocus();
        (fold ? static_cast<QWidget*>(area_) : fold_)->hide();
        setFocusProxy(fold ? static_cast<QWidget*>(fold_) : area_);
        focusProxy()->show();
        if (hadFocus) setFocus();
    }
    fold_->setSpec(std::move(fold));
}

} // namespace grundyscope
