#include "ui/panels/plots/plots_panel.h"

#include "ui/figure/paint/math_text.h"
#include "ui/files/presets.h"
#include "ui/panels/export/export_actions.h"
#include "ui/panels/gallery/gallery.h"
#include "ui/panels/plots/action_controls.h"
#include "ui/panels/plots/demonstrator.h"
#include "ui/panels/plots/fold_view.h"
#include "ui/panels/plots/peel_control.h"
#include "ui/panels/plots/pin_button.h"
#include "ui/panels/plots/plot_area.h"
#include "ui/panels/plots/range_field.h"
#include "ui/panels/plots/view_actions.h"
#include "ui/panels/plots/zoom_control.h"
#include "ui/theme/text_size.h"
#include "ui/widgets/actions.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QMenu>

namespace grundyscope {
namespace {

FigureSpec specOfTermsSoFar(const Document& document)
{
    const TermsSoFar& soFar = document.termsSoFar();
    const QString last = textOf(soFar.results()->lastHeap());
    FigureSpec spec{.results = soFar.results(),
                    .view = {.coloring = document.view().coloring,
                             .logHeaps = document.view().logHeaps,
                             .logValues = document.view().logValues},
                    .quantities = {Quantity::Value}};
    spec.caption = document.wasCancelled()
                       ? PlotsPanel::tr("Cancelled: these are the heaps up to %1.").arg(last)
                       : PlotsPanel::tr("Computing: these are the heaps up to %1 so far.").arg(last);
    spec.plannedLastHeap = soFar.plannedLastHeap();
    return spec;
}

} // namespace

PlotsPanel::PlotsPanel(Document& document)
    : document_(document),
      figureSource_(document),
      area_(new PlotArea(document)),
      fold_(new FoldView(document)),
      peel_(new PeelControl(document)),
      zoom_(new ZoomControl(document, figureSource_)),
      range_(new RangeField(document, area_->navigator())),
      pins_(new PinButton(document)),
      exports_(new ExportActions(document, figureSource_, *this))
{
    setObjectName("plotsPanel");
    setFocusProxy(area_);
    addControls();
    offer(Menu::File, exports_->actions());
    offer(Menu::Examples, {makeGalleryAction(document, *this)});

    // One change often brings several signals, and is drawn once.
    const auto refreshSoon = [this] {
        if (!std::exchange(isRefreshDue_, true))
            QMetaObject::invokeMethod(this, &PlotsPanel::refresh, Qt::QueuedConnection);
    };
    connect(&figureSource_, &PlotsFigureSource::changed, this, refreshSoon);
    connect(&document.termsSoFar(), &TermsSoFar::changed, this, refreshSoon);
    connect(&area_->valueAxes(), &ValueAxes::heldChanged, this, refreshSoon);
    connect(peel_, &PeelControl::depthChanged, this, refreshSoon);
    connect(zoom_, &ZoomControl::momentChanged, this, refreshSoon);
    connect(peel_, &PeelControl::depthChanged, this, [this] {
        if (peel_->shownPeels() > 0) zoom_->stop();
    });
    connect(area_, &PlotArea::interrupted, zoom_, &ZoomControl::stop);
    connect(&document.messages(), &Messages::peelWanted, peel_, &PeelControl::playOnce);
    connect(area_, &FigureView::drawn, this, [this] {
        const std::optional<Peel>& peel = area_->figure().scene.peel;
        peel_->setExhausted(peel && peel->size() <= 1);
        range_->refresh();
    });
    connect(&document, &Document::highlightChanged, zoom_, &ZoomControl::stop);
    connect(zoom_->defaultAction(), &QAction::triggered, this, [this](bool plays) {
        // Arcs or a fold would stand in the zoom's way.
        if (const FigureSpec shown = figureSource_.spec(); !plays || (!shown.arcs && !shown.fold)) return;
        document_.setHighlight(std::nullopt);
        zoom_->defaultAction()->setChecked(true);
    });
    new Demonstrator(document, *this);
    refresh();
}

void PlotsPanel::addControls()
{
    const QList<QAction*> colorings = makeColoringActions(document_, *this);
    const ViewSwitches switches = makeViewSwitches(document_, *this);
    const ZoomActions zooms = makeZoomActions(document_, area_->navigator(), area_->valueAxes());
    QAction* difference = makeDifferenceSwitch(document_, *area_);
    QAction* typeRange = makeAction(this, "typeRange", tr("Go to a &Range"), tr("Type the heaps to show"),
                                    Qt::CTRL | Qt::SHIFT | Qt::Key_G);
    connect(typeRange, &QAction::triggered, this, [this] {
        emit document_.messages().tabWanted(Tab::Plots);
        range_->setFocus();
        range_->selectAll();
    });
    auto* colorMenu = new QMenu(tr("&Color"), this);
    colorMenu->addActions(colorings);
    const auto separator = [this] { return makeSeparator(this); };
    offer(Menu::View, {zooms.zoomIn,
                       zooms.zoomOut,
                       zooms.zoomValuesIn,
                       zooms.zoomValuesOut,
                       zooms.lockValues,
                       zooms.showAll,
                       zooms.back,
                       zooms.forward,
                       typeRange,
                       separator(),
                       colorMenu->menuAction(),
                       switches.logAxes,
                       switches.logHeaps,
                       switches.logValues,
                       difference,
                       switches.showScale,
                       switches.joinGenerations,
                       switches.showBounds,
                       switches.markChanges,
                       separator()});
    offer(Menu::View, peel_->actions() + zoom_->actions() + QList{separator()} + pins_->entries());

    auto* menu = new QMenu(this);
    menu->setObjectName("plotMenu");
    menu->addActions({zooms.showAll, zooms.back, zooms.lockValues, separator(), colorMenu->menuAction(),
                      switches.logAxes, difference, switches.showScale, switches.showBounds, separator(),
                      pins_->defaultAction(), separator()});
    menu->addActions(exports_->actions());
    connect(area_, &PlotArea::menuWanted, menu, [menu](const QPoint& point) { menu->popup(point); });

    colorings_ = makeColoringBox(colorings);
    boundsButton_ = makeIconButton(switches.showBounds, "arrows-expand");
    lockButton_ = makeIconButton(zooms.lockValues, "unlock");
    showAllButton_ = makeIconButton(zooms.showAll, "arrows-angle-expand");
    auto* row = new QHBoxLayout;
    row->setContentsMargins(10, 5, 6, 3);
    row->setSpacing(3);
    row->addWidget(colorings_);
    row->addSpacing(5);
    row->addWidget(peel_, 2);
    followTextSize(*peel_, [this] { peel_->setMaximumWidth(scaledWithText(200)); });
    row->addWidget(zoom_);
    row->addWidget(makeCheckBox(tr("log"), switches.logAxes));
    row->addWidget(boundsButton_);
    row->addStretch(1);
    for (QWidget* part : std::initializer_list<QWidget*>{showAllButton_, lockButton_, range_, pins_})
        row->addWidget(part);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(row);
    column->addWidget(area_, 1);
    column->addWidget(fold_, 1);
    fold_->hide();
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
}

/// Only those that have something to act on, so that the first screen stays calm.
void PlotsPanel::showButtons()
{
    const View& view = document_.view();
    const ResultsPointer& results = document_.results();
    if (results) boundsButton_->setVisible(results->game()->offers().bounds != nullptr);
    lockButton_->setVisible(view.locksValues() || !document_.inputs().rule.parameters.empty());

    const bool isNarrow = width() < scaledWithText(630);
    showAllButton_->setVisible((view.range || area_->valueAxes().isHeld()) && !isNarrow);
    pins_->setToolButtonStyle(isNarrow ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
}

void PlotsPanel::resizeEvent(QResizeEvent*)
{
    showButtons();
}

void PlotsPanel::setNamesRule(bool namesRule)
{
    if (std::exchange(namesRule_, namesRule) != namesRule) refresh();
}

void PlotsPanel::offer(Menu menu, const QList<QAction*>& actions)
{
    for (QAction* action : actions) placeIn(menu, action);
    addActions(actions);
}

QString PlotsPanel::caption() const
{
    if (!document_.results() || zoom_->moment() || peel_->shownPeels() > 0) return {}; // Those say what they show.
    if (document_.view().showsScale && !figureSource_.awaitsScale() && !figureSource_.scale())
        return tr("No scale is marked: none was found at which this picture repeats.");
    const Preset* preset = presetOf(builtInPresets(), document_.results()->input());
    return preset && preset->view.tab != Tab::Map ? QString::fromStdString(preset->sentence) : QString();
}

void PlotsPanel::showInstead(QWidget& shown, QWidget& hidden)
{
    if (hidden.isHidden()) return;
    const bool hadFocus = hidden.hasFocus();
    hidden.hide();
    shown.show();
    setFocusProxy(&shown);
    if (hadFocus) shown.setFocus();
}

void PlotsPanel::refresh()
{
    isRefreshDue_ = false;
    FigureSpec spec = figureSource_.spec();
    spec.view.peels = static_cast<int>(std::ceil(peel_->shownPeels()));
    spec.peelLeft = spec.view.peels - peel_->shownPeels();
    if (!spec.arcs) spec.caption = caption();
    if (namesRule_ && spec.results) spec.title = asMathematics(QString::fromStdString(describe(spec.results->input())));
    spec.heldExtents = area_->valueAxes().heldExtents();
    spec.zoom = zoom_->moment();
    if (spec.zoom) spec.view.range.reset();
    if (document_.termsSoFar().results()) spec = specOfTermsSoFar(document_);
    // Overlaid rules, arcs and a fold take the colours for themselves.
    const bool hasOwnColors = spec.overlaysRules() || spec.arcs || spec.fold;
    colorings_->setPlaceholderText(spec.fold ? tr("by value") : spec.arcs ? tr("by formula") : tr("by rule"));
    colorings_->setEnabled(!hasOwnColors);
    colorings_->setCurrentIndex(hasOwnColors ? -1 : static_cast<int>(spec.view.coloring));
    fold_->setSpec(spec);
    if (spec.fold)
        showInstead(*fold_, *area_);
    else
        showInstead(*area_, *fold_);
    area_->setSpec(std::move(spec));
    showButtons();
    range_->refresh();
}

} // namespace grundyscope
