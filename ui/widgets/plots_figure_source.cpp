#include "ui/widgets/plots_figure_source.h"

#include "core/analysis/conjecture/line.h"
#include "core/analysis/findings/findings.h"

#include <utility>

namespace grundyscope {

PlotsFigureSource::PlotsFigureSource(Document& document)
    : document_(document),
      job_(document.jobs(), tr("Computing pinned rules")),
      scaleJob_(document.jobs(), tr("Looking for the scale"), JobRunner::Turn::AfterPlot)
{
    connect(&document, &Document::resultsChanged, this, [this] {
        scaleJob_.abandon();
        if (document_.view().showsScale) lookForScale();
        if (!document_.awaitsEditEffect() || (changes_ && changes_->size() != document_.results()->g()->size()))
            changes_.reset();
        compare();
    });
    connect(&document, &Document::viewChanged, this, [this] {
        if (document_.view().showsScale) lookForScale();
    });
    connect(&document, &Document::scaleFound, this, [this] {
        scaleJob_.abandon();
        if (document_.view().showsScale) emit changed();
    });
    connect(&document, &Document::inputsChanged, this, [this](const Inputs& before) {
        if (before.pinned != document_.inputs().pinned) compare();
    });
    connect(&document.lines(), &Lines::drawnChanged, this, &PlotsFigureSource::changed);
    connect(&document.lines(), &Lines::changed, this, [this] {
        if (!document_.lines().isBusy() && std::exchange(isAwaited_, false)) emit changed();
    });
    for (const auto signal : {&Document::viewChanged, &Document::selectionChanged, &Document::highlightChanged})
        connect(&document, signal, this, &PlotsFigureSource::changed);
    connect(&document, &Document::editEffectChanged, this, [this] {
        if (document_.inputs().rule.edits.empty() || document_.awaitsEditEffect()) return;
        const std::optional<EditEffect>& effect = document_.editEffect();
        changes_ = effect && effect->changed.count > 0 ? effect->marks : nullptr;
        emit changed();
    });

    const auto ifStopped = [this](JobRunner& job, const QString& message, const std::function<void()>& giveUp) {
        const auto stop = [this, message, giveUp](const QString& reason) {
            giveUp();
            emit document_.messages().status(message.arg(reason));
        };
        connect(&job, &JobRunner::failed, this, [stop](const InputError& error) { stop(error.what()); });
        connect(&job, &JobRunner::cancelled, this, [stop] { stop(tr("cancelled")); });
    };
    ifStopped(job_, tr("The pinned rules are not shown: %1"), [this] { setComparisons({}); });
    ifStopped(scaleJob_, tr("The scale is not shown: %1"),
              [this] { document_.changeView([](View& view) { view.showsScale = false; }); });
    if (document.view().showsScale) lookForScale();
    if (const auto& effect = document.editEffect(); effect && effect->changed.count > 0) changes_ = effect->marks;
}

void PlotsFigureSource::lookForScale()
{
    if (!document_.results() || document_.knowsScale() || scaleJob_.isBusy()) return;
    scaleJob_.start([results = document_.results()](const Progress& progress) { return findScale(*results, progress); },
                    std::bind_front(&Document::setScale, &document_));
}

void PlotsFigureSource::compare()
{
    const ResultsPointer results = document_.results();
    if (!results || document_.inputs().pinned.empty()) {
        job_.abandon();
        return setComparisons({});
    }

    std::erase_if(comparisons_,
                  [&](const PinnedResults& old) { return old.results->lastHeap() != results->lastHeap(); });
    job_.start([scope = document_.lines().scope()](const Progress& progress) { return scope->comparePinned(progress); },
               std::bind_front(&PlotsFigureSource::setComparisons, this));
}

void PlotsFigureSource::setComparisons(std::vector<PinnedResults> comparisons)
{
    comparisons_ = std::move(comparisons);
    emit changed();
}

FigureSpec PlotsFigureSource::plots() const
{
    FigureSpec spec{.results = document_.results(), .view = document_.view()};
    if (!spec.results) return spec;

    if (!spec.view.showsDifference) spec.quantities = {Quantity::Value};
    if (spec.view.showsScale) spec.scale = document_.scale();
    const Lines& lines = document_.lines();
    const std::vector<std::string>& texts = document_.inputs().conjectures.texts;
    for (std::size_t index = 0; index < texts.size(); ++index)
        if (const Lines::State& state = lines.at(index); state.sequence() || state.curve() != nullptr)
            spec.lines.push_back({index, texts[index], state.sequence()});
    spec.lineParameters = parametersOfLines(document_.inputs());
    spec.scope = lines.scope();
    spec.alone = lines.alone();
    if (!job_.isBusy()) spec.pinned = comparisons_;
    if (spec.view.marksChanges) spec.changes = changes_;
    if (const auto& highlight = document_.highlight()) {
        spec.highlight = highlight->marks;
        spec.highlightLabel = highlight->label;
        if (const auto* arcs = std::get_if<Demonstration::Arcs>(&highlight->how)) {
            spec.arcs = arcs->recurrences;
            spec.quantities = {Quantity::Value};
        }
    }
    if (const auto heap = document_.selectedHeap()) spec.litValue = spec.results->g()->at(*heap);
    return spec;
}

std::optional<FoldSpec> PlotsFigureSource::fold() const
{
    const std::optional<Highlight>& shown = document_.highlight();
    const ResultsPointer& results = document_.results();
    const auto* how = shown && results ? std::get_if<Demonstration::Fold>(&shown->how) : nullptr;
    if (how == nullptr) return std::nullopt;
    return FoldSpec{
        {how->period, shown->termsBeyond ? shown->termsBeyond : results->g(), results->lastHeap(), how->isPeriod},
        document_.view().range,
        document_.selectedHeap(),
        QString::fromStdString(describe(results->input()))};
}

bool PlotsFigureSource::isComplete() const
{
    isAwaited_ = document_.lines().isBusy();
    const bool awaitsMarks = document_.view().marksChanges && document_.awaitsEditEffect();
    return !document_.isStale() && !job_.isBusy() && !awaitsMarks && !document_.lines().isBusy() &&
           !(document_.view().showsScale && awaitsScale());
}

} // namespace grundyscope
