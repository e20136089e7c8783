#include "core/formats/edge_list_reader.h"

#include "core/base/input_error.h"
#include "core/formats/edge_list_line.h"
#include "core/formats/graph_builder.h"

#include <algorithm>
#include <array>
#include <optional>
#include <unordered_set>

namespace grundyscope {
namespace {

/// Calls visit(line) for each line that has a name. An InputError gains the line's number.
template <class Visit> void forEachEdgeLine(std::string_view text, const Progress& progress, Visit visit)
{
    EdgeListLine line;
    std::size_t number = 1;
    try {
        for (std::size_t start = 0; start < text.size(); ++number) {
            if (number % 4096 == 0) progress.report(start, text.size());
            std::size_t end = start;
            while (end < text.size() && text[end] != '\n' && text[end] != '\r') ++end;

            line.split(text.substr(start, end - start));
            if (!line.fields().empty()) visit(line);
            start = end + (text.substr(end).starts_with("\r\n") ? 2 : 1);
        }
    } catch (const InputError& error) {
        throw InputError(error.reason(), {.line = number});
    }
}

bool isEdgeHeading(const EdgeListLine& line)
{
    static constexpr std::array<std::array<std::string_view, 2>, 2> headings{{{"from", "to"}, {"source", "target"}}};
    const auto spells = [](const EdgeListLine::Field& field, std::string_view word) {
        return std::ranges::equal(field.name, word, [](char typed, char lower) { return (typed | 0x20) == lower; });
    };
    return line.separator() != EdgeListLine::Separator::Arrow && std::ranges::any_of(headings, [&](const auto& words) {
               return std::ranges::equal(line.fields(), words, spells);
           });
}

class EdgeListParser {
public:
    void add(const EdgeListLine& line)
    {
        const bool isFirst = lines_++ == 0;
        if (isFirst && isEdgeHeading(line)) {
            heading_ = {std::string(line.fields()[0].name), std::string(line.fields()[1].name)};
            return;
        }

        Vertex previous = 0;
        for (const EdgeListLine::Field& field : line.fields()) {
            if (heading_ && (field.name == heading_->first || field.name == heading_->second)) takeHeadingAsArc();
            if (!field.quoted && field.name.find(' ') != std::string_view::npos) spacedNames_.insert(field.name);

            const Vertex vertex = builder_.vertex(field.name);
            if (field.fromPrevious) builder_.addArc(previous, vertex);
            if (field.toPrevious) builder_.addArc(vertex, previous);
            previous = vertex;
        }
    }

    Drawing finish(std::string_view text, const Progress& progress)
    {
        if (lines_ == 0) throw InputError("there is no vertex in it");
        if (lines_ == 1 && heading_) takeHeadingAsArc();
        if (!spacedNames_.empty())
            forEachEdgeLine(text, progress.quiet(), [&](auto& line) { refuseIfAmbiguous(line); });
        return std::move(builder_).finish(progress);
    }

private:
    /// A first line "source,target" is no heading after all if one of its words is a vertex.
    void takeHeadingAsArc()
    {
        const Vertex from = builder_.vertex(heading_->first);
        builder_.addArc(from, builder_.vertex(heading_->second));
        heading_.reset();
    }

    void refuseIfAmbiguous(const EdgeListLine& line) const
    {
        if (line.separator() == EdgeListLine::Separator::Space && spacedNames_.contains(line.content()))
            throw InputError(quote(line.content()) +
                             " may be an arc or the vertex of that name; write an arrow, or put the name in quotes");
    }

    GraphBuilder builder_;
    std::size_t lines_ = 0;
    std::optional<std::pair<std::string, std::string>> heading_;
    std::unordered_set<std::string_view> spacedNames_;
};

} // namespace

Drawing parseEdgeList(std::string_view text, const Progress& progress)
{
    EdgeListParser parser;
    forEachEdgeLine(text, progress, [&](const EdgeListLine& line) { parser.add(line); });
    return parser.finish(text, progress);
}

} // namespace grundyscope
