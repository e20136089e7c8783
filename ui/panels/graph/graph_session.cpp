#include "ui/panels/graph/graph_session.h"

#include "core/graph/graph_layout.h"

#include <algorithm>
#include <utility>

namespace grundyscope {
namespace {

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

GraphSession::GraphSession(Document& document) : document_(document)
{
    const auto noteStop = [this] {
        stopped_ = true;
        emit verdictChanged();
    };
    connect(&searchJob_, &JobRunner::cancelled, this, noteStop);
    connect(&searchJob_, &JobRunner::failed, this, noteStop);
    for (const JobRunner* job : {&makingJob_, &searchJob_})
        connect(job, &JobRunner::failed, this, [this](const InputError& error) { emit complaint(error.what()); });

    // A graph that arrives late must not replace a newer one.
    connect(&document, &Document::wasReset, &makingJob_, &JobRunner::abandon);
    connect(&document, &Document::inputsChanged, this, [this](const Inputs& before) {
        if (before.graph != document_.inputs().graph) makingJob_.abandon();
        followDocument();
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
    const bool hasOnlyMoved =
        hasBoth && isDrawable(*before) && before->names == drawing_->names && before->arcs == drawing_->arcs;
    if (!hasOnlyMoved) {
        searchJob_.abandon();
        verdict_.reset();
        function_ = 0;
        if (drawing_) search(functionsToSeek(*drawing_), 0);
    }
    emit drawingChanged(!hasBoth || !areOneStepApart(*before, *drawing_));
}

void GraphSession::search(std::size_t functions, std::size_t toShow)
{
    stopped_ = false;
    searchJob_.start(
        [drawing = drawing_, functions](const Progress& progress) { return judgeGraph(*drawing, functions, progress); },
        [this, toShow](GraphVerdict found) {
            function_ = toShow < found.analysis.functions.size() ? toShow : 0;
            verdict_ = std::make_shared<const GraphVerdict>(std::move(found));
            emit verdictChanged();
        });
}

void GraphSession::searchAgain()
{
    if (!isStopped() || !drawing_) return;
    search(functionsToSeek(*drawing_), 0);
    emit verdictChanged();
}

void GraphSession::stepFunction(int direction)
{
    if (!verdict_ || verdict_->analysis.functions.empty()) return;

    // A longer search finds the same functions first, so their numbers stay.
    const std::size_t found = verdict_->analysis.functions.size();
    if (direction > 0 && function_ + 1 == found && !verdict_->analysis.foundAll) {
        if (!searchJob_.isBusy()) search(2 * found, found);
        return;
    }
    function_ = (function_ + found + direction) % found;
    emit verdictChanged();
}

void GraphSession::replace(const QString& label, const std::shared_ptr<const Drawing>& drawing)
{
    document_.edit(label, [&](Inputs& inputs) { inputs.graph = drawing; });
}

void GraphSession::bringIn(const QString& label, std::function<Drawing(const Progress&)> make)
{
    makingJob_.start([make = std::move(make)](const Progress& progress) { return arranged(make(progress), progress); },
                     [this, label](Drawing made) { replace(label, std::make_shared<const Drawing>(std::move(made))); });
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
