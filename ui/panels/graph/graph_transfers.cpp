#include "ui/panels/graph/graph_transfers.h"

#include "core/graph/layout.h"
#include "core/graph/rule_graph.h"
#include "core/io/graphs/dot_writer.h"
#include "core/io/graphs/graph_reader.h"
#include "ui/document/document.h"
#include "ui/files/files.h"
#include "ui/files/study_file.h"
#include "ui/panels/graph/graph_display.h"
#include "ui/panels/graph/graph_editor.h"
#include "ui/panels/graph/graph_session.h"

#include <QFileInfo>

namespace grundyscope {
namespace {

Drawing readGraphFile(const QString& path, const Progress& progress)
{
    return parseFile(path, [&](const std::string& text) { return parseGraph(text, progress); });
}

} // namespace

GraphTransfers::GraphTransfers(GraphSession& session, GraphDisplay& display)
    : session_(session),
      display_(display),
      makingJob_(session.document().jobs(), tr("Making the graph")),
      writingJob_(session.document().jobs(), tr("Exporting the graph"))
{
    writingJob_.markAsExport();
    for (const JobRunner* job : {&makingJob_, &writingJob_})
        connect(job, &JobRunner::failed, this, [this](const InputError& error) { emit complaint(error.what()); });

    // A graph that arrives late must not replace a newer one.
    connect(&session.document(), &Document::inputsChanged, this, [this](const Inputs& before) {
        if (before.graph != session_.document().inputs().graph) makingJob_.abandon();
    });
    connect(&session.document(), &Document::wasReset, &makingJob_, &JobRunner::abandon);
}

void GraphTransfers::bringIn(const QString& label, Making make)
{
    makingJob_.start(
        [make = std::move(make)](const Progress& progress) {
            return std::make_shared<const Drawing>(arranged(make(progress), progress));
        },
        [this, label](const std::shared_ptr<const Drawing>& drawing) { session_.replace(label, drawing); });
}

void GraphTransfers::open(const QString& path)
{
    bringIn(tr("open a graph"), [path](const Progress& progress) { return readGraphFile(path, progress); });
}

std::shared_ptr<const Drawing> GraphTransfers::wholeGraph()
{
    if (session_.drawing()) return session_.drawing();

    // Values rest on all smaller heaps, so a copy starts at heap 0.
    constexpr Heap largestCopied = 50;
    const HeapRange shown = display_.heaps();
    const Heap last = shown.last <= largestCopied ? shown.last : shown.size();
    if (shown.first > 0) emit session_.document().messages().status(tr("The copy holds the heaps 0 to %1").arg(last));

    const ResultsPointer& results = session_.document().results();
    try {
        return std::make_shared<const Drawing>(results ? ruleGraph(*results->game(), {0, last}) : Drawing());
    } catch (const InputError& noGraph) {
        emit session_.document().messages().status(noGraph.what());
        return std::make_shared<const Drawing>();
    }
}

void GraphTransfers::copyRule()
{
    session_.replace(tr("copy the rule's graph"), wholeGraph());
}

void GraphTransfers::layOutAgain()
{
    bringIn(tr("lay out the graph"),
            [drawing = wholeGraph()](const Progress&) { return Drawing{drawing->names, drawing->arcs}; });
}

void GraphTransfers::addMade(Making makeOther)
{
    bringIn(tr("form a sum"), [first = wholeGraph(), makeOther = std::move(makeOther)](const Progress& progress) {
        return cartesianSum(*first, makeOther(progress), progress);
    });
}

void GraphTransfers::addItself()
{
    addMade([drawing = wholeGraph()](const Progress&) { return *drawing; });
}

void GraphTransfers::add(const Drawing& other)
{
    addMade([other](const Progress&) { return other; });
}

void GraphTransfers::addFile(const QString& path)
{
    addMade([path](const Progress& progress) { return readGraphFile(path, progress); });
}

void GraphTransfers::write(const QString& path, std::function<void(const Progress&)> work)
{
    if (writingJob_.isBusy()) {
        emit complaint(tr("Nothing was exported: another export is still being written."));
        return;
    }
    writingJob_.start(
        [path, work = std::move(work)](const Progress& progress) {
            work(progress);
            return QFileInfo(path).fileName();
        },
        [this](const QString& name) { emit session_.document().messages().status(tr("Exported %1").arg(name)); });
}

void GraphTransfers::exportDot(const QString& path)
{
    const GraphScene& scene = display_.editor().scene();
    const GraphFindingsPointer& findings = session_.findings();
    const auto drawing = session_.drawing() ? session_.drawing() : std::make_shared<const Drawing>(scene.drawing);
    Labelling values = findings ? findings->values(session_.function()) : Labelling();
    if (!session_.drawing()) values = scene.values;

    write(path, [path, drawing, findings, values = std::move(values)](const Progress& progress) {
        const bool hasBareKernel = values.empty() && findings && findings->analysis.kernel;
        const std::vector<Vertex> kernel = hasBareKernel ? *findings->analysis.kernel : zerosOf(values);
        writeFile(path, [&](std::ostream& out) { writeDot(out, *drawing, values, kernel, progress); });
    });
}

void GraphTransfers::exportPicture(const QString& path)
{
    session_.document().typing().flush();
    write(path, [path, scene = display_.editor().scene(), study = session_.document().study()](const Progress&) {
        const QMap<QString, QString> texts = studyImageTexts(study);
        writeFile(path, pictureOfGraph(scene, figureFormatOf(path), texts));
    });
}

} // namespace grundyscope
