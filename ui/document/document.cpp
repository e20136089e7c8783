#include "ui/document/document.h"

#include "core/base/memory.h"
#include "core/base/whole_number.h"
#include "core/rules/edits_difference.h"
#include "core/study/switching_games.h"
#include "ui/document/exception_guard.h"

#include <QScopedValueRollback>

#include <utility>

namespace grundyscope {
namespace {

/// Up to here, terms crowd nothing out.
constexpr Heap fewHeaps = 10'000'000;

/// Whether `results` came from the same game and N, whatever the edits.
bool sharesBaseRule(const Results& results, const RuleInput& rule, Heap lastHeap)
{
    return results.lastHeap() == lastHeap && sameButForEdits(results.input(), rule);
}

/// Whether the old terms must go before new ones are made. Sixteen bytes a heap is the most that a method takes.
bool crowdsOut(Heap lastHeap)
{
    return lastHeap > fewHeaps && availableMemory() < static_cast<std::size_t>(lastHeap) * 16;
}

/// Whether the job will get as far as making terms. A half-typed formula must not cost the last good ones.
bool reachesTerms(const RuleInput& rule, Heap lastHeap)
{
    if (const Family& family = familyOf(rule); family.dependsOnN) return lastHeap <= family.largestN;
    try {
        makeGame({rule, lastHeap});
        return true;
    } catch (const InputError&) {
        return false;
    }
}

Inputs withEdits(Inputs inputs, Edits edits)
{
    inputs.rule.edits = std::move(edits);
    return inputs;
}

} // namespace

/// One undo step. The edits can be many, so it keeps only the cells that it changed.
class Document::InputsCommand final : public QUndoCommand {
public:
    InputsCommand(Document& document, const QString& label, Inputs after, QString gesture)
        : QUndoCommand(label),
          document_(document),
          changedCells_(gesture.isEmpty() ? EditsDifference(presentEdits(), after.rule.edits)
                                          : EditsDifference::unlisted(presentEdits(), after.rule.edits)),
          before_(withEdits(document.inputs(), {})),
          after_(withEdits(after, {})),
          firstResult_(std::move(after)),
          gesture_(std::move(gesture)),
          gestureNumber_(document.gestureNumber_)
    {}

    void undo() override
    {
        guarded([this] { document_.setInputs(withEdits(before_, changedCells_.undone(presentEdits()))); });
    }

    void redo() override
    {
        guarded([this] {
            const std::optional<Inputs> ready = std::exchange(firstResult_, std::nullopt);
            document_.setInputs(ready ? *ready : withEdits(after_, changedCells_.redone(presentEdits())));
        });
    }

    int id() const override { return gesture_.isEmpty() ? -1 : 0; }

    bool mergeWith(const QUndoCommand* command) override
    {
        const auto& next = *static_cast<const InputsCommand*>(command);
        if (next.gesture_ != gesture_ || next.gestureNumber_ != gestureNumber_) return false;
        if (!next.changedCells_.empty())
            changedCells_ = EditsDifference::unlisted(changedCells_.undone(next.changedCells_.undone(presentEdits())),
                                                      presentEdits());
        after_ = next.after_;
        setObsolete(before_ == after_ && changedCells_.empty());
        return true;
    }

    /// Once its gesture is over, it lets go of the cells that stayed the same. Requires that it is the last one done.
    void endGesture() const
    {
        if (id() == 0 && gestureNumber_ == document_.gestureNumber_)
            changedCells_ = EditsDifference(changedCells_.undone(presentEdits()), presentEdits());
    }

private:
    const Edits& presentEdits() const { return document_.inputs().rule.edits; }

