#include "ui/panels/graph/graph_session.h"

#include "core/graph/layout.h"
#include "ui/document/document.h"

#include <algorithm>
#include <utility>

namespace grundyscope {
namespace {

bool haveSameFindings(const Drawing& before, const Drawing& after)
{
    return isDrawable(before) && before.names == after.names && before.arcs == after.arcs;
}

/// One step of drawing, or its undoing, adds, moves or deletes at most one vertex.
bool areOneStepApart(const Drawing& before, const Drawing& after)
{
    const auto losesAtMostOne = [](const Drawing& from, const Drawing& to) {
        return isDrawable(from) && isLaidOut(from) && std::ranges::count_if(from.points, [&](Point point) {
                                                          return std::ranges::count(to.points, point) == 0;
                                                      }) <= 1;
    };
    return losesAtMostOne(before, after) && losesAtMostOne(after, before);
}

/// In a small graph it costs nothing to count the functions, as far as anybody would step through them.
std::size_t functionsToSeek(const Drawing& drawing)
{
    return drawing.names.size() <= 30 ? 50 : 2;
}

} // namespace

GraphSession::GraphSession(Document& document)
    : document_(document),
      layoutJob_(document.jobs(), tr("Laying out the graph")),
      searchJob_(document.jobs(), tr("Looking for Grundy functions"))
{
    connect(&document, &Document::inputsChanged, this, &GraphSession::followDocument);
    connect(&searchJob_, &JobRunner::cancelled, this, &GraphSession::noteStop);
    connect(&searchJob_, &JobRunner::failed, this, [this](const InputError& error) {
        noteStop();
        emit complaint(error.what());
    });
}

void GraphSession::setActive(bool active)
{
    active_ = active;
    followDocument();
}

bool GraphSession::isEditable() const
{
    return drawing_ && isDrawable(*drawing_) && isLaidOut(*drawing_);
}

void GraphSession::followDocument()
{
    if (source_ == document_.inputs().graph) return;

    layoutJob_.abandon();
    source_ = active_ ? document_.inputs().graph : nullptr;
    adopt(source_);
    if (drawing_ && isDrawable(*drawing_) && !isLaidOut(*drawing_))
        layoutJob_.start([bare = drawing_](const Progress& progress) { return arranged(*bare, progress); },
                         [this](Drawing placed) { adopt(std::make_shared<const Drawing>(std::move(placed))); });
}

void GraphSession::adopt(std::shared_ptr<const Drawing> drawing)
{
    const std::shared_ptr<const Drawing> before = std::exchange(drawing_, std::move(drawing));
    const bool hasBoth = before && drawing_;
    if (!hasBoth || !haveSameFindings(*before, *drawing_)) {
        searchJob_.abandon();
        findings_.reset();
        function_ = 0;
        if (drawing_) search(functionsToSeek(*drawing_), 0);
    }
    emit drawingChanged(!hasBoth || !areOneStepApart(*before, *drawing_));
}

void GraphSession::search(std::size_t functions, std::size_t toShow)
{
    stopped_ = false;
    searchJob_.start([drawing = drawing_,
                      functions](const Progress& progress) { return findAboutGraph(*drawing, functions, progress); },
                     [this, toShow](GraphFindingsPointer findings) {
                         findings_ = std::move(findings);
                         function_ = toShow < findings_->analysis.functions.size() ? toShow : 0;
                         emit findingsChanged();
                     });
}

void GraphSession::noteStop()
{
    stopped_ = true;
    emit findingsChanged();
}

void GraphSession::searchAgain()
{
    if (!isStopped() || !drawing_) return;
    search(functionsToSeek(*drawing_), 0);
    emit findingsChanged();
}

void GraphSession::showNextFunction()
{
    if (!findings_ || findings_->analysis.functions.empty()) return;

    // A longer search finds the same functions first, so their numbers stay.
    const std::size_t found = findings_->analysis.functions.size();
    if (function_ + 1 == found && !findings_->analysis.foundAll) {
        if (!searchJob_.isBusy()) search(2 * found, found);
        return;
    }
    function_ = (function_ + 1) % found;
    emit findingsChanged();
}

void GraphSession::showPreviousFunction()
{
    if (!findings_ || findings_->analysis.functions.empty()) return;
    function_ = (function_ == 0 ? findings_->analysis.functions.size() : function_) - 1;
    emit findingsChanged();
}

void GraphSession::replace(const QString& label, const std::shared_ptr<const Drawing>& drawing)
{
    document_.edit(label, [&](Inputs& inputs) { inputs.graph = drawing; });
}

void GraphSession::edit(const QString& label, const std::function<void(Drawing&)>& change, const QString& gesture)
{
    const auto changed = std::make_shared<Drawing>(*drawing_);
    try {
        change(*changed);
    } catch (const InputError& error) {
        emit complaint(error.what());
        return;
    }
    if (*changed == *drawing_) return;
    document_.edit(label, [&](Inputs& inputs) { inputs.graph = changed; }, gesture);
}

} // namespace grundyscope
