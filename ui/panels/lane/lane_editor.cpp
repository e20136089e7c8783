#include "ui/panels/lane/lane_editor.h"

#include <QScopedValueRollback>

namespace grundyscope {

LaneEditor::LaneEditor(Document& document) : document_(document)
{
    // Queued, so that the plots start on these results first.
    connect(&document, &Document::resultsChanged, this, &LaneEditor::apply, Qt::QueuedConnection);
    connect(&document.typing(), &Typing::flushWanted, this, [this] {
        if (!isInGesture_) return;
        finish();
        emit interrupted();
    });
    connect(&document, &Document::inputsChanged, this, [this] {
        if (isInGesture_ && !isApplying_) abandon();
    });
}

const Rule* LaneEditor::rule() const
{
    const ResultsPointer& results = document_.results();
    const bool isRestrictedNim =
        results && (results->input().kind == formulaKind || results->input().kind == scriptKind);
    return isRestrictedNim ? results->game()->offers().bounds : nullptr;
}

std::optional<OctaveShape> LaneEditor::octaveOf(Bound bound) const
{
    if (shaped_ && shaped_->first == bound) return shaped_->second;
    if (rule() == nullptr || rule()->formula(bound) == nullptr) return std::nullopt;
    return OctaveShape::in(document_.results()->input().formula(bound));
}

std::optional<Shape::Linear> LaneEditor::lineOf(Bound bound) const
{
    return rule() != nullptr ? rule()->shape(bound).linear : std::nullopt;
}

std::optional<Edit> LaneEditor::drawTo(Bound bound, Heap heap, double take)
{
    if (!canEdit()) return std::nullopt;
    if (!stroke_) stroke_.emplace(*rule(), bound, document_.inputs().lastHeap, neverFalls_);
    try {
        stroke_->moveTo(heap, take);
    } catch (const InputError& error) {
        finish();
        refuse(error);
        return std::nullopt;
    }
    const Edit tip = stroke_->tip();
    step(tr("draw %1").arg(fieldOf(bound)), [this](Inputs& inputs) { inputs.rule.edits = stroke_->edits(); });
    return tip;
}

void LaneEditor::setLine(Bound bound, const std::string& formula)
{
    if (!canEdit()) return;
    step(tr("tilt %1").arg(fieldOf(bound)),
         [=](Inputs& inputs) { inputs.rule = withFormula(inputs.rule, bound, formula); });
}

void LaneEditor::setShare(Bound bound, Heap point, double share)
{
    std::optional<OctaveShape> shape = octaveOf(bound);
    if (!canEdit() || !shape) return;
    shape->setShare(point, share, neverFalls_);
    shaped_ = {bound, *shape};
    step(tr("shape the octave"), [=](Inputs& inputs) { inputs.rule.setFormula(bound, shape->formula()); });
}

void LaneEditor::step(const QString& label, std::function<void(Inputs&)> change)
{
    if (!std::exchange(isInGesture_, true)) document_.endGesture();
    label_ = label;
    due_ = std::move(change);
    if (!document_.isStale() || document_.problem()) apply();
}

void LaneEditor::apply()
{
    if (!due_) return;
    try {
        const QScopedValueRollback applying(isApplying_, true);
        document_.edit(label_, std::exchange(due_, {}), "lane");
    } catch (const InputError& error) {
        return refuse(error);
    }
    if (stroke_)
        emit document_.messages().heapDrawn(stroke_->tip().heap);
    else
        emit document_.messages().slid();
}

void LaneEditor::finish()
{
    apply();
    if (!std::exchange(isInGesture_, false)) return;
    document_.endGesture();
    emit document_.messages().letGo();
    stroke_.reset();
    shaped_.reset();
}

void LaneEditor::abandon()
{
    due_ = {};
    isInGesture_ = false;
    stroke_.reset();
    shaped_.reset();
    emit interrupted();
}

void LaneEditor::refuse(const InputError& error)
{
    abandon();
    document_.endGesture();
    emit document_.messages().status(tr("The stroke ends here: %1").arg(error.what()));
}

} // namespace grundyscope
