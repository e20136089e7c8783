#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "core/base/whole_number.h"
#include "core/graph/verdict.h"
#include "core/io/graphs/dot_writer.h"
#include "core/io/graphs/graph_reader.h"
#include "core/io/reports/graph_report.h"
#include "ui/files/file_name.h"
#include "ui/files/files.h"

namespace grundyscope {
namespace {

struct GraphAnswer {
    Drawing drawing;
    GraphAnalysis analysis{};
    std::string remark{};
};

Drawing readGraphArgument(const std::string& path)
{
    return parseFile(pathFromBytes(path), [](const std::string& text) { return parseGraph(text, terminalProgress()); });
}

GraphAnswer answerGraphQuestion(const Arguments& arguments)
{
    constexpr std::int64_t secondsInDay = 86'400;
    SearchLimits limits;
    if (const auto seconds = arguments.value("--search-timeout"))
        limits.time = std::chrono::seconds(parseWholeNumber(*seconds, "--search-timeout", 1, secondsInDay));

    GraphAnswer answer{readGraphArgument(*arguments.value("FILE"))};
    if (!arguments.has("--sum")) {
        answer.analysis = analyzeGraph(Digraph(answer.drawing), limits, terminalProgress());
        return answer;
    }

    const SumParts parts{std::move(answer.drawing), readGraphArgument(*arguments.value("--sum"))};
    answer.drawing = cartesianSum(parts.first, parts.second);
    SumAnalysis found = analyzeSum(parts, answer.drawing, limits, terminalProgress());
    answer.remark = describeParts(found);
    answer.analysis = std::move(found.sum);
    return answer;
}

void runGraphCommand(const Arguments& arguments)
{
    const GraphAnswer answer = answerGraphQuestion(arguments);
    const GraphAnalysis& analysis = answer.analysis;
    writeOutput(arguments, [&](std::ostream& out) {
        if (arguments.has("--json"))
            writeGraphJson(out, answer.drawing, analysis);
        else if (arguments.has("--dot"))
            writeDot(out, answer.drawing, analysis.functions.empty() ? Labelling() : analysis.functions.front(),
                     analysis.kernel.value_or(std::vector<Vertex>()));
        else
            writeGraphText(out, answer.drawing, analysis, answer.remark);
    });
}

} // namespace

Command graphCommand()
{
    return {.name = "graph",
            .summary = "Find the Grundy functions and a kernel of a graph",
            .examples = {"graph game.dot", "graph first.txt --sum second.txt --json"},
            .options = {{"FILE", "FILE", "A graph in DOT, or an edge list", Option::Count::Required},
                        {"--sum", "FILE", "Answer for the Cartesian sum with this graph"},
                        {"--json", "", "Write JSON"},
                        flagExcluding("--dot", "Write the graph as DOT, with its values", {"--json"}),
                        {"--search-timeout", "SECONDS", "When a search ends in \"unknown\" (default 30)"},
                        {"-o,--output", "FILE", "Write to this file"}},
            .outputs = {{FileKind::Text}, {FileKind::Json, "--json"}, {FileKind::Dot, "--dot"}},
            .run = runGraphCommand};
}

} // namespace grundyscope
