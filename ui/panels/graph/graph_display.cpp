#include "ui/panels/graph/graph_display.h"

#include "core/display/words/explanation.h"
#include "core/graph/graph_layout.h"
#include "core/graph/rule_graph.h"
#include "ui/panels/graph/graph_session.h"
#include "ui/panels/graph/vertex_table.h"
#include "ui/theme/text_size.h"
#include "ui/widgets/layouts.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace grundyscope {
namespace {

/// The `count` heaps from `first`, moved as little as keeps them within 0..last.
HeapRange heapsInView(Heap first, Heap count, Heap last)
{
    first = std::max<Heap>(0, std::min(first, last - count + 1));
    return {first, std::min(last, first + count - 1)};
}

/// At their natural size. Past 40, their arcs no longer read well.
Heap readableHeaps(int width, Heap first)
{
    constexpr Heap most = 40;
    return std::clamp<Heap>(static_cast<Heap>((width - 16) / spacingOfHeaps(first + most)), 3, most);
}

} // namespace

GraphDisplay::GraphDisplay(GraphSession& session) : session_(session), document_(session.document())
{
    pages_->addWidget(editor_);
    pages_->addWidget(makeVertexTable(session));

    footer_->setTextFormat(Qt::PlainText);
    footer_->setAlignment(Qt::AlignCenter);
    footer_->setWordWrap(true);
    footer_->setContentsMargins(10, 0, 10, 4);
    footer_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    followTextSize(*this, [this] { footer_->setFixedHeight(2 * fontMetrics().lineSpacing() + 16); });
    fillBackground(*footer_, QPalette::Base);
    setLayout(makeRow({{makeColumn({{pages_, 1}, footer_, heapScroll_}), 1}, makeDivider(Qt::Vertical), verdict_}, 0));

    connectDocument();
    connectEditor();
}

void GraphDisplay::connectDocument()
{
    connect(&session_, &GraphSession::drawingChanged, this, &GraphDisplay::showDrawingChange);
    connect(&session_, &GraphSession::verdictChanged, this, [this] {
        const bool gainsMargins = session_.verdict() && session_.verdict()->sum && editor_->isFitted() &&
                                  editor_->scene().values.size() == editor_->scene().ownVertices;
        refresh();
        if (gainsMargins) editor_->fit();
        setUpdatesEnabled(true);
    });

    const auto refreshIfRule = [this] {
        if (!session_.drawing()) refresh();
    };
    connect(&document_, &Document::stateChanged, this, refreshIfRule);
    connect(editor_, &GraphCanvas::resized, this, refreshIfRule);
    connect(heapScroll_, &QScrollBar::valueChanged, this, refreshIfRule);
    connect(&document_, &Document::selectionChanged, this, [this, refreshIfRule] {
        if (isVisible()) centreOnSelection();
        refreshIfRule();
    });
    const auto startAtZero = [this] { heapScroll_->setValue(0); };
    connect(&document_, &Document::presetChosen, this, startAtZero);
    connect(&document_, &Document::wasReset, this, startAtZero);
}

void GraphDisplay::connectEditor()
{
    connect(editor_, &GraphCanvas::hintChanged, this, &GraphDisplay::refreshFooter);
    connect(editor_, &GraphCanvas::selectionChanged, this, [this] {
        if (refreshing_) return;
        const std::optional<Vertex> vertex = editor_->emphasis().selected;
        if (session_.drawing()) return refresh();
        document_.selectHeap(vertex ? std::optional(heaps_.first + *vertex) : std::nullopt);
    });
    connect(editor_, &GraphCanvas::rowScrolled, this,
            [this](int heaps) { heapScroll_->setValue(heapScroll_->value() + heaps); });
    connect(editor_, &GraphCanvas::rowStepped, this, [this](int heaps) {
        const Heap heap = std::clamp<Heap>(*document_.selectedHeap() + heaps, 0, document_.results()->lastHeap());
        if (!heaps_.contains(heap)) heapScroll_->setValue(heapScroll_->value() + heaps);
        document_.selectHeap(heap);
    });
}

void GraphDisplay::setPrefersTable(bool prefersTable)
{
    prefersTable_ = prefersTable;
    refresh();
}

void GraphDisplay::showEvent(QShowEvent*)
{
    centreOnSelection();
    refresh();
}

void GraphDisplay::showDrawingChange(bool anew)
{
    if (anew) {
        const QScopedValueRollback quiet(refreshing_, true);
        editor_->setScene({});
        editor_->select(std::nullopt);
    }
    if (!session_.drawing()) centreOnSelection();
    refresh();
    if (anew) editor_->fit();
    if (!session_.drawing() || session_.verdict()) return;

    // New values nearly always come within a frame or two. Painting the graph without them first would flicker.
    setUpdatesEnabled(false);
    if (!paintingHold_.isActive()) paintingHold_.start();
}

void GraphDisplay::centreOnSelection()
{
    const std::optional<Heap> heap = document_.selectedHeap();
    if (!heap || heaps_.contains(*heap)) return;

    // Moves lead to the left, so most of the room goes there.
    const QSignalBlocker quiet(heapScroll_);
    const Heap first = std::max<Heap>(0, *heap - readableHeaps(unitsIn(*editor_).width(), *heap) * 2 / 3);
    heapScroll_->setMaximum(static_cast<int>(document_.results()->lastHeap()));
    heapScroll_->setValue(static_cast<int>(first));
}

