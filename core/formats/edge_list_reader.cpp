#include "core/formats/edge_list_reader.h"

#include "core/base/input_error.h"
#include "core/formats/edge_list_line.h"
#include "core/formats/graph_builder.h"

#include <algorithm>
#include <optional>
#include <unordered_set>

namespace grundyscope {
namespace {

using EdgeField = EdgeListLine::Field;

struct EdgeText {
    std::string_view text;
    bool usesSemicolons = true;

    /// Its first few dozen lines, which show the habits of the rest.
    EdgeText top() const
    {
        constexpr std::size_t bytes = 4096;
        return {text.substr(0, text.find_first_of("\r\n", bytes)), usesSemicolons};
    }
};

/// Calls visit(line, its number) for each line that has a name. An InputError gains the number.
template <class Visit> void forEachEdgeLine(const EdgeText& file, const Progress& progress, Visit visit)
{
    const std::string_view text = file.text;
    EdgeListLine line(file.usesSemicolons);
    std::size_t number = 1;
    try {
        for (std::size_t start = 0; start < text.size(); ++number) {
            if (number % 4096 == 0) progress.report(start, text.size());
            std::size_t end = start;
            while (end < text.size() && text[end] != '\n' && text[end] != '\r') ++end;

            line.split(text.substr(start, end - start));
            if (!line.fields().empty()) visit(line, number);
            start = end + (text.substr(end).starts_with("\r\n") ? 2 : 1);
        }
    } catch (const InputError& error) {
        throw InputError(error.reason(), {.line = number});
    }
}

/// Semicolons divide a file if they divide most of its first lines.
EdgeText edgeTextOf(std::string_view text)
{
    int lead = 0;
    forEachEdgeLine(EdgeText{text}.top(), {}, [&](const EdgeListLine& line, std::size_t) {
        if (line.fields().size() > 1) lead += line.separator() == EdgeListLine::Separator::Semicolon ? 1 : -1;
    });
    return {text, lead > 0};
}

/// In any letter case.
const EdgeField* edgeFieldSpelling(const EdgeListLine& line, std::string_view word)
{
    const auto found = std::ranges::find_if(line.fields(), [&](const EdgeField& field) {
        return std::ranges::equal(field.name, word, [](char typed, char lower) { return (typed | 0x20) == lower; });
    });
    return found == line.fields().end() ? nullptr : &*found;
}

/// A spreadsheet's row of column names.
struct EdgeHeading {
    std::size_t line = 0;
    std::size_t fromColumn = 0;
    std::size_t toColumn = 0;
    std::size_t lastColumn = 0;
};

/// A row with "source" and "target", or "from" and "to", near the top. If either word comes again, it is an arc.
std::optional<EdgeHeading> findEdgeHeading(const EdgeText& text, const Progress& progress)
{
    std::optional<EdgeHeading> heading;
    std::vector<std::string> words;
    bool hasRows = false;
    forEachEdgeLine(text.top(), progress, [&](const EdgeListLine& line, std::size_t number) {
        hasRows = heading.has_value();
        if (heading || line.separator() == EdgeListLine::Separator::Arrow) return;
        for (const auto& [fromWord, toWord] : {std::pair("source", "target"), std::pair("from", "to")}) {
            const EdgeField* from = edgeFieldSpelling(line, fromWord);
            const EdgeField* to = edgeFieldSpelling(line, toWord);
            if (!from || !to) continue;
            heading = {number, from->column, to->column, line.fields().back().column};
            words = {std::string(from->name), std::string(to->name)};
        }
    });
    if (!hasRows) return std::nullopt;

    bool recurs = false;
    forEachEdgeLine(text, progress, [&](const EdgeListLine& line, std::size_t number) {
        for (const EdgeField& field : line.fields())
            recurs = recurs || (number != heading->line && (field.name == words[0] || field.name == words[1]));
    });
    return recurs && heading->lastColumn == 1 ? std::nullopt : heading;
}

class EdgeListParser {
public:
    EdgeListParser(std::string_view text, const Progress& progress)
        : text_(edgeTextOf(text)), progress_(progress), heading_(findEdgeHeading(text_, progress.quiet()))
    {}

    Drawing parse()
    {
        forEachEdgeLine(text_, progress_, [this](const EdgeListLine& line, std::size_t number) {
            if (heading_ && number <= heading_->line) return requireTitle(line, number);
            if (heading_ && line.separator() != EdgeListLine::Separator::Arrow) return addRow(line);
            addLine(line);
        });
        if (!spacedNames_.empty())
            forEachEdgeLine(text_, progress_.quiet(), [this](const auto& line, std::size_t) { requireClear(line); });

        Drawing drawing = std::move(builder_).finish(progress_);
        if (drawing.names.empty()) throw InputError("there is no vertex in it");
        return drawing;
    }

private:
    Vertex vertexOf(const EdgeField& field)
    {
        if (!field.quoted && field.name.find(' ') != std::string_view::npos) spacedNames_.insert(field.name);
        return builder_.vertex(field.name);
    }

    void addLine(const EdgeListLine& line)
    {
        if (line.fields().size() > 2 && line.separator() != EdgeListLine::Separator::Arrow) refuseExtraNames(line);
        Vertex previous = 0;
        for (const EdgeField& field : line.fields()) {
            const Vertex vertex = vertexOf(field);
            if (field.fromPrevious) builder_.addArc(previous, vertex);
            if (field.toPrevious) builder_.addArc(vertex, previous);
            previous = vertex;
        }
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
        const EdgeField* type = edgeFieldSpelling(line, "undirected");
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

    void requireClear(const EdgeListLine& line) const
    {
        if (line.separator() == EdgeListLine::Separator::Space && spacedNames_.contains(line.content()))
            throw InputError(quote(line.content()) +
                             " may be an arc or the vertex of that name; write an arrow, or put the name in quotes");
    }

    EdgeText text_;
    const Progress& progress_;
    std::optional<EdgeHeading> heading_;
    bool hasLinesAbove_ = false;
    GraphBuilder builder_;
    std::unordered_set<std::string_view> spacedNames_;
};

} // namespace

Drawing parseEdgeList(std::string_view text, const Progress& progress)
{
    return EdgeListParser(text, progress).parse();
}

} // namespace grundyscope
