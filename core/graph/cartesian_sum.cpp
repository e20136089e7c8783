#include "core/graph/cartesian_sum.h"

#include "core/base/memory.h"

#include <algorithm>
#include <unordered_set>

namespace grundyscope {
namespace {

using Names = std::vector<std::string>;

std::size_t bytesOfNames(const Names& names)
{
    std::size_t bytes = 0;
    for (const std::string& name : names) bytes += sizeof(std::string) + name.size();
    return bytes;
}

bool anyHasComma(const Names& names)
{
    return std::ranges::any_of(names, [](const std::string& name) { return name.find(',') != std::string::npos; });
}

Names quotedWhereNeeded(Names names)
{
    for (std::string& name : names) {
        if (name.find_first_of(",\"") == std::string::npos) continue;
        std::string quoted = "\"";
        for (const char letter : name) quoted.append(letter == '"' ? 2 : 1, letter);
        name = quoted + '"';
    }
    return names;
}

Names pairedNames(const Names& rows, const Names& columns, const Progress& progress)
{
    Names pairs;
    pairs.reserve(rows.size() * columns.size());
    for (const std::string& row : rows) {
        progress.check();
        for (const std::string& column : columns) pairs.emplace_back(row).append(",").append(column);
    }
    return pairs;
}

Names namesOfSum(const Names& rows, const Names& columns, const Progress& progress)
{
    Names pairs = pairedNames(rows, columns, progress);
    const bool clashes = anyHasComma(rows) && anyHasComma(columns) &&
                         std::unordered_set<std::string_view>(pairs.begin(), pairs.end()).size() < pairs.size();
    return clashes ? pairedNames(quotedWhereNeeded(rows), quotedWhereNeeded(columns), progress) : pairs;
}

std::size_t loopCount(const Digraph& graph)
{
    std::size_t loops = 0;
    for (Vertex vertex = 0; vertex < graph.size(); ++vertex) loops += graph.hasArc(vertex, vertex) ? 1 : 0;
    return loops;
}

/// A pair of two looped vertices has one loop, not two.
std::size_t arcCountOfSum(const Digraph& rows, const Digraph& columns)
{
    return rows.arcCount() * columns.size() + columns.arcCount() * rows.size() - loopCount(rows) * loopCount(columns);
}

std::vector<Arc> arcsOfSum(const Digraph& rows, const Digraph& columns, const Progress& progress)
{
    std::vector<Arc> arcs;
    arcs.reserve(arcCountOfSum(rows, columns));
    const Vertex width = columns.size();
    for (Vertex row = 0; row < rows.size(); ++row) {
        progress.check();
        for (Vertex column = 0; column < width; ++column) {
            const Vertex pair = row * width + column;
            for (const Vertex next : rows.successors(row))
                if (next != row || !columns.hasArc(column, column)) arcs.push_back({pair, next * width + column});
            for (const Vertex next : columns.successors(column)) arcs.push_back({pair, row * width + next});
        }
    }
    return arcs;
}

/// The first column and the first row of a drawing whose first name divides at `comma`, if its names form a grid.
std::optional<SumParts> marginsOf(const Drawing& drawing, std::size_t comma)
{
    const Names& names = drawing.names;
    const std::string_view rowName = std::string_view(names.front()).substr(0, comma + 1);
    const std::string_view columnName = std::string_view(names.front()).substr(comma);

    SumParts parts;
    for (auto name = names.begin(); name != names.end() && name->starts_with(rowName); ++name)
        parts.second.names.push_back(name->substr(rowName.size()));
    const auto width = static_cast<Vertex>(parts.second.names.size());
    if (width < 2 || width == names.size() || names.size() % width != 0) return std::nullopt;

    for (std::size_t pair = 0; pair < names.size(); ++pair) {
        const std::string& name = names[pair];
        if (pair % width == 0 && !name.ends_with(columnName)) return std::nullopt;
        if (pair % width == 0) parts.first.names.push_back(name.substr(0, name.size() - columnName.size()));
        if (name != parts.first.names.back() + "," + parts.second.names[pair % width]) return std::nullopt;
    }

    // A loop belongs to the part whose whole row or column has it.
    std::vector<std::size_t> rowLoops(parts.first.names.size());
    std::vector<std::size_t> columnLoops(width);
    for (const auto& [from, to] : drawing.arcs) {
        if (from == to) {
            if (++rowLoops[from / width] == width) parts.first.arcs.push_back({from / width, from / width});
            if (++columnLoops[from % width] == rowLoops.size()) parts.second.arcs.push_back({from % width, to % width});
        } else if (from < width && to < width) {
            parts.second.arcs.push_back({from, to});
        } else if (from % width == 0 && to % width == 0) {
            parts.first.arcs.push_back({from / width, to / width});
        }
    }
    return parts;
}

bool addUpTo(const SumParts& parts, const Drawing& drawing, const Progress& progress)
{
    const Digraph whole(drawing, progress);
    const Digraph rows(parts.first, progress);
    const Digraph columns(parts.second, progress);
    return arcCountOfSum(rows, columns) == whole.arcCount() &&
           Digraph(whole.size(), arcsOfSum(rows, columns, progress), progress) == whole;
}

} // namespace

Drawing cartesianSum(const Drawing& first, const Drawing& second, const Progress& progress)
{
    const Digraph rows(first, progress);
    const Digraph columns(second, progress);
    requireGraphLimits(std::size_t{rows.size()} * columns.size(), arcCountOfSum(rows, columns), "the sum");
    requireMemory(bytesOfNames(first.names) * columns.size() + bytesOfNames(second.names) * rows.size(),
                  "the names of the sum");
    return {namesOfSum(first.names, second.names, progress), arcsOfSum(rows, columns, progress)};
}

std::optional<SumParts> partsOfSum(const Drawing& drawing, const Progress& progress)
{
    if (drawing.names.empty()) return std::nullopt;

    // A sum of sums comes apart in several ways. The squarest grid is the easiest to read, and wide beats tall.
    const auto longerSide = [](const SumParts& parts) {
        return std::max(parts.first.names.size(), parts.second.names.size());
    };
    std::optional<SumParts> best;
    const std::string& name = drawing.names.front();
    for (std::size_t comma = name.find(','); comma != std::string::npos; comma = name.find(',', comma + 1)) {
        progress.check();
        std::optional<SumParts> parts = marginsOf(drawing, comma);
        if (parts && (!best || longerSide(*parts) < longerSide(*best)) && addUpTo(*parts, drawing, progress))
            best = std::move(parts);
    }
    return best;
}

SumAnalysis analyzeSum(const SumParts& parts, const Drawing& sum, const SearchLimits& limits, const Progress& progress)
{
    const Deadline deadline(limits.time, progress);
    const SearchLimits partLimits{.time = limits.time / 3};

    SumAnalysis found;
    found.first = analyzeGraph(Digraph(parts.first, progress), partLimits, progress.quiet());
    found.second = analyzeGraph(Digraph(parts.second, progress), partLimits, progress.quiet());

    std::vector<Labelling> xors;
    for (const Labelling& first : found.first.functions) {
        for (const Labelling& second : found.second.functions) {
            xors.emplace_back().reserve(sum.names.size());
            for (const std::uint32_t row : first)
                for (const std::uint32_t column : second) xors.back().push_back(row ^ column);
        }
    }
    found.sum = analyzeGraph(Digraph(sum, progress), {limits.functions, deadline.left()}, progress, std::move(xors));
    return found;
}

} // namespace grundyscope
