#include "core/base/input_error.h"
#include "core/base/text.h"
#include "core/io/graphs/edge_list_layout.h"
#include "core/io/graphs/graph_builder.h"
#include "core/io/graphs/graph_reader.h"
#include "core/io/text/csv_rows.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <unordered_map>

namespace grundyscope {
namespace {

using EdgeField = EdgeListLine::Field;
using EdgeSeparator = EdgeListLine::Separator;

/// Turns the names of an edge list into vertices. Blanks make no other tuple: the first spelling names it.
class EdgeListGraph : public GraphBuilder {
public:
    Vertex vertexOf(const EdgeField& field)
    {
        const Vertex found = field.isTuple() ? vertexOfTuple(field.name) : vertex(field.name);
        if (found < checked_) return found;
        field.requirePlainName();
        ++checked_;
        return found;
    }

private:
    Vertex vertexOfTuple(std::string_view name)
    {
        std::string tight;
        for (const char byte : name)
            if (byte != ' ' || (tight.back() != ',' && tight.back() != '(')) tight += byte;
        const auto known = tuples_.find(tight);
        return known != tuples_.end() ? known->second : tuples_[tight] = vertex(name);
    }

    Vertex checked_ = 0; ///< Only a new name is looked into.
    std::unordered_map<std::string, Vertex> tuples_;
};

/// Reads `[(1, 2), (2, 3)]`, as Python prints a graph's edges, on one line or many. None if the text is no such list.
std::optional<Drawing> readPrintedArcs(std::string_view text, const Progress& progress)
{
    std::size_t number = 1;
    for (std::string_view rest = text; !rest.empty(); text = rest, ++number)
        if (const std::string_view line = takeLine(rest); !line.starts_with('#') && !trimmed(line).empty()) break;
    text = trimmed(text);
    if (!text.starts_with('[') || bracketedLength(text) != text.size()) return std::nullopt;
    text = text.substr(1, text.size() - 2);
    if (trimmedStart(text).find_first_of("([") != 0) return std::nullopt;

    EdgeListGraph builder;
    EdgeListLine line({.bracketsArcs = true});
    for (std::size_t length = 0; !text.empty(); text.remove_prefix(length)) {
        length = 1;
        if (text.front() == '\n' || (text.front() == '\r' && !text.starts_with("\r\n"))) ++number;
        if (text.front() == ',' || blankCharacters.find(text.front()) != std::string_view::npos) continue;
        progress.check();
        length = bracketedLength(text);
        std::string arc(text.substr(0, length));
        number += std::ranges::count(arc, '\n');
        std::ranges::replace_if(arc, [](char byte) { return byte == '\r' || byte == '\n'; }, ' ');
        atLine(number, [&] {
            line.split(arc);
            if (line.fields().size() != 2) throw InputError("this list needs a pair (from, to) at " + quote(text));
            const Vertex from = builder.vertexOf(line.fields()[0]);
            builder.addArc(from, builder.vertexOf(line.fields()[1]));
        });
    }
    return std::move(builder).finish(progress);
}

/// "1,2 -> 1,1" is one arc, but the comma of "a -> b, c" may divide a list.
void requireLikeEnds(const EdgeListLine& line)
{
    const auto partsOf = [](const EdgeField& field) {
        const auto divides = [](char byte) { return byte == ',' || byte == ';' || byte == '\t'; };
        return field.quoted || field.isTuple() ? 0 : std::ranges::count_if(field.name, divides);
    };
    const auto [fewest, most] = std::ranges::minmax_element(line.fields(), {}, partsOf);
    if (partsOf(*fewest) != partsOf(*most))
        throw InputError(quote(most->name) +
                         " may be one name or several: put the name in quotes, or give each arc a line of its own");
}

void requireOneArc(const EdgeListLine& line)
{
    const std::vector<EdgeField>& fields = line.fields();
    const bool isList = line.separator() == EdgeSeparator::Comma || line.separator() == EdgeSeparator::Semicolon;
    if (isList && fields.size() == 2 && fields[0].isTuple() && fields[1].isTuple())
        throw InputError(quote(line.content()) +
                         " may be one arc or two: write an arrow between two vertices, or give each arc its line");
}

using VerticesByName = std::unordered_map<std::string_view, Vertex>;

enum class NameShape { Number, Letter, Numbered, Word };

NameShape shapeOfName(std::string_view name)
{
    if (trimmedStart(name, "0123456789+-.").empty()) return NameShape::Number;
    if (name.find_first_of(digitCharacters) != std::string_view::npos) return NameShape::Numbered;
    return name.size() == 1 ? NameShape::Letter : NameShape::Word;
}

bool startsAsColumnName(const std::string& name)
{
    constexpr std::array starts{"source", "src", "from", "parent", "origin", "tail"};
    return std::ranges::any_of(starts,
                               [lower = lowerCase(name)](const char* start) { return lower.starts_with(start); });
}

bool isSpacedName(const EdgeField& field)
{
    return !field.quoted && field.name.find(' ') != std::string_view::npos && !field.isTuple();
}

/// "a -> b c", where b or c is a vertex.
void requireNoListOfVertices(const EdgeListLine& line, const VerticesByName& vertices)
{
    for (const EdgeField& field : line.fields()) {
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
    return line.separator() == EdgeSeparator::Arrow && isSpacedName(line.fields().back()) &&
           !isSpacedName(line.fields().front()) && shapeOfName(last.substr(last.rfind(' ') + 1)) == NameShape::Number;
}

/// Follows the reading of an edge list, and refuses a line that the rest of the file gives a second reading.
class EdgeListDoubts {
public:
    /// For each line that is read as arcs or a vertex, in order, with the vertices that it names.
    void note(const EdgeListLine& line, std::size_t number, std::span<const Vertex> vertices)
    {
        const bool isLoop = vertices.size() == 2 && vertices[0] == vertices[1];
        for (const Vertex vertex : vertices.subspan(isLoop ? 1 : 0)) {
            if (static_cast<std::size_t>(vertex) >= mentions_.size()) mentions_.resize(vertex + 1);
            if (mentions_[vertex] < 2) ++mentions_[vertex];
        }

        const std::vector<EdgeField>& fields = line.fields();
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
            if (!line.isMarked()) (line.separator() == EdgeSeparator::Space ? hasSpacedRows_ : hasCellRows_) = true;
            if (first_) ++laterArcLines_;
        }

        if (first_) return;
        first_ = thisLine();
        // Some programs quote every cell, those of a heading too.
        const bool isQuoted = fields[0].quoted && (fields.size() == 1 || line.separator() == EdgeSeparator::Space);
        if (!line.isMarked() && !isQuoted && !fields[0].isTuple())
            firstVertices_.assign(vertices.begin(), vertices.end());
    }

    /// For a file with no heading. Throws InputError with the line, as the next does.
    void requireClearFirstLine(const Drawing& graph) const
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
        if (firstLineFitsAsCounts(graph))
            refuse(isArc ? "the counts of vertices and arcs" : "a count of vertices or arcs");
        if (firstLineIsUnlikeTheRest(graph)) refuse(isArc ? "a heading or a title" : "a title");
    }

