#include "ui/panels/graph/graph_words.h"

#include "core/display/words/explanation.h"
#include "core/graph/graph_examples.h"
#include "core/graph/layout.h"
#include "ui/document/document.h"
#include "ui/figure/scene/scene.h"
#include "ui/panels/graph/graph_session.h"

#include <QCoreApplication>

namespace grundyscope {
namespace {

struct GraphWords {
    Q_DECLARE_TR_FUNCTIONS(GraphWords)
};

QString asQString(const std::string& text)
{
    return QString::fromStdString(text);
}

const GraphExample* exampleLike(const Drawing& drawing)
{
    for (const GraphExample& example : graphExamples())
        if (example.drawing.names == drawing.names && example.drawing.arcs == drawing.arcs) return &example;
    return nullptr;
}

} // namespace

VerdictText verdictOnDrawing(const GraphSession& session, const GraphScene& scene)
{
    const Drawing& drawing = *session.drawing();
    if (drawing.names.empty())
        return {.headline = GraphWords::tr("An empty graph"),
                .reason = GraphWords::tr("Draw a vertex for each position of a game, and an arc for each move. "
                                         "The values follow as you draw.")};
    if (!session.findings())
        return {.headline =
                    session.isStopped() ? GraphWords::tr("The search was stopped") : GraphWords::tr("Searching…")};

    const GraphFindings& findings = *session.findings();
    const GraphAnalysis& analysis = findings.analysis;
    VerdictText text{.subject = asQString(describeSize(analysis.graph)),
                     .headline = asQString(describeCount(analysis)),
                     .reason = asQString(describeReason(analysis, drawing)),
                     .kernel = asQString(findings.kernelSentences[session.function()]),
                     .hasKernel = analysis.kernel.has_value(),
                     .witnessIsCircuit = !analysis.acyclic};

    if (analysis.count() == GrundyCount::Several)
        text.step = (analysis.foundAll ? GraphWords::tr("%1 of %2") : GraphWords::tr("%1 of %2 or more"))
                        .arg(session.function() + 1)
                        .arg(analysis.functions.size());
    if (findings.sum) text.sum = asQString(findings.sum->remark);
    if (findings.isXor(0) && session.function() > 0) text.sum += GraphWords::tr(" That is function 1.");
    if (const auto& witness = session.isEditable() ? scene.witness : findings.witness)
        text.witness = asQString(witness->sentence);

    if (const GraphExample* example = exampleLike(drawing)) {
        text.subject = asQString(example->title) + '\n' + text.subject;
        text.example = asQString(example->sentence);
    }
    if (!isDrawable(drawing))
        text.example = GraphWords::tr("A graph of more than %1 vertices or %2 arcs is listed, not drawn.")
                           .arg(textOf(mostDrawnVertices), textOf(mostDrawnArcs));
    return text;
}

VerdictText verdictOnRule(const Document& document, const GraphScene& scene)
{
    if (!document.results()) return {.headline = GraphWords::tr("The rule has no values yet")};

    VerdictText text{.subject = asQString(describe(document.results()->input())),
                     .headline = GraphWords::tr("One Grundy function"),
                     .reason =
                         GraphWords::tr("Each heap is a vertex and each move an arc. A move makes the heap "
                                        "smaller, so the graph has no circuit and exactly one Grundy function: g."),
                     .hasKernel = true};
    if (document.problem()) text.subject = GraphWords::tr("Stale, from the last good rule: %1").arg(text.subject);

    if (document.results()->byLastTake())
        text.reason = GraphWords::tr(
            "The top row has the first heaps before any move. Below, 3@1 is a heap of 3 after a take of 1, "
            "or after any other take that leaves it the same moves.");
    const Variant variant = document.results()->game()->offers().variant;
    if (variant == Variant::Pass) {
        text.headline = GraphWords::tr("Values with one pass");
        text.reason =
            GraphWords::tr("The top row has the heaps while the pass is still there. An arc down is the pass: "
                           "3′ is a heap of 3 once it is used, and has its normal value.");
    }
    if (variant == Variant::Misere) {
        text.headline = GraphWords::tr("Misère values");
        text.reason =
            GraphWords::tr("Each heap is a vertex and each move an arc, but a heap with no move has the value 1. "
                           "Choose normal play for the graph's Grundy function and its kernel.");
        text.hasKernel = false;
        return text;
    }

    const std::vector<Vertex> zeros = zerosOf(scene.values);
    text.kernel = zeros.empty() ? GraphWords::tr("The kernel is the losing heaps. None is in view.")
                                : GraphWords::tr("The kernel is the losing heaps. In view: %1.")
                                      .arg(asQString(listNames(scene.drawing, zeros)));
    if (scene.witness) text.witness = asQString(scene.witness->sentence);
    return text;
}

QString explainVertex(const GraphSession& session, Vertex vertex)
{
    if (!session.findings()) return {};
    const Drawing& drawing = *session.drawing();
    const std::span successors = session.findings()->analysis.graph.successors(vertex);
    const QString name = asQString(shortName(drawing.names[vertex]));
    QString moves = successors.empty()
                        ? GraphWords::tr("%1 has no move").arg(name)
                        : GraphWords::tr("%1 moves to %2").arg(name, asQString(listNames(drawing, successors)));

    const Labelling& values = session.findings()->values(session.function());
    if (values.empty()) return moves;
    Labelling reached;
    for (const Vertex successor : successors) reached.push_back(values[successor]);
    return asQString(describeMex(drawing.names[vertex], reached, values[vertex])) + '\n' + moves;
}

QString explainHeap(const Results& results, Heap heap)
{
    constexpr Heap mostRead = 4096;
    const OptionList runs = results.game()->optionsOf(heap, 1);
    const HeapRange options = runs.empty() ? HeapRange{} : runs.runs[0].left;
    const bool isPlainMex = !results.byLastTake() && results.game()->offers().variant == Variant::Normal;
    if (!isPlainMex || options.size() > mostRead || (!runs.empty() && !runs.isOneStretch()))
        return asQString(explainValue(results, heap).line);

    Labelling reached(options.size());
    if (!options.empty()) results.g()->read(options.first, reached);
    QString moves = GraphWords::tr("Heap %1 has no move").arg(heap);
    if (options.size() == 1)
        moves = GraphWords::tr("Taking %1 leaves heap %2").arg(heap - options.last).arg(options.first);
    if (options.size() > 1)
        moves = GraphWords::tr("Taking %1 to %2 leaves heaps %3 to %4")
                    .arg(heap - options.last)
                    .arg(heap - options.first)
                    .arg(options.first)
                    .arg(options.last);
    return asQString(describeMex(std::to_string(heap), reached, results.g()->at(heap))) + '\n' + moves;
}

} // namespace grundyscope
