#include "core/io/graphs/edge_list_doubts.h"

#include "core/base/input_error.h"
#include "core/base/text.h"
#include "core/io/graphs/edge_list_names.h"
#include "core/io/text/csv_rows.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <unordered_map>

namespace grundyscope {
namespace {

using VerticesByName = std::unordered_map<std::string_view, Vertex>;

enum class NameShape { Number, Letter, Numbered, Word };

NameShape shapeOfName(std::string_view name)
{
    if (name.find_first_not_of("0123456789+-.") == std::string_view::npos) return NameShape::Number;
    if (name.find_first_of("0123456789") != std::string_view::npos) return NameShape::Numbered;
    return name.size() == 1 ? NameShape::Letter : NameShape::Word;
}

bool startsAsColumnName(const std::string& name)
{
    constexpr std::array starts{"source", "src", "from", "parent", "origin", "tail"};
    return std::ranges::any_of(starts,
                               [lower = lowerCase(name)](const char* start) { return lower.starts_with(start); });
}

bool isSpacedName(const EdgeListLine::Field& field)
{
    return !field.quoted && field.name.find(' ') != std::string_view::npos && !isTupleName(field.name);
}

/// "a -> b c", where b or c is a vertex.
void requireNoListOfVertices(const EdgeListLine& line, const VerticesByName& vertices)
{
    for (const EdgeListLine::Field& field : line.fields()) {
        if (!isSpacedName(field)) continue;
        for (const std::string& word : splitCsvLine(field.name, ' '))
            if (word != line.fields().front().name && vertices.contains(word))
                throw InputError(fmt::format("{} may be one name or several, since {} is a vertex too: put the name in "
                                             "quotes, or give each arc a line of its own",
                                             quote(field.name), quote(word)));
    }
}

/// "a -> b 3" or "a -> b: 3", where nothing else names that vertex.
bool mayEndInWeight(const EdgeListLine& line)
{
    const std::string_view last = line.fields().back().name;
    return line.separator() == EdgeListLine::Separator::Arrow && isSpacedName(line.fields().back()) &&
           !isSpacedName(line.fields().front()) && shapeOfName(last.substr(last.rfind(' ') + 1)) == NameShape::Number;
}

} // namespace

void EdgeListDoubts::note(const EdgeListLine& line, std::size_t number, std::span<const Vertex> vertices)
{
    const bool isLoop = vertices.size() == 2 && vertices[0] == vertices[1];
    for (const Vertex vertex : vertices.subspan(isLoop ? 1 : 0)) {
        if (static_cast<std::size_t>(vertex) >= mentions_.size()) mentions_.resize(vertex + 1);
        if (mentions_[vertex] < 2) ++mentions_[vertex];
    }

    const std::vector<EdgeListLine::Field>& fields = line.fields();
    const auto firstHolds = [&](std::string_view marks) {
        return !fields[0].quoted && !line.isMarked() &&
               fields[0].name.find_first_of(marks, 1) != std::string_view::npos;
    };
    const auto thisLine = [&] { return Line{std::string(line.content()), number}; };
    if (!colonInSource_ && firstHolds(":")) colonInSource_ = thisLine();
    if (!markInLoneName_ && fields.size() == 1 && firstHolds("-–—=~/")) markInLoneName_ = thisLine();
    hasSpacedNames_ = hasSpacedNames_ || std::ranges::any_of(fields, isSpacedName);
    if (fields.size() > 1) {
        hasColonInTarget_ = hasColonInTarget_ || fields[1].name.find(':') != std::string_view::npos;
        if (!line.isMarked())
            (line.separator() == EdgeListLine::Separator::Space ? hasSpacedRows_ : hasCellRows_) = true;
        if (first_) ++laterArcLines_;
    }

    if (first_) return;
    first_ = thisLine();
    // Some programs quote every cell, those of a heading too.
    const bool isQuoted =
        fields[0].quoted && (fields.size() == 1 || line.separator() == EdgeListLine::Separator::Space);
    if (!line.isMarked() && !isQuoted && !fields[0].isTuple()) firstVertices_.assign(vertices.begin(), vertices.end());
}

bool EdgeListDoubts::firstLineFitsAsCounts(const Drawing& graph) const
{
    const auto numberOf = [](std::string_view name) { return EdgeListLine::Field{name}.number(); };
    const std::optional<std::uint64_t> count = numberOf(graph.names[firstVertices_.front()]);
    if (!count) return false;

    // Vertices that are numbered up to the count need not all have an arc.
    std::size_t laterVertices = 0;
    bool numbersFit = true;
    for (Vertex vertex = 0; vertex < std::ssize(graph.names); ++vertex) {
        if (vertex <= firstVertices_.back() && standsAlone(vertex)) continue;
        ++laterVertices;
        numbersFit = numbersFit && numberOf(graph.names[vertex]).value_or(*count + 1) <= *count;
    }
    const bool countsVertices = count == laterVertices || (count > laterVertices && numbersFit);
    if (firstVertices_.size() == 1)
        return standsAlone(firstVertices_[0]) && (countsVertices || count == laterArcLines_);
    return countsVertices && numberOf(graph.names[firstVertices_.back()]) == laterArcLines_;
}

bool EdgeListDoubts::firstLineIsUnlikeTheRest(const Drawing& graph) const
{
    if (!std::ranges::all_of(firstVertices_, [this](Vertex vertex) { return standsAlone(vertex); })) return false;
    const std::string& name = graph.names.front();
    const NameShape shape = shapeOfName(name);
    const bool isLoneWord = firstVertices_.size() == 1 && shape == NameShape::Word;
    if (startsAsColumnName(name) || (isLoneWord && hasCellRows_)) return true;
    const std::span later = std::span(graph.names).subspan(firstVertices_.back() + 1);
    return std::ranges::find(later, shape, shapeOfName) == later.end();
}

void EdgeListDoubts::requireClearFirstLine(const Drawing& graph) const
{
    if (firstVertices_.empty()) return;
    const bool isArc = firstVertices_.size() == 2;
    if (laterArcLines_ == 0 && (isArc || !startsAsColumnName(graph.names.front()))) return;
    const auto refuse = [&](std::string_view other) {
        const std::string& first = graph.names[firstVertices_.front()];
        const std::string kept = isArc ? first + " -> " + graph.names[firstVertices_.back()] : first;
        throw InputError(fmt::format("{} may be {} or {}: start the line with # to leave it out, or write {}{}",
                                     quote(first_->text), isArc ? "an arc" : "a vertex", other, quote(kept),
                                     isArc ? "" : " with those quotes"),
                         {.line = first_->number});
    };
    if (firstLineFitsAsCounts(graph)) refuse(isArc ? "the counts of vertices and arcs" : "a count of vertices or arcs");
    if (firstLineIsUnlikeTheRest(graph)) refuse(isArc ? "a heading or a title" : "a title");
}

void EdgeListDoubts::requireClearNames(const EdgeText& text, const Drawing& graph, const Progress& progress) const
{
    if (colonInSource_ && !hasColonInTarget_)
        throw InputError(
            fmt::format("the colon in {} may be part of a name or start a list: put the name in quotes, or "
                        "write every line as a: b c",
                        quote(colonInSource_->text)),
            {.line = colonInSource_->number});
    if (markInLoneName_ && graph.arcs.empty())
        throw InputError(quote(markInLoneName_->text) +
                             " may be an arc or a vertex, and there is no other arc: write a -> b, or put it in quotes",
                         {.line = markInLoneName_->number});
    if (!hasSpacedNames_ && !(hasSpacedRows_ && hasCellRows_)) return;

    VerticesByName vertices;
    for (Vertex vertex = 0; const std::string& name : graph.names) vertices.emplace(name, vertex++);
    const auto isNamedOnce = [&](const EdgeListLine::Field& field) {
        const auto found = vertices.find(field.name);
        return !field.quoted && found != vertices.end() && standsAlone(found->second);
    };
    forEachEdgeLine(text, progress, [&](const EdgeListLine& line, std::size_t number) {
        if (number < first_->number) return;
        if (line.isMarked() || hasSpacedRows_) requireNoListOfVertices(line, vertices);
        if (mayEndInWeight(line) && isNamedOnce(line.fields().back()))
            throw InputError(
                quote(line.fields().back().name) +
                " may be one name, or a name and a number: put the name in quotes, or leave the number out");
        if (line.isMarked() || line.fields().size() != 2 || line.separator() != EdgeListLine::Separator::Space) return;
        if (vertices.contains(line.content()) || (hasCellRows_ && std::ranges::all_of(line.fields(), isNamedOnce)))
            throw InputError(quote(line.content()) + " may be an arc or the vertex of that name: write an arrow, put "
                                                     "the name in quotes, or start a remark with #");
    });
}

} // namespace grundyscope
