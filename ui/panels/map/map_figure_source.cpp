#include "ui/panels/map/map_figure_source.h"

namespace grundyscope {

MapFigureSource::MapFigureSource(Document& document) : document_(document)
{
    connect(&document, &Document::inputsChanged, this, &MapFigureSource::follow);
    connect(&document, &Document::viewChanged, this, &MapFigureSource::follow);
    connect(&document.lines(), &Lines::scopeChanged, this, &MapFigureSource::follow);
    const auto followResults = [this] {
        if (document_.inputs().rule.hasTwoHeaps()) follow();
    };
    connect(&document, &Document::stateChanged, this, followResults);
    connect(&document.termsSoFar(), &TermsSoFar::changed, this, followResults);
    connect(&job_, &JobRunner::failed, this, &MapFigureSource::refuse);
    connect(&job_, &JobRunner::cancelled, this, [this] {
        remark_ =
            tr("Cancelled: the cells that are missing borrow their neighbours' colors. Enter in a field starts again.");
        emit changed();
    });
    connect(&growth_, &QTimer::timeout, this, [this] {
        const bool boardGrows =
            lagsBehind() && grid_ && !document_.problem() && pair_ == document_.termsSoFar().results();
        if (!job_.isBusy() && !boardGrows) return growth_.stop();
        growth_.setInterval(std::min(2 * growth_.interval(), 400)); // Drawing takes from the computing.
        emit grew();
    });
}

void MapFigureSource::setActive(bool isActive)
{
    isActive_ = isActive;
    if (!isActive && job_.isBusy()) {
        job_.abandon();
        plan_.reset();
    }
    follow();
}

void MapFigureSource::resume()
{
    if (!job_.isBusy() && !isComplete()) plan_.reset();
    follow();
}

void MapFigureSource::setPassUsed(bool isUsed)
{
    if (std::exchange(isPassUsed_, isUsed) != isUsed) follow();
}

QString MapFigureSource::obstacle() const
{
    if (lagsBehind()) return document_.problem() ? QString(document_.problem()->what()) : QString();
    return grid_ && !job_.isBusy() && !grid_->isComplete() ? tr("the map was cancelled") : problem_;
}

void MapFigureSource::follow()
{
    if (!isActive_) return;
    try {
        document_.inputs().rule.hasTwoHeaps() ? followPair() : compute(document_.study(), nullptr);
    } catch (const InputError& error) {
        plan_.reset();
        refuse(error);
    }
}

void MapFigureSource::followPair()
{
    Study study = document_.study();
    study.view.map.form = MapForm::Picture;
    const ResultsPointer& growing = document_.termsSoFar().results();
    const bool showsGrowing = growing && growing->board() && !lineTestedByMap(study);
    const ResultsPointer results = showsGrowing ? growing : document_.results();
    if (!results || !results->board()) {
        plan_.reset();
        pair_.reset();
        return refuse(document_.problem().value_or(InputError("")));
    }
    study.inputs.rule = results->input();
    study.inputs.lastHeap = results->lastHeap();
    if (isPassUsed_ && results->board()->rules().withoutPass) {
        study.inputs.rule.variant = Variant::Normal;
        study.view.map.testedLine.reset();
    }
    compute(study, results);

    const QString remark = !document_.problem() ? QString()
                           : showsGrowing       ? tr("Cancelled before the board was full.")
                                                : tr("This is the board of the last rule that could be computed.");
    if (std::exchange(remark_, remark) != remark) emit changed();
}

/// Unless that map is there already, or on its way.
void MapFigureSource::compute(const Study& study, ResultsPointer pair)
{
    MapPlan plan = planMapOf(study);
    if (plan.shown == MapQuantity::Holds) plan.tested.file = fileOfLines(document_);
    if (plan == plan_ && pair == pair_) return;
    pair_ = std::move(pair);
    plan_ = plan;
    grid_ = std::make_shared<MapGrid>(std::move(plan));
    problem_.clear();
    remark_.clear();
    job_.start(
        [grid = grid_, results = pair_, runScript = document_.scriptRunner()](const Progress& progress) {
            if (!results) return fillMap(*grid, runScript, progress);
            fillMapOfPair(*grid, results, runScript, progress);
            return SweepLog();
        },
        [this](const SweepLog& log) {
            if (log.firstFailure) remark_ = QString::fromStdString(log.failuresInWords(plan_->rules.sweep.size()));
            emit changed();
        });
    growth_.start(15);
}

void MapFigureSource::refuse(const InputError& error)
{
    job_.abandon();
    grid_.reset();
    problem_ = error.what();
    remark_.clear();
    emit changed();
}

std::shared_ptr<const Sequence> fileOfLines(const Document& document)
{
    const ScopePointer& scope = document.lines().scope();
    return scope ? scope->surroundings().file : nullptr;
}

void openSweptRule(Document& document, const Sweep& sweep, std::size_t rule, const QString& label)
{
    const std::vector<std::string> values = sweep.valuesAt(rule);
    // Setting a slider may stretch its range, which the map must not follow.
    document.changeView([&](View& view) { view.map.swept = sweep.letters(); });
    document.edit(label, [&](Inputs& inputs) {
        for (auto value = values.begin(); const SweepAxis& axis : sweep.axes)
            setSliderTo(inputs.rule.parameters[axis.letter], axis, *value++);
    });
}

} // namespace grundyscope
