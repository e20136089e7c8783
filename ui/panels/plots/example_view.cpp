#include "ui/panels/plots/example_view.h"

#include "core/analysis/findings/findings.h"
#include "ui/files/built_in.h"

namespace grundyscope {

ExampleView::ExampleView(Document& document) : document_(document)
{
    connect(&document, &Document::inputsChanged, &job_, &JobRunner::abandon);
    connect(&document, &Document::inputsChanged, this, &ExampleView::leaveExample);
    connect(&document, &Document::wasReset, this, [this] { isDue_ = false; });
    connect(&document, &Document::resultsChanged, this, &ExampleView::foldIfDue);
    connect(&document, &Document::presetChosen, this, [this] {
        isDue_ = true;
        foldIfDue();
    });
}

void ExampleView::leaveExample(const Inputs& before)
{
    const bool isRetyped = before.rule.texts != document_.inputs().rule.texts;
    const Preset* left = isRetyped && !document_.isResetting() ? presetOf(builtInPresets(), before.rule) : nullptr;
    if (left == nullptr) return;
    document_.changeView([left](View& view) {
        if (view.coloring == left->view.coloring) view.coloring = Coloring::Automatic;
        if (view.showsShadows == left->view.showsShadows) view.showsShadows.reset();
    });
}

void ExampleView::foldIfDue()
{
    if (document_.isStale() || !std::exchange(isDue_, false)) return;
    const Preset* preset = presetOf(builtInPresets(), document_.inputs().rule);
    if (preset == nullptr || preset->rowLength == 0 || preset->lastHeap != document_.inputs().lastHeap) return;
    job_.start(
        [results = document_.results()](const Progress& progress) { return findPeriod(*results, progress).period; },
        [this, preset](const std::optional<Period>& period) {
            const bool isPeriod = period && period->length == preset->rowLength;
            const Demonstration::Fold fold{isPeriod ? *period : Period{.length = preset->rowLength}, isPeriod};
            const View& view = document_.view();
            const bool isUntouched = view.tab == Tab::Plots && !view.range && view.peels == 0;
            if (isUntouched) document_.setHighlight(Highlight{{}, nullptr, fold});
        });
}

} // namespace grundyscope
