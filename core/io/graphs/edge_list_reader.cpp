#include "core/io/graphs/edge_list_reader.h"

#include "core/base/input_error.h"
#include "core/io/graphs/edge_list_doubts.h"
#include "core/io/graphs/edge_list_heading.h"
#include "core/io/graphs/edge_list_names.h"
#include "core/io/graphs/graph_builder.h"
#include "core/io/text/brackets.h"
#include "core/io/text/csv_rows.h"

#include <algorithm>
#include <optional>
#include <unordered_map>

namespace grundyscope {
namespace {

using EdgeField = EdgeListLine::Field;

/// Semicolons divide a file if they divide most of its first lines, and likewise for colons.
/// `(1, 2)` alone on a line is an arc, unless other lines have such tuples as their vertices.
EdgeText edgeTextOf(std::string_view text, const Progress& progress)
{
    int semicolonLead = 0;
    int colonLead = 0;
    EdgeText file{text, {.usesSemicolons = true, .usesColons = true}};
    forEachEdgeLine(file.top(), {}, [&](const EdgeListLine& line, std::size_t) {
        if (line.fields().size() > 1) semicolonLead += line.separator() == EdgeListLine::Separator::Semicolon ? 1 : -1;
        if (line.fields().size() > 1 || line.listsSuccessors()) colonLead += line.listsSuccessors() ? 1 : -1;
    });
    file.habits = {.usesSemicolons = semicolonLead > 0, .usesColons = colonLead > 0};
    if (text.find('(') == std::string_view::npos && text.find('[') == std::string_view::npos) return file;

    bool hasTupleVertex = false;
    forEachEdgeLine(file, progress, [&](const EdgeListLine& line, std::size_t) {
        hasTupleVertex =
            hasTupleVertex || (line.fields().size() > 1 && std::ranges::any_of(line.fields(), &EdgeField::isTuple));
    });
    file.habits.bracketsArcs = !hasTupleVertex;
    return file;
}

/// Turns the names of an edge list into vertices. Blanks make no other tuple: the first spelling names it.
class EdgeListGraph : public GraphBuilder {
public:
    Vertex vertexOf(const EdgeField& field)
    {
        const Vertex found = field.isTuple() ? vertexOfTuple(field.name) : vertex(field.name);
        if (found < checked_) return found;
        if (!field.quoted) requirePlainName(field.name);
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
    constexpr std::string_view blanks = " \t\r\n";
    std::size_t number = 1;
    for (std::string_view rest = text; !rest.empty(); text = rest, ++number) {
        const std::string_view line = takeCsvLine(rest);
        if (!line.starts_with('#') && line.find_first_not_of(blanks) != std::string_view::npos) break;
    }
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    text = text.substr(0, text.find_last_not_of(blanks) + 1);
    if (!text.starts_with('[') || bracketedLength(text) != text.size()) return std::nullopt;
    text = text.substr(1, text.size() - 2);
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos || first != text.find_first_of("([")) return std::nullopt;

    EdgeListGraph builder;
    EdgeListLine line({.bracketsArcs = true});
    try {
        for (std::size_t length = 0; !text.empty(); text.remove_prefix(length)) {
            length = 1;
            if (text.front() == '\n' || (text.front() == '\r' && !text.starts_with("\r\n"))) ++number;
            if (text.front() == ',' || blanks.find(text.front()) != std::string_view::npos) continue;
            progress.check();
            length = bracketedLength(text);
            std::string arc(text.substr(0, length));
            number += std::ranges::count(arc, '\n');
            std::ranges::replace_if(arc, [](char byte) { return byte == '\r' || byte == '\n'; }, ' ');
            line.split(arc);
            if (line.fields().size() != 2) throw InputError("this list needs a pair (from, to) at " + quote(text));
            const Vertex from = builder.vertexOf(line.fields()[0]);
            builder.addArc(from, builder.vertexOf(line.fields()[1]));
        }
    } catch (const InputError& error) {
        throw InputError(error.reason(), {.line = number});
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
    const bool isList =
        line.separator() == EdgeListLine::Separator::Comma || line.separator() == EdgeListLine::Separator::Semicolon;
    if (isList && fields.size() == 2 && fields[0].isTuple() && fields[1].isTuple())
        throw InputError(quote(line.content()) +
                         " may be one arc or two: write an arrow between two vertices, or give each arc its line");
}

class EdgeListParser {
public:
    EdgeListParser(std::string_view text, const Progress& progress)
        : text_(edgeTextOf(text, progress.quiet())),
          progress_(progress),
          heading_(findEdgeHeading(text_, progress.quiet())),
          lastTitleLine_(heading_ ? 0 : lastTitleLine(text_, progress.quiet()))
    {
        if (heading_) text_.habits.ofHeading = heading_->separator;
    }

    Drawing parse()
    {
        forEachEdgeLine(text_, progress_, [&](const EdgeListLine& line, std::size_t number) {
            if (number <= lastTitleLine_ && line.fields().size() > 1) return;
            if (heading_ && number <= heading_->line) return requireTitle(line, number);
            if (heading_ && line.content() == heading_->text) return; // One table was pasted under another.
            lineVertices_.clear();
            if (heading_ && !line.isMarked())
                addRow(line);
            else
                addLine(line);
            doubts_.note(line, number, lineVertices_);
        });

        Drawing drawing = std::move(builder_).finish(progress_);
        if (heading_ && drawing.arcs.empty())
            throw InputError(quote(heading_->text) + " is a heading with no arcs below it; as an arc it needs an arrow",
                             {.line = heading_->line});
        if (drawing.names.empty()) throw InputError("there is no vertex in it");
        if (!heading_) doubts_.requireClearFirstLine(drawing);
        doubts_.requireClearNames(text_, drawing, progress_.quiet());
        return drawing;
    }

private:
    Vertex vertexOf(const EdgeField& field) { return lineVertices_.emplace_back(builder_.vertexOf(field)); }

    void addLine(const EdgeListLine& line)
    {
        const bool hasArrows = line.separator() == EdgeListLine::Separator::Arrow;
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
        const bool isSpaced = line.separator() == EdgeListLine::Separator::Space;
        if (number < heading_->line ? isSpaced : !isSpaced || !hasLinesAbove_) return;
        throw InputError("line " + std::to_string(heading_->line) +
                         " looks like a heading, but the lines above it like arcs; start them with #, "
                         "or write it with an arrow");
    }

    EdgeText text_;
    const Progress& progress_;
    std::optional<EdgeHeading> heading_;
    std::size_t lastTitleLine_;
    EdgeListDoubts doubts_;
    std::vector<Vertex> lineVertices_;
    bool hasLinesAbove_ = false;
    EdgeListGraph builder_;
};

} // namespace

Drawing parseEdgeList(std::string_view text, const Progress& progress)
{
    if (std::optional<Drawing> printed = readPrintedArcs(text, progress)) return std::move(*printed);
    return EdgeListParser(text, progress).parse();
}

} // namespace grundyscope