    void requireClearNames(const EdgeText& text, const Drawing& graph, const Progress& progress) const
    {
        if (colonInSource_ && !hasColonInTarget_)
            throw InputError(
                fmt::format("the colon in {} may be part of a name or start a list: put the name in quotes, or "
                            "write every line as a: b c",
                            quote(colonInSource_->text)),
                {.line = colonInSource_->number});
        if (markInLoneName_ && graph.arcs.empty())
            throw InputError(
                quote(markInLoneName_->text) +
                    " may be an arc or a vertex, and there is no other arc: write a -> b, or put it in quotes",
                {.line = markInLoneName_->number});
        if (!hasSpacedNames_ && !(hasSpacedRows_ && hasCellRows_)) return;

        VerticesByName vertices;
        for (Vertex vertex = 0; const std::string& name : graph.names) vertices.emplace(name, vertex++);
        const auto isNamedOnce = [&](const EdgeField& field) {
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
            if (line.isMarked() || line.fields().size() != 2 || line.separator() != EdgeSeparator::Space) return;
            if (vertices.contains(line.content()) || (hasCellRows_ && std::ranges::all_of(line.fields(), isNamedOnce)))
                throw InputError(quote(line.content()) +
                                 " may be an arc or the vertex of that name: write an arrow, put "
                                 "the name in quotes, or start a remark with #");
        });
    }

private:
    struct Line {
        std::string text;
        std::size_t number;
    };

    bool standsAlone(Vertex vertex) const { return mentions_[vertex] == 1; }

    bool firstLineFitsAsCounts(const Drawing& graph) const
    {
        const auto numberOf = numberIn<std::uint64_t>;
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

    bool firstLineIsUnlikeTheRest(const Drawing& graph) const
    {
        if (!std::ranges::all_of(firstVertices_, [this](Vertex vertex) { return standsAlone(vertex); })) return false;
        const std::string& name = graph.names.front();
        const NameShape shape = shapeOfName(name);
        const bool isLoneWord = firstVertices_.size() == 1 && shape == NameShape::Word;
        if (startsAsColumnName(name) || (isLoneWord && hasCellRows_)) return true;
        const std::span later = std::span(graph.names).subspan(firstVertices_.back() + 1);
        return std::ranges::find(later, shape, shapeOfName) == later.end();
    }

    std::optional<Line> first_;
    std::vector<Vertex> firstVertices_;  ///< None if its arrow, colon, quotes or brackets say what it is.
    std::vector<std::uint8_t> mentions_; ///< Of each vertex, counted up to 2. A loop is one.
    std::size_t laterArcLines_ = 0;
    std::optional<Line> colonInSource_;
    std::optional<Line> markInLoneName_;
    bool hasColonInTarget_ = false;
    bool hasCellRows_ = false;   ///< Arcs with a comma, a semicolon or a tab.
    bool hasSpacedRows_ = false; ///< Arcs with only blanks.
    bool hasSpacedNames_ = false;
};

class EdgeListParser {
public:
    explicit EdgeListParser(const EdgeListLayout& layout) : layout_(layout) {}