void GraphDisplay::refresh()
{
    if (refreshing_) return;
    const QScopedValueRollback busy(refreshing_, true);

    const std::shared_ptr<const Drawing>& drawing = session_.drawing();
    const bool showsTable = drawing && (prefersTable_ || !isDrawable(*drawing));
    pages_->setCurrentIndex(showsTable ? 1 : 0);
    setFocusProxy(pages_->currentWidget());
    footer_->setHidden(showsTable);
    heapScroll_->setHidden(drawing != nullptr);
    editor_->setShowsRow(!drawing);

    heaps_ = {};
    if (drawing) {
        const bool keepsSelection = drawing->names.size() >= editor_->scene().ownVertices;
        const std::optional<Vertex> selected = keepsSelection ? editor_->emphasis().selected : std::nullopt;
        editor_->setScene(session_.isEditable()
                              ? sceneOfDrawing(*drawing, session_.verdict().get(), session_.function(), selected)
                              : GraphScene());
        verdict_->setText(VerdictView::textOnDrawing(session_, editor_->scene()));
    } else {
        refreshRule();
    }
    refreshFooter();
    emit refreshed();
}

void GraphDisplay::refreshRule()
{
    const ResultsPointer results = isVisible() ? document_.results() : nullptr;
    std::optional<Vertex> selected;
    if (results) {
        // Away from heap 0, one place goes to the vertex that stands for the smaller heaps.
        const Heap first = std::min<Heap>(heapScroll_->value(), results->lastHeap());
        const Heap count = readableHeaps(unitsIn(*editor_).width(), first);
        heaps_ = heapsInView(first, first == 0 || results->lastHeap() < count ? count : count - 1, results->lastHeap());
        heapScroll_->setMaximum(static_cast<int>(results->lastHeap() < count ? 0 : results->lastHeap() - count + 2));
        heapScroll_->setPageStep(static_cast<int>(count));

        if (results->movesLeaveLine()) {
            heaps_ = {0, std::min(results->lastHeap(), lastHeapDrawnOffLine)};
            heapScroll_->hide();
            editor_->setShowsRow(false);
        }

        const std::optional<Heap> heap = document_.selectedHeap();
        if (heap && heaps_.contains(*heap)) selected = static_cast<Vertex>(*heap - heaps_.first);
    }
    try {
        const double tallness = 1.0 * editor_->height() / editor_->width();
        editor_->setScene(results ? sceneOfRule(*results, heaps_, selected, tallness) : GraphScene());
        editor_->select(selected);
        verdict_->setText(VerdictView::textOnRule(document_, editor_->scene()));
    } catch (const InputError& noGraph) {
        heaps_ = {};
        heapScroll_->hide();
        editor_->setScene({});
        verdict_->setText({.headline = tr("No graph to draw"), .reason = noGraph.what()});
    }
    editor_->fit();
}

void GraphDisplay::refreshFooter()
{
    const std::optional<Vertex> vertex = editor_->explainedVertex();
    QString explanation;
    QString hint;
    if (session_.drawing()) {
        if (vertex) explanation = explainVertex(*vertex);
        hint = editor_->hint();
    } else if (!heaps_.empty() && document_.results()) {
        if (vertex) explanation = explainHeap(heaps_.first + *vertex);
        hint = tr("Point at a heap to see its moves and their mex.");
        if (!document_.results()->movesLeaveLine()) hint += tr(" Scroll for other heaps.");
    }
    editor_->setAccessibleDescription(editor_->emphasis().selected ? explanation : QString());
    footer_->setText(explanation.isEmpty() ? hint : explanation);
    footer_->setForegroundRole(explanation.isEmpty() ? QPalette::PlaceholderText : QPalette::Text);
}

/// The moves of a vertex, and the mex that gives its value.
QString GraphDisplay::explainVertex(Vertex vertex) const
{
    if (!session_.verdict()) return {};
    const Drawing& drawing = *session_.drawing();
    const std::span successors = session_.verdict()->analysis.graph.successors(vertex);
    const QString name = QString::fromStdString(shortName(drawing.names[vertex]));
    QString moves = successors.empty()
                        ? tr("%1 has no move").arg(name)
                        : tr("%1 moves to %2").arg(name, QString::fromStdString(listNames(drawing, successors)));

    const Labelling& values = session_.verdict()->analysis.values(session_.function());
    if (values.empty()) return moves;
    Labelling reached;
    for (const Vertex successor : successors) reached.push_back(values[successor]);
    return QString::fromStdString(describeMex(drawing.names[vertex], reached, values[vertex])) + '\n' + moves;
}

QString GraphDisplay::explainHeap(Heap heap) const
{
    const Results& results = *document_.results();
    constexpr Heap mostRead = 4096;
    const OptionList runs = results.game()->optionsOf(heap, 1);
    const HeapRange options = runs.empty() ? HeapRange{} : runs.runs[0].left;
    const bool isPlainMex = !results.movesLeaveLine() && results.game()->offers().variant == Variant::Normal;
    if (!isPlainMex || options.size() > mostRead || (!runs.empty() && !runs.isOneStretch()))
        return QString::fromStdString(explainValue(results, heap).line);

    Labelling reached(options.size());
    if (!options.empty()) results.g()->read(options.first, reached);
    QString moves = tr("Heap %1 has no move").arg(heap);
    if (options.size() == 1) moves = tr("Taking %1 leaves heap %2").arg(heap - options.last).arg(options.first);
    if (options.size() > 1)
        moves = tr("Taking %1 to %2 leaves heaps %3 to %4")
                    .arg(heap - options.last)
                    .arg(heap - options.first)
                    .arg(options.first)
                    .arg(options.last);
    return QString::fromStdString(describeMex(std::to_string(heap), reached, results.g()->at(heap))) + '\n' + moves;
}

} // namespace grundyscope
