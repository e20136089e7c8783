#pragma once

#include "core/sequence/patterns/demonstration.h"
#include "core/sequence/series/derived_series.h"
#include "core/study/preset.h"
#include "core/study/results.h"
#include "ui/document/lines.h"
#include "ui/document/messages.h"
#include "ui/document/terms_so_far.h"
#include "ui/document/typing.h"
#include "ui/jobs/job_runner.h"

#include <QUndoStack>

namespace grundyscope {

/// The finding that is being shown: heaps that light up in the plots, or another demonstration.
struct Highlight {
    QString label;       ///< For the legend.
    SeriesPointer marks; ///< See derived_series.h. None unless `how` is Marks.
    decltype(Demonstration::how) how{};
    SeriesPointer termsBeyond{}; ///< g to a larger N, for a period that does not fit this one.
};

/// How the edits changed g.
struct EditEffect {
    SeriesPointer unedited; ///< g of the same rule with no edits.
    SeriesPointer marks;    ///< The heaps where g differs from it.
    MarkCount changed;
};

/// One study in a window: its undo stack, its results, and the heap that is selected everywhere.
/// Data flows one way: edit() -> undo command -> Study -> job -> results -> signals to the views.
class Document : public QObject {
    Q_OBJECT

public:
    Document(Study study, ScriptRunner runScript);
    ~Document() override;

    const Study& study() const { return study_; }
    const Inputs& inputs() const { return study_.inputs; }
    const View& view() const { return study_.view; }
    QUndoStack& undoStack() { return undoStack_; }
    JobMonitor& jobs() { return jobs_; }
    Messages& messages() { return messages_; }
    Lines& lines() { return lines_; }
    const Lines& lines() const { return lines_; }
    Typing& typing() { return typing_; }
    const ScriptRunner& scriptRunner() const { return runScript_; }

    /// Changes the inputs as one undo step named `label`. Successive steps with the same non-empty `gesture`,
    /// such as the moves of one drag, merge until endGesture().
    void edit(const QString& label, const std::function<void(Inputs&)>& change, const QString& gesture = {});
    void endGesture();

    /// Neither is an undo step.
    void changeView(const std::function<void(View&)>& change);
    void setExportSettings(const ExportSettings& settings);

    /// Part of the view, but no picture depends on it, so it has a signal of its own.
    void noteTab(Tab tab);

    /// Replaces the rule, its edits, the pins and N in one undo step, and takes the preset's view.
    void choosePreset(const Preset& preset);

    /// Starts afresh on another study, with nothing to undo.
    void reset(Study study);
    /// Whether the signals that are being sent come from that, and so tell of no edit.
    bool isResetting() const { return isResetting_; }

    /// The study with the text that still waits in its fields, which are not disturbed.
    Study studyAsTyped();

    /// The last good results, or none. They belong to older inputs while isStale().
    const ResultsPointer& results() const { return results_; }
    bool isStale() const;

    /// Why the present inputs have no results: a fault in them, or a cancelled job. None while the job runs.
    const std::optional<InputError>& problem() const { return problem_; }
    bool wasCancelled() const { return wasCancelled_; }

    /// Of a long computation that is under way or was cancelled.
    const TermsSoFar& termsSoFar() const { return termsSoFar_; }

    /// Computes beyond N until the game proves a period, the limit is reached or the user cancels. N then grows, as
    /// an undo step, to what was computed. Requires results that are not stale.
    void findPeriod();

    /// Starts again whatever was cancelled: the terms, or else all that is worked out from them.
    void computeAgain();

    /// Goes back, as an undo step, to the last rule and N that had results; with none so far, to a small N.
    void returnToComputed();

    /// Of results(); none if they have no edits, or until it is worked out.
    const std::optional<EditEffect>& editEffect() const { return editEffect_; }
    bool awaitsEditEffect() const { return editEffectJob_.isBusy(); }

    /// That of results(), once some part of the window has looked for it. None also where there is none.
    const std::optional<FractalScale>& scale() const { return scale_; }
    bool knowsScale() const { return knowsScale_; }
    void setScale(std::optional<FractalScale> scale);

    /// Always within the heaps of results().
    std::optional<Heap> selectedHeap() const { return selectedHeap_; }
    void selectHeap(std::optional<Heap> heap);

    /// New results clear it.
    const std::optional<Highlight>& highlight() const { return highlight_; }
    void setHighlight(std::optional<Highlight> highlight);

signals:
    void inputsChanged(const grundyscope::Inputs& before);
    void viewChanged();
    void exportSettingsChanged();
    void tabChanged();
    void presetChosen();
    void wasReset();

    void resultsChanged();
    void stateChanged(); ///< isStale() or problem() may have changed.
    void editEffectChanged();
    void scaleFound(); ///< Or that there is none.
    void selectionChanged();
    void highlightChanged();

private:
    class InputsCommand;

    void setInputs(const Inputs& inputs);
    void recompute();
    void setResults(ResultsPointer results);
    void endSearchForPeriod(Heap lastHeap, const QString& message);
    void findEditEffect(const ResultsPointer& previous);

    Study study_;
    ScriptRunner runScript_;
    QUndoStack undoStack_;
    int gestureNumber_ = 0;
    bool isResetting_ = false;

    ResultsPointer results_;
    std::optional<Inputs> computed_; ///< Outlasts results that are dropped to make room.
    std::optional<InputError> problem_;
    bool wasCancelled_ = false;
    std::optional<EditEffect> editEffect_;
    std::optional<FractalScale> scale_;
    bool knowsScale_ = false;
    std::optional<Heap> selectedHeap_;
    std::optional<Highlight> highlight_;

    Messages messages_;
    Typing typing_;
    TermsSoFar termsSoFar_;
    JobMonitor jobs_;
    JobRunner termsJob_{jobs_, tr("Computing terms"), JobRunner::Turn::ForPlot};
    JobRunner periodJob_{jobs_, tr("Looking for the period")};
    JobRunner editEffectJob_{jobs_, tr("Comparing with the unedited rule")};
    Lines lines_{*this};
};

} // namespace grundyscope
