#include "ui/panels/plots/plots_panel.h"

#include "ui/figure/paint/math_text.h"
#include "ui/files/built_in.h"
#include "ui/panels/gallery/gallery.h"
#include "ui/panels/plots/demonstrator.h"
#include "ui/panels/plots/view_actions.h"
#include "ui/theme/text_size.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layouts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QListView>
#include <QMenu>
#include <QToolButton>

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

// The controls over the plots each stand for actions of the View menu.

QComboBox* makeColoringBox(const QList<QAction*>& colorings)
{
    auto* box = named(new QComboBox, "coloringBox", QObject::tr("Color"));
    box->setPlaceholderText(QObject::tr("by rule"));
    for (QAction* action : colorings) {
        const int index = box->count();
        box->addItem(action->iconText());
        box->setItemData(index, action->toolTip(), Qt::ToolTipRole);
        const auto follow = [box, action, index] {
            if (action->isChecked()) box->setToolTip(QObject::tr("The color of the dots. ") + action->toolTip());
            static_cast<QListView*>(box->view())->setRowHidden(index, !action->isVisible());
        };
        QObject::connect(action, &QAction::changed, box, follow);
        follow();
    }
    QObject::connect(box, &QComboBox::activated, box, [colorings](int index) { colorings[index]->trigger(); });
    return box;
}

QCheckBox* makeCheckBox(const QString& text, QAction* action)
{
    auto* box = new QCheckBox(text);
    box->setToolTip(tipWithShortcut(*action));
    box->setChecked(action->isChecked());
    QObject::connect(box, &QCheckBox::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::toggled, box, &QCheckBox::setChecked);
    return box;
}

QToolButton* makeIconButton(QAction* action, const QString& icon = {})
{
    giveButtonIcon(action, icon);
    QToolButton* button = makeButtonFor(action);
    button->setAutoRaise(true);
    return button;
}

} // namespace

PlotsPanel::PlotsPanel(Document& document) : document_(document)
{
    setObjectName("plotsPanel");
    setFocusProxy(area_);
    addControls();
    offer(*this, Menu::File, exports_->actions());
    offer(*this, Menu::Examples, {makeGalleryAction(document, *this)});

    // One change often brings several signals, and is drawn once.
    const auto refreshSoon = [this] {
        if (!std::exchange(isRefreshDue_, true))
            QMetaObject::invokeMethod(this, &PlotsPanel::refresh, Qt::QueuedConnection);
    };
    connect(&source_, &PlotsFigureSource::changed, this, refreshSoon);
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
        if (!plays || (!source_.plots().arcs && !source_.fold())) return;
        document_.setHighlight(std::nullopt);
        zoom_->defaultAction()->setChecked(true);
    });
    demonstrateFindings(document, *this);
    refresh();
}

void PlotsPanel::addControls()
{
    const auto* actions = new ViewActions(document_, *area_, *this);
    const auto separator = [this] { return makeSeparator(this); };
    offer(*this, Menu::View,
          actions->all() + QList{separator()} + peel_->actions() + zoom_->actions() + QList{separator()} +
              pins_->entries());
    const auto action = [actions](const char* name) { return actions->findChild<QAction*>(name); };
    connect(action("typeRange"), &QAction::triggered, this, [this] {
        range_->setFocus();
        range_->selectAll();
    });

    auto* menu = new QMenu(this);
    menu->setObjectName("plotMenu");
    menu->addActions({action("showAll"), action("viewBack"), action("lockValues"), separator(),
                      actions->colorings()->menuAction(), action("logAxes"), action("showDifference"),
                      action("showScale"), action("showBounds"), separator(), pins_->defaultAction(), separator()});
    menu->addActions(exports_->actions());
    connect(area_, &PlotArea::menuWanted, menu, [menu](const QPoint& point) { menu->popup(point); });

    colorings_ = makeColoringBox(actions->colorings()->actions());
    boundsButton_ = makeIconButton(action("showBounds"), "arrows-expand");
    lockButton_ = makeIconButton(action("lockValues"));
    showAllButton_ = makeIconButton(action("showAll"), "arrows-angle-expand");
    followTextSize(*peel_, [this] { peel_->setMaximumWidth(scaledWithText(200)); });
    QCheckBox* log = makeCheckBox(tr("log"), action("logAxes"));
    QBoxLayout* row = makeRow({colorings_, gapOf(5), {peel_, 2}, zoom_, log, boundsButton_}, 3, {10, 5, 6, 3});
    row->addStretch(1);
    for (QWidget* part : QWidgetList{showAllButton_, lockButton_, range_, pins_}) row->addWidget(part);
    setLayout(makeColumn({row, {area_, 1}, {fold_, 1}}, 0));
    fold_->hide();
    fillBackground(*this, QPalette::Base);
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

void PlotsPanel::setNamesRule(bool namesRule)
{
    if (std::exchange(namesRule_, namesRule) != namesRule) refresh();
}

QString PlotsPanel::caption() const
{
    if (!document_.results() || zoom_->moment() || peel_->shownPeels() > 0) return {}; // Those say what they show.
    if (document_.view().showsScale && !source_.awaitsScale() && !source_.scale())
        return tr("No scale is marked: none was found at which this picture repeats.");
    const Preset* preset = presetOf(builtInPresets(), document_.results()->input());
    return preset && preset->view.tab != Tab::Map ? QString::fromStdString(preset->sentence) : QString();
}

void PlotsPanel::refresh()
{
    isRefreshDue_ = false;
    FigureSpec spec = source_.plots();
    spec.view.peels = static_cast<int>(std::ceil(peel_->shownPeels()));
    spec.peelLeft = spec.view.peels - peel_->shownPeels();
    if (!spec.arcs) spec.caption = caption();
    if (namesRule_ && spec.results) spec.title = asMathematics(QString::fromStdString(describe(spec.results->input())));
    spec.heldExtents = area_->valueAxes().heldExtents();
    spec.zoom = zoom_->moment();
    if (spec.zoom) spec.view.range.reset();
    std::optional<FoldSpec> fold = document_.termsSoFar().results() ? std::nullopt : source_.fold();
    if (fold) fold->title = spec.title;
    if (document_.termsSoFar().results()) spec = specOfTermsSoFar(document_);

    // Overlaid rules, arcs and a fold take the colours for themselves.
    const bool hasOwnColors = spec.overlaysRules() || spec.arcs || fold;
    colorings_->setPlaceholderText(fold ? tr("by value") : spec.arcs ? tr("by formula") : tr("by rule"));
    colorings_->setEnabled(!hasOwnColors);
    colorings_->setCurrentIndex(hasOwnColors ? -1 : static_cast<int>(spec.view.coloring));
    if (fold.has_value() == fold_->isHidden()) {
        const bool hadFocus = hasFocus();
        (fold ? static_cast<QWidget*>(area_) : fold_)->hide();
        setFocusProxy(fold ? static_cast<QWidget*>(fold_) : area_);
        focusProxy()->show();
        if (hadFocus) setFocus();
    }
    fold_->setSpec(std::move(fold));
    area_->setSpec(std::move(spec));
    showButtons();
    range_->refresh();
}

} // namespace grundyscope
