#include "ui/widgets/plots_figure_source.h"

#include "core/analysis/conjecture/conjecture.h"
#include "core/analysis/findings/scale_and_rays.h"

#include <utility>

namespace grundyscope {

PlotsFigureSource::PlotsFigureSource(Document& document)
    : document_(document),
      job_(document.jobs(), tr("Computing pinned rules")),
      scaleJob_(document.jobs(), tr("Looking for the scale"), JobRunner::Turn::AfterPlot)
{
    connect(&document, &Document::resultsChanged, this, [this] {
        scaleJob_.abandon();
        scale_.reset();
        knowsScale_ = false;
        lookForScale();
    });
    connect(&document, &Document::viewChanged, this, &PlotsFigureSource::lookForScale);
    connect(&document, &Document::resultsChanged, this, &PlotsFigureSource::compare);
    connect(&document, &Document::inputsChanged, this, [this](const Inputs& before) {
        if (before.pinned != document_.inputs().pinned) compare();
        if (before.conjectures != document_.inputs().conjectures) emit changed();
    });
    for (const auto signal : {&Document::viewChanged, &Document::selectionChanged, &Document::highlightChanged})
        connect(&document, signal, this, &PlotsFigureSource::changed);
    connect(&document, &Document::editEffectChanged, this, [this] {
        if (!document_.inputs().rule.edits.empty() && !document_.awaitsEditEffect()) emit changed();
    });

    const auto giveUp = [this](const QString& reason) {
        comparisons_.clear();
        emit document_.messages().status(tr("The pinned rules are not shown: %1").arg(reason));
        emit changed();
    };
    connect(&job_, &JobRunner::failed, this, [giveUp](const InputError& error) { giveUp(error.what()); });
    connect(&job_, &JobRunner::cancelled, this, [giveUp] { giveUp(tr("cancelled")); });

    const auto unmarkScale = [this](const QString& reason) {
        document_.changeView([](View& view) { view.showsScale = false; });
        emit document_.messages().status(tr("The scale is not shown: %1").arg(reason));
    };
    connect(&scaleJob_, &JobRunner::failed, this,
            [unmarkScale](const InputError& error) { unmarkScale(error.what()); });
    connect(&scaleJob_, &JobRunner::cancelled, this, [unmarkScale] { unmarkScale(tr("cancelled")); });
    lookForScale();
}

void PlotsFigureSource::lookForScale()
{
    if (!document_.view().showsScale || !document_.results()) {
        scaleJob_.abandon();
        return;
    }
    if (knowsScale_ || scaleJob_.isBusy()) return;
    scaleJob_.start([results = document_.results()](const Progress& progress) { return findScale(*results, progress); },
                    [this](std::optional<FractalScale> scale) {
                        scale_ = std::move(scale);
                        knowsScale_ = true;
                        emit changed();
                    });
}

void PlotsFigureSource::compare()
{
    const ResultsPointer results = document_.results();
    if (!results || document_.inputs().pinned.empty()) {
        job_.abandon();
        comparisons_.clear();
        emit changed();
        return;
    }

    std::erase_if(comparisons_,
                  [&](const PinnedResults& old) { return old.results->lastHeap() != results->lastHeap(); });
    job_.start(
        [results, pinned = document_.inputs().pinned, earlier = comparisons_, runScript = document_.scriptRunner()](
            const Progress& progress) { return compareWithPinned(*results, pinned, earlier, runScript, progress); },
        [this](std::vector<PinnedResults> comparisons) {
            comparisons_ = std::move(comparisons);
            emit changed();
        });
}

FigureSpec PlotsFigureSource::spec() const
{
    FigureSpec spec{.results = document_.results(), .view = document_.view()};
    if (!spec.results) return spec;

    if (!spec.view.showsDifference) spec.quantities = {Quantity::Value};
    if (spec.view.showsScale) spec.scale = scale_;
    spec.conjectures = document_.inputs().conjectures.texts;
    spec.conjectureParameters = parametersOfConjectures(document_.inputs());
    if (!job_.isBusy()) spec.pinned = comparisons_;
    if (const auto& effect = document_.editEffect(); effect && spec.view.marksChanges && effect->changed.count > 0)
        spec.changes = effect->marks;
    if (const auto& highlight = document_.highlight()) {
        spec.highlight = highlight->marks;
        spec.highlightLabel = highlight->label;
        if (const auto* arcs = std::get_if<Demonstration::Arcs>(&highlight->how)) {
            spec.arcs = arcs->recurrences;
            spec.quantities = {Quantity::Value};
        }
        if (const auto* fold = std::get_if<Demonstration::Fold>(&highlight->how))
            spec.fold = Fold{fold->period, highlight->termsBeyond ? highlight->termsBeyond : spec.results->g(),
                             spec.results->lastHeap()};
    }
    if (const auto heap = document_.selectedHeap()) spec.litValue = spec.results->g()->at(*heap);
    return spec;
}

bool PlotsFigureSource::isComplete() const
{
    const bool awaitsMarks = document_.view().marksChanges && document_.awaitsEditEffect();
    return !document_.isStale() && !job_.isBusy() && !awaitsMarks && !awaitsScale();
}

} // namespace grundyscope
