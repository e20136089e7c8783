#include "ui/panels/graph/verdict_view.h"

#include "core/graph/graph_examples.h"
#include "core/graph/graph_layout.h"
#include "ui/figure/scene/scene.h"
#include "ui/panels/graph/graph_painter.h"
#include "ui/panels/graph/graph_session.h"
#include "ui/theme/text_size.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/note_label.h"
#include "ui/widgets/screen_room.h"

#include <QAction>
#include <QPainter>

namespace grundyscope {

VerdictView::Text VerdictView::textOnDrawing(const GraphSession& session, const GraphScene& scene)
{
    const Drawing& drawing = *session.drawing();
    if (drawing.names.empty())
        return {.headline = tr("An empty graph"),
                .reason = tr("Draw a vertex for each position of a game, and an arc for each move. "
                             "The values follow as you draw.")};
    if (!session.verdict()) return {.headline = session.isStopped() ? tr("The search was stopped") : tr("Searching…")};

    const GraphVerdict& verdict = *session.verdict();
    const GraphAnalysis& analysis = verdict.analysis;
    Text text{.subject = QString::fromStdString(describeSize(analysis.graph)),
              .headline = QString::fromStdString(describeCount(analysis)),
              .reason = QString::fromStdString(describeReason(analysis, drawing)),
              .kernel = QString::fromStdString(verdict.kernelSentences[session.function()]),
              .hasKernel = analysis.kernel.has_value(),
              .witnessIsCircuit = !analysis.acyclic};

    if (analysis.count() == GrundyCount::Several)
        text.step = (analysis.foundAll ? tr("%1 of %2") : tr("%1 of %2 or more"))
                        .arg(session.function() + 1)
                        .arg(analysis.functions.size());
    if (verdict.sum) text.sum = QString::fromStdString(verdict.sum->remark);
    if (verdict.startsWithXor() && session.function() > 0) text.sum += tr(" That is function 1.");
    if (const auto& witness = session.isEditable() ? scene.witness : verdict.witness)
        text.witness = QString::fromStdString(witness->sentence);

    for (const GraphExample& example : graphExamples()) {
        if (example.drawing.names != drawing.names || example.drawing.arcs != drawing.arcs) continue;
        text.subject = QString::fromStdString(example.title) + '\n' + text.subject;
        text.example = QString::fromStdString(example.sentence);
    }
    if (!isDrawable(drawing))
        text.example = tr("A graph of more than %1 vertices or %2 arcs is listed, not drawn.")
                           .arg(textOf(mostDrawnVertices), textOf(mostDrawnArcs));
    return text;
}

VerdictView::Text VerdictView::textOnRule(const Document& document, const GraphScene& scene)
{
    if (!document.results()) return {.headline = tr("The rule has no values yet")};

    Text text{.subject = QString::fromStdString(describe(document.results()->input())),
              .headline = tr("One Grundy function"),
              .reason = tr("Each heap is a vertex and each move an arc. A move makes the heap "
                           "smaller, so the graph has no circuit and exactly one Grundy function: g."),
              .hasKernel = true};
    if (document.problem()) text.subject = tr("Stale, from the last good rule: %1").arg(text.subject);

    if (document.results()->movesLeaveLine())
        text.reason =
            tr("The top row has the first heaps before any move. Below, 3@1 is a heap of 3 after a take of 1, "
               "or after any other take that leaves it the same moves.");
    const Variant variant = document.results()->game()->offers().variant;
    if (variant == Variant::Pass) {
        text.headline = tr("Values with one pass");
        text.reason = tr("The top row has the heaps while the pass is still there. An arc down is the pass: "
                         "3′ is a heap of 3 once it is used, and has its normal value.");
    }
    if (variant == Variant::Misere) {
        text.headline = tr("Misère values");
        text.reason = tr("Each heap is a vertex and each move an arc, but a heap with no move has the value 1. "
                         "Choose normal play for the graph's Grundy function and its kernel.");
        text.hasKernel = false;
        return text;
    }

    const std::vector<Vertex> zeros = zerosOf(scene.values);
    text.kernel = zeros.empty() ? tr("The kernel is the losing heaps. None is in view.")
                                : tr("The kernel is the losing heaps. In view: %1.")
                                      .arg(QString::fromStdString(listNames(scene.drawing, zeros)));
    if (scene.witness) text.witness = QString::fromStdString(scene.witness->sentence);
    return text;
}

/// A sentence with a sample of its mark in the margin.
class VerdictView::Entry : public QLabel {
public:
    enum class Mark { None, Kernel, Path, Circuit };