    Document& document_;
    mutable EditsDifference changedCells_;
    Inputs before_; ///< Both without their edits.
    Inputs after_;
    std::optional<Inputs> firstResult_; ///< Until it is pushed, which spares working it out again.
    QString gesture_;
    int gestureNumber_;
};

Document::Document(Study study, ScriptRunner runScript) : study_(std::move(study)), runScript_(std::move(runScript))
{
    releasePagesElsewhere();
    connect(&termsJob_, &JobRunner::failed, this, [this](const InputError& error) {
        problem_ = error;
        termsSoFar_.clear();
        emit stateChanged();
    });
    connect(&termsJob_, &JobRunner::cancelled, this, [this] {
        wasCancelled_ = true;
        termsSoFar_.stop();
        problem_ = InputError("cancelled");
        emit stateChanged();
    });
    const auto keepWhatWasSearched = [this](const QString& cause) {
        termsSoFar_.stop();
        const Heap searched = termsSoFar_.results() ? termsSoFar_.results()->lastHeap() : inputs().lastHeap;
        endSearchForPeriod(searched, tr("The search for a period ended without one: %1").arg(cause));
    };
    connect(&periodJob_, &JobRunner::cancelled, this, [=] { keepWhatWasSearched(tr("it was cancelled")); });
    connect(&periodJob_, &JobRunner::failed, this, [=](const InputError& error) { keepWhatWasSearched(error.what()); });
    connect(&editEffectJob_, &JobRunner::failed, this, [this](const InputError& error) {
        emit messages_.status(tr("No comparison with the unedited rule: %1").arg(error.what()));
        emit editEffectChanged();
    });
    connect(&editEffectJob_, &JobRunner::cancelled, this, &Document::editEffectChanged);
    recompute();
}

Document::~Document()
{
    // The stack announces its own clearing, when its listeners can no longer ask this document anything.
    undoStack_.disconnect();
}

void Document::edit(const QString& label, const std::function<void(Inputs&)>& change, const QString& gesture)
{
    Inputs after = inputs();
    change(after);
    keepOtherGames(inputs(), after);
    if (after != inputs()) undoStack_.push(new InputsCommand(*this, label, std::move(after), gesture));
}

void Document::endGesture()
{
    if (const auto* last = dynamic_cast<const InputsCommand*>(undoStack_.command(undoStack_.index() - 1)))
        last->endGesture();
    ++gestureNumber_;
}

void Document::changeView(const std::function<void(View&)>& change)
{
    const View before = view();
    change(study_.view);
    if (view() != before) emit viewChanged();
}

void Document::noteTab(Tab tab)
{
    if (std::exchange(study_.view.tab, tab) != tab) emit tabChanged();
}

void Document::setExportSettings(const ExportSettings& settings)
{
    if (std::exchange(study_.figure, settings) != settings) emit exportSettingsChanged();
}

void Document::choosePreset(const Preset& preset)
{
    typing_.flush();
    edit(tr("choose %1").arg(QString::fromStdString(preset.title)), [&](Inputs& inputs) {
        inputs.rule = preset.rule;
        inputs.lastHeap = preset.lastHeap;
        inputs.pinned.clear();
    });
    changeView([&](View& view) {
        // All that is about the picture is the example's. How the window is arranged stays the user's.
        const View own = std::exchange(view, preset.view);
        view.showsLane = own.showsLane;
        view.marksChanges = own.marksChanges;
        view.stacksPinned = own.stacksPinned;
        view.tab = own.tab;
    });
    selectHeap(std::nullopt);
    emit presetChosen();
    if (preset.view.tab == Tab::Map) emit messages_.tabWanted(Tab::Map);
}

void Document::reset(Study study)
{
    typing_.flush();
    const QScopedValueRollback resetting(isResetting_, true);
    undoStack_.clear();
    computed_.reset();
    selectHeap(std::nullopt);
    const Inputs before = std::exchange(study_, std::move(study)).inputs;
    if (isStale()) setResults(nullptr);
    recompute();
    emit inputsChanged(before);
    emit viewChanged();
    emit exportSettingsChanged();
    emit tabChanged();
    emit wasReset();
}

Study Document::studyAsTyped()
{
    Study typed = study_;
    emit typing_.draftWanted(typed.inputs);
    keepOtherGames(inputs(), typed.inputs);
    return typed;
}

void Document::setInputs(const Inputs& inputs)
{
    const Inputs before = std::exchange(study_.inputs, inputs);
    if (before.rule != inputs.rule || before.lastHeap != inputs.lastHeap) recompute();
    emit inputsChanged(before);
}

bool Document::isStale() const
{
    const RuleInput& rule = inputs().rule;
    return !results_ || results_->lastHeap() != inputs().lastHeap || !sameGame(results_->input(), rule);
}

void Document::computeAgain()
{
    if (isStale()) return recompute();
    periodJob_.abandon();
    setResults(results_);
}

void Document::recompute()
{
    problem_.reset();
    wasCancelled_ = false;
    periodJob_.abandon();
    termsSoFar_.clear();
    if (!isStale()) {
        termsJob_.abandon();
        computed_ = inputs();
        return emit stateChanged();
    }

    const RuleInput& input = inputs().rule;
    const Heap lastHeap = inputs().lastHeap;
    const HeapGamePointer earlier = results_ && sharesBaseRule(*results_, input, lastHeap) ? results_->game() : nullptr;
    if (results_ && results_->lastHeap() > lastHeap / 100 && crowdsOut(lastHeap) && reachesTerms(input, lastHeap))
        setResults(nullptr);

    termsJob_.start(
        [input, lastHeap, earlier, runScript = runScript_,
         mailbox = termsSoFar_.begin(lastHeap)](const Progress& progress) {
            const HeapGamePointer game = makeGame({input, lastHeap, runScript, earlier}, progress);
            return std::make_shared<const Results>(input, game, lastHeap, mailbox->watch(progress, input, game));
        },
        [this](ResultsPointer results) { setResults(std::move(results)); });
    emit stateChanged();
}

void Document::findPeriod()
{
    const Heap farthest = familyOf(results_->input()).largestN;
    periodJob_.start(
        [results = results_, farthest, mailbox = termsSoFar_.begin(std::nullopt)](const Progress& progress) {
            return results->game()->theory().provedPeriod(
                farthest, mailbox->watch(progress.quiet(), results->input(), results->game()));
        },
        [this, farthest](const std::optional<ProvedPeriod>& period) {
            if (!period) return endSearchForPeriod(farthest, tr("No period is proved up to the limit on N"));
            const QString saltus = period->saltus == 0 ? "" : tr(", saltus %1").arg(withCommas(period->saltus).c_str());
            endSearchForPeriod(std::min(period->terms->size() - 1, farthest),
                               tr("Proved: period %1%2 from heap %3")
                                   .arg(withCommas(period->length).c_str(), saltus, withCommas(period->start).c_str()));
        });
}

void Document::endSearchForPeriod(Heap lastHeap, const QString& message)
{
    termsSoFar_.clear();
    edit(tr("find the period"), [&](Inputs& inputs) { inputs.lastHeap = std::max(inputs.lastHeap, lastHeap); });
    changeView([](View& view) { view.range.reset(); });
    emit messages_.status(message);
}

void Document::returnToComputed()
{
    edit(tr("go back"), [this](Inputs& inputs) {
        if (computed_) inputs.rule = computed_->rule;
        inputs.lastHeap = computed_ ? computed_->lastHeap : Inputs().lastHeap;
    });
}

void Document::setResults(ResultsPointer results)
{
    const ResultsPointer previous = std::exchange(results_, std::move(results));
    if (results_) computed_ = inputs();
    termsSoFar_.clear();
    const bool losesSelection = selectedHeap_ && (!results_ || *selectedHeap_ > results_->lastHeap());
    if (losesSelection) selectedHeap_.reset();
    const bool losesHighlight = std::exchange(highlight_, std::nullopt).has_value();
    scale_.reset();
    knowsScale_ = false;
    findEditEffect(previous);

    emit resultsChanged();
    emit editEffectChanged();
    emit stateChanged();
    if (losesSelection) emit selectionChanged();
    if (losesHighlight) emit highlightChanged();
}

void Document::findEditEffect(const ResultsPointer& previous)
{
    const std::optional<EditEffect> previousEffect = std::exchange(editEffect_, std::nullopt);
    editEffectJob_.abandon();
    if (!results_ || editsInForce(results_->input()).empty()) return;

    SeriesPointer known;
    if (previous && sharesBaseRule(*previous, results_->input(), results_->lastHeap())) {
        if (previous->input().edits.empty()) known = previous->g();
        if (previousEffect) known = previousEffect->unedited;
    }
    editEffectJob_.start(
        [results = results_, known](const Progress& progress) {
            const SeriesPointer unedited = known ? known : uneditedValuesOf(*results, progress);
            const SeriesPointer marks = marksOfDifferences(results->g(), unedited);
            return EditEffect{unedited, marks, countMarks(*marks, progress)};
        },
        [this](EditEffect effect) {
            editEffect_ = std::move(effect);
            emit editEffectChanged();
        });
}

void Document::setScale(std::optional<FractalScale> scale)
{
    if (std::exchange(knowsScale_, true)) return;
    scale_ = std::move(scale);
    emit scaleFound();
}

void Document::selectHeap(std::optional<Heap> heap)
{
    if (heap && (!results_ || !results_->g()->indices().contains(*heap))) heap.reset();
    if (std::exchange(selectedHeap_, heap) != heap) emit selectionChanged();
}

void Document::setHighlight(std::optional<Highlight> highlight)
{
    highlight_ = std::move(highlight);
    emit highlightChanged();
}

} // namespace grundyscope
