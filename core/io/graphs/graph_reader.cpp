#include "core/io/graphs/graph_reader.h"

#include "core/base/input_error.h"
#include "core/base/text.h"
#include "core/io/text/csv_rows.h"
#include "core/io/text/lines.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace grundyscope {
namespace {

/// A format whose lines could pass for arcs.
struct ForeignGraphFormat {
    std::string_view name;
    std::string_view opening; ///< In lower case, without blanks.
    std::string_view later{}; ///< What must also stand near the top.
};

constexpr std::array<ForeignGraphFormat, 12> foreignGraphFormats{{{"GML", "graph[", "node["},
                                                                  {"GML", "graph[directed"},
                                                                  {"GML", "graph[]"},
                                                                  {"GML", "creator\"", "graph["},
                                                                  {"GML", "version", "graph["},
                                                                  {"GraphML", "<", "<graphml"},
                                                                  {"GEXF", "<", "<gexf"},
                                                                  {"XML", "<?xml"},
                                                                  {"Pajek's format", "*vertices"},
                                                                  {"Pajek's format", "*network", "*vertices"},
                                                                  {"Matrix Market's format", "%%matrixmarket"},
                                                                  {"JSON or a Python dictionary", "{", ":"}}};

constexpr std::size_t bytesNearTop = 4096;

[[noreturn]] void refuseGraphFormat(std::string_view name)
{
    throw InputError(
        fmt::format("this is {}, which Grundyscope does not read; save the graph as DOT or as an edge list", name));
}

void refuseForeignGraphFormat(std::string_view text)
{
    std::string top;
    for (text = text.substr(0, bytesNearTop); !text.empty();) {
        std::string line = lowerCase(takeLine(text));
        std::erase_if(line, [](char byte) { return byte == ' ' || byte == '\t'; });
        if (!line.starts_with('#')) top += line;
    }
    for (const ForeignGraphFormat& format : foreignGraphFormats)
        if (top.starts_with(format.opening) && top.find(format.later) != std::string::npos)
            refuseGraphFormat(format.name);
}

/// For text that is no DOT, whose first line may look the same.
void refuseMermaid(std::string_view text)
{
    constexpr std::array directions{"td", "tb", "bt", "lr", "rl"};
    forEachTextLine(text.substr(0, bytesNearTop), {}, [&](std::string_view line, std::size_t) {
        const CsvRow words = splitCsvLine(lowerCase(line.substr(0, line.find(';'))), ' ');
        if (words.empty()) return;
        const bool hasDirection = words.size() == 2 && std::ranges::count(directions, words[1]) > 0;
        if (((words[0] == "graph" || words[0] == "flowchart") && hasDirection) || words[0] == "```mermaid" ||
            (words.size() == 1 && (words[0] == "flowchart" || words[0].starts_with("statediagram"))))
            refuseGraphFormat("Mermaid");
    });
}

} // namespace

Drawing parseGraph(std::string_view text, const Progress& progress)
{
    refuseForeignGraphFormat(text);
    if (looksLikeDot(text)) return parseDot(text, progress);
    refuseMermaid(text);
    return parseEdgeList(text, progress);
}

} // namespace grundyscope
