#include "core/io/graphs/dot_writer.h"

#include <fmt/format.h>

namespace grundyscope {
namespace {

/// In quotes DOT keeps a backslash, but takes it for an escape before a quote, a line end or the closing quote.
/// Those, and a CR, go into angle brackets, where nothing is an escape, and are joined on with +.
std::string dotName(std::string_view name)
{
    std::string quoted = "\"";
    for (std::size_t at = 0; at < name.size(); ++at) {
        const bool endsRun = at + 1 == name.size() || std::string_view("\"\\\r\n").find(name[at + 1]) != name.npos;
        if (name[at] == '\r' || (name[at] == '\\' && endsRun))
            quoted += fmt::format("\" + <{}> + \"", name[at]);
        else
            quoted.append(name[at] == '"' ? 1 : 0, '\\') += name[at];
    }
    return quoted + '"';
}

/// In a label Graphviz also expands \N, &lt; and their like.
std::string dotLabelText(std::string_view name)
{
    std::string escaped;
    for (const char byte : name) {
        if (byte == '"' || byte == '\\') escaped += '\\';
        escaped += byte;
        if (byte == '&') escaped += "amp;";
    }
    return escaped;
}

} // namespace

void writeDot(std::ostream& out, const Drawing& drawing, const Labelling& values, std::span<const Vertex> kernel,
              const Progress& progress)
{
    std::vector<bool> inKernel(drawing.names.size());
    for (const Vertex vertex : kernel) inKernel[vertex] = true;

    out << "digraph {\n  node [shape=circle];\n";
    std::vector<std::string> names;
    for (Vertex vertex = 0; vertex < drawing.names.size(); ++vertex) {
        checkSometimes(vertex, progress);
        names.push_back(dotName(drawing.names[vertex]));
        std::string line = fmt::format("  {} [label=\"{}", names.back(), dotLabelText(drawing.names[vertex]));
        const bool hasValue = !values.empty() && values[vertex] != unlabelled;
        line += !hasValue ? "\"" : fmt::format("\\ng = {0}\", grundy={0}", values[vertex]);
        if (inKernel[vertex]) line += ", shape=doublecircle";
        if (!drawing.points.empty())
            line += fmt::format(", pos=\"{},{}\"", drawing.points[vertex].x, 0 - drawing.points[vertex].y);
        out << line + "];\n";
    }

    for (std::size_t index = 0; index < drawing.arcs.size(); ++index) {
        if (index % 4096 == 0) progress.report(index, drawing.arcs.size());
        out << "  " + names[drawing.arcs[index].from] + " -> " + names[drawing.arcs[index].to] + ";\n";
    }
    out << "}\n";
}

} // namespace grundyscope