    void setMark(Mark mark)
    {
        mark_ = mark;
        setContentsMargins(mark == Mark::None ? 0 : 21, 0, 0, 0);
        update();
    }

protected:
    void paintEvent(QPaintEvent* event) override
    {
        QLabel::paintEvent(event);
        if (mark_ == Mark::None) return;

        const Colors& colors = Colors::of(palette());
        const double middle = fontMetrics().height() / 2.0;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(mark_ == Mark::Kernel ? colors.losing : witnessColor(colors, mark_ == Mark::Circuit));
        const double half = mark_ == Mark::Kernel ? 7 : 4;
        painter.drawRoundedRect(QRectF(0, middle - half, 14, 2 * half), half, half);
    }

private:
    Mark mark_ = Mark::None;
};

template <class Label> Label* VerdictView::addPart(const char* name, QString Text::* part)
{
    auto* label = new Label;
    parts_.emplace_back(asProseLabel(label, name), part);
    return label;
}

VerdictView::VerdictView()
{
    setObjectName("graphVerdict");
    setAccessibleName(tr("Findings about the graph"));
    scrollAsColumn(*this);
    setWidthOfText(*this, QString(30, '0'));

    auto* headline = addPart<QLabel>("graphHeadline", &Text::headline);
    setRelativeFont(*headline, 1.2, QFont::DemiBold);
    auto* step = addPart<QLabel>("graphStep", &Text::step);
    step->setAlignment(Qt::AlignCenter);
    stepper_->setLayout(makeRow({previous_, {step, 1}, next_}));
    kernel_ = addPart<Entry>("graphKernel", &Text::kernel);
    witness_ = addPart<Entry>("graphWitness", &Text::witness);
    auto* example = addPart<QLabel>("graphExample", &Text::example);
    QFont slanted = font();
    slanted.setItalic(true);
    example->setFont(slanted);
    auto* glossary = new NoteLabel(
        tr("A Grundy function gives each vertex the mex of its successors: the least of 0, 1, 2, … that none of them "
           "has. Its zeros form a kernel: no arc joins two of them, and every other vertex has an arc to one."));

    QLayout* title = makeColumn({addPart<NoteLabel>("graphSubject", &Text::subject), headline}, 2);
    setWidget(makeHolder(
        makeColumn({title, stepper_, addPart<QLabel>("graphReason", &Text::reason), searchAgain_,
                    addPart<QLabel>("graphSumRemark", &Text::sum), kernel_, witness_, example, spareRoom, glossary},
                   10, {14, 12, 12, 10})));
}

void VerdictView::setActions(QAction* previous, QAction* next, QAction* searchAgain)
{
    for (const auto& [button, action] : {std::pair(previous_, previous), {next_, next}, {searchAgain_, searchAgain}}) {
        named(button, action->objectName() + "Button", action->iconText())->setDefaultAction(action);
    }
    connect(searchAgain, &QAction::enabledChanged, searchAgain_, &QWidget::setVisible);
}

void VerdictView::setText(const Text& text)
{
    kernel_->setMark(text.hasKernel ? Entry::Mark::Kernel : Entry::Mark::None);
    witness_->setMark(text.witnessIsCircuit ? Entry::Mark::Circuit : Entry::Mark::Path);
    for (const auto& [label, part] : parts_) {
        label->setText(text.*part);
        label->setHidden(label->text().isEmpty());
    }
    stepper_->setHidden(text.step.isEmpty());
}

} // namespace grundyscope
