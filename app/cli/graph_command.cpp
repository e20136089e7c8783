#include "app/cli/output_file.h"
#include "app/cli/terminal.h"
#include "core/graph/verdict.h"
#include "core/io/graphs/dot_writer.h"
#include "core/io/graphs/graph_reader.h"
#include "core/io/reports/graph_report.h"
#include "ui/files/files.h"

namespace grundyscope {
namespace {

struct GraphOptions : Options {
    using Options::Options;
    static constexpr int secondsInDay = 86'400;

    const OptionText& file = text("FILE", "FILE", "A graph in DOT, or an edge list", Need::Required);
    const OptionText& sum = text("--sum", "FILE", "Answer for the Cartesian sum with this graph");
    const Flag& json = flag("--json", "Write JSON");
    const Flag& dot = flag("--dot", "Write the graph as DOT, with its values", {"--json"});
    const OptionNumber& seconds =
        number("--search-timeout", "SECONDS", "When a search ends in \"unknown\" (default 30)", 1, secondsInDay);
    const OptionText& output = outputFile("Write to this file");
};

Drawing readGraphArgument(const std::string& path)
{
    return parseFile(pathFromBytes(path), [](const std::string& text) { return parseGraph(text, terminalProgress()); });
}

void answerForGraph(const GraphOptions& options)
{
    std::optional<FileKind> asked; // --json=false keeps x.json from choosing JSON, and likewise --dot=false.
    if ((kindByEnding(options.output.value_or("")) == FileKind::Json ? options.json : options.dot).isOff())
        asked = FileKind::Text;
    if (options.json || options.dot) asked = options.json ? FileKind::Json : FileKind::Dot;
    const FileKind kind = kindToWrite("graph", options.output, {FileKind::Text, FileKind::Json, FileKind::Dot}, asked);
    SearchLimits limits;
    if (options.seconds) limits.time = std::chrono::seconds(*options.seconds);

    Drawing drawing = readGraphArgument(*options.file);
    GraphAnalysis analysis;
    std::string remark;
    if (options.sum) {
        const SumParts parts{std::move(drawing), readGraphArgument(*options.sum)};
        drawing = cartesianSum(parts.first, parts.second);
        SumAnalysis found = analyzeSum(parts, drawing, limits, terminalProgress());
        remark = describeParts(found);
        analysis = std::move(found.sum);
    } else {
        analysis = analyzeGraph(Digraph(drawing), limits, terminalProgress());
    }

    writeOutput(options.output, [&](std::ostream& out) {
        if (kind == FileKind::Json)
            writeGraphJson(out, drawing, analysis);
        else if (kind == FileKind::Dot)
            writeDot(out, drawing, analysis.functions.empty() ? Labelling() : analysis.functions.front(),
                     analysis.kernel.value_or(std::vector<Vertex>()));
        else
            writeGraphText(out, drawing, analysis, remark);
    });
}

} // namespace

const Command graphCommand{.name = "graph",
                           .summary = "Find the Grundy functions and a kernel of a graph",
                           .examples = {"graph game.dot", "graph first.txt --sum second.txt --json"},
                           .declare = declareCommand<GraphOptions, answerForGraph>};

} // namespace grundyscope
