#include "core/io/reports/graph_report.h"

#include "core/graph/verdict.h"
#include "core/io/json/json_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace grundyscope {
namespace {

/// A name that would break the lines of a table, or steer a terminal, is written as in JSON.
std::string vertexNameAsCell(const std::string& name)
{
    const bool isPlain = !name.empty() && std::ranges::none_of(name, [](unsigned char byte) { return byte < ' '; });
    return isPlain ? name : jsonOf(name);
}

std::string verticesJson(const Drawing& drawing, const std::vector<Vertex>* vertices)
{
    if (vertices == nullptr) return "null";
    return jsonList(*vertices, [&](Vertex vertex) { return jsonOf(drawing.names[vertex]); });
}

std::string valuesJson(const Drawing& drawing, const GraphAnalysis& analysis)
{
    if (analysis.functions.empty()) return "null";
    Vertex vertex = 0;
    const auto nextMember = [&](const std::string& name) {
        return fmt::format("{}: {}", jsonOf(name), analysis.functions.front()[vertex++]);
    };
    return jsonList(drawing.names, nextMember, "{}");
}

std::vector<std::string> theoremKeys(const GraphAnalysis& analysis)
{
    if (analysis.acyclic) return {"no_circuit"};
    if (analysis.hasLoop()) return {};

    std::vector<std::string> keys;
    if (analysis.symmetric) keys.emplace_back("symmetric");
    if (analysis.transitive == true) keys.emplace_back("transitive");
    if (analysis.oddCircuit.empty()) keys.emplace_back("no_odd_circuit");
    return keys;
}

} // namespace

void writeGraphText(std::ostream& out, const Drawing& drawing, const GraphAnalysis& analysis, const std::string& remark)
{
    out << describeSize(analysis.graph) << '\n'
        << describeCount(analysis) << ". " << describeReason(analysis, drawing) << '\n';
    if (!remark.empty()) out << remark << '\n';
    if (const auto witness = findWitness(analysis, drawing)) out << witness->sentence << '\n';
    out << describeKernel(analysis, drawing) << '\n';

    if (!analysis.functions.empty()) {
        const Labelling& values = analysis.functions.front();
        const std::size_t width = std::to_string(values.empty() ? 0 : std::ranges::max(values)).size();
        out << fmt::format("\n{:>{}}  vertex\n", "g", width);
        for (Vertex vertex = 0; vertex < values.size(); ++vertex)
            out << fmt::format("{:>{}}  {}\n", values[vertex], width, vertexNameAsCell(drawing.names[vertex]));
    } else if (analysis.kernel) {
        out << "\nkernel\n";
        for (const Vertex vertex : *analysis.kernel) out << vertexNameAsCell(drawing.names[vertex]) << '\n';
    }
}

void writeGraphJson(std::ostream& out, const Drawing& drawing, const GraphAnalysis& analysis)
{
    constexpr std::array countKeys{"none", "unique", "several", "unknown"};
    const std::optional<Witness> path = analysis.acyclic ? findWitness(analysis, drawing) : std::nullopt;
    out << jsonInLines(
               {{"vertices", jsonOf(analysis.graph.size())},
                {"arcs", jsonOf(analysis.graph.arcCount())},
                {"acyclic", jsonOf(analysis.acyclic)},
                {"grundy", jsonOf(countKeys[static_cast<std::size_t>(analysis.count())])},
                {"theorems", jsonList(theoremKeys(analysis), jsonOf)},
                {"values", valuesJson(drawing, analysis)},
                {"kernel", verticesJson(drawing, analysis.kernel ? &*analysis.kernel : nullptr)},
                {"kernel_decided", jsonOf(analysis.kernelDecided)},
                {"odd_circuit", verticesJson(drawing, analysis.oddCircuit.empty() ? nullptr : &analysis.oddCircuit)},
                {"bounding_path", verticesJson(drawing, path ? &path->walk : nullptr)}})
        << '\n';
}

} // namespace grundyscope