    Drawing parse(const Progress& progress)
    {
        forEachEdgeLine(layout_.text, progress, [&](const EdgeListLine& line, std::size_t number) {
            if (number <= layout_.lastTitleLine && line.fields().size() > 1) return;
            if (heading_ && number <= heading_->line) return requireTitle(line, number);
            if (heading_ && line.content() == heading_->text) return; // One table was pasted under another.
            lineVertices_.clear();
            if (heading_ && !line.isMarked())
                addRow(line);
            else
                addLine(line);
            doubts_.note(line, number, lineVertices_);
        });

        Drawing drawing = std::move(builder_).finish(progress);
        if (heading_ && drawing.arcs.empty())
            throw InputError(quote(heading_->text) + " is a heading with no arcs below it; as an arc it needs an arrow",
                             {.line = heading_->line});
        if (drawing.names.empty()) throw InputError("there is no vertex in it");
        if (!heading_) doubts_.requireClearFirstLine(drawing);
        doubts_.requireClearNames(layout_.text, drawing, progress.quiet());
        return drawing;
    }

private:
    Vertex vertexOf(const EdgeField& field) { return lineVertices_.emplace_back(builder_.vertexOf(field)); }

    void addLine(const EdgeListLine& line)
    {
        const bool hasArrows = line.separator() == EdgeSeparator::Arrow;
        Vertex from = 0;
        for (const EdgeField& field : line.fields()) {
            const Vertex vertex = vertexOf(field);
            const bool isFirst = lineVertices_.size() == 1;
            if (!isFirst) builder_.addArc(from, vertex);
            if (field.leadsBack) builder_.addArc(vertex, from);
            if (isFirst || hasArrows) from = vertex;
        }
        if (hasArrows) return requireLikeEnds(line);
        if (line.fields().size() > 2 && !line.listsSuccessors()) refuseExtraNames(line);
        if (!line.isMarked()) requireOneArc(line);
    }

    void addRow(const EdgeListLine& line)
    {
        if (line.fields().back().column > heading_->lastColumn) refuseExtraNames(line);
        std::optional<Vertex> from;
        std::optional<Vertex> to;
        for (const EdgeField& field : line.fields()) {
            if (field.column == heading_->fromColumn) from = vertexOf(field);
            if (field.column == heading_->toColumn) to = vertexOf(field);
        }
        if (!from || !to) return;

        builder_.addArc(*from, *to);
        const EdgeField* type = line.fieldSpelling("undirected");
        if (type && type->column != heading_->fromColumn && type->column != heading_->toColumn)
            builder_.addArc(*to, *from);
    }

    [[noreturn]] static void refuseExtraNames(const EdgeListLine& line)
    {
        throw InputError("too many names in " + quote(line.content()) +
                         ": a line holds one arc. Put a name with a separator in quotes, start a comment with #, "
                         "or name the columns source and target in a heading");
    }

    /// A title is one cell, so it splits at spaces if at all.
    void requireTitle(const EdgeListLine& line, std::size_t number)
    {
        if (number < heading_->line) hasLinesAbove_ = true;
        const bool isSpaced = line.separator() == EdgeSeparator::Space;
        if (number < heading_->line ? isSpaced : !isSpaced || !hasLinesAbove_) return;
        throw InputError("line " + std::to_string(heading_->line) +
                         " looks like a heading, but the lines above it like arcs; start them with #, "
                         "or write it with an arrow");
    }

    const EdgeListLayout& layout_;
    const std::optional<EdgeHeading>& heading_ = layout_.heading;
    EdgeListDoubts doubts_;
    std::vector<Vertex> lineVertices_;
    bool hasLinesAbove_ = false;
    EdgeListGraph builder_;
};

} // namespace

Drawing parseEdgeList(std::string_view text, const Progress& progress)
{
    if (std::optional<Drawing> printed = readPrintedArcs(text, progress)) return std::move(*printed);
    return EdgeListParser(layoutOfEdgeList(text, progress.quiet())).parse(progress);
}

} // namespace grundyscope
