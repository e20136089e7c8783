#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/graphs/dot_lexer.h"
#include "core/io/graphs/graph_builder.h"
#include "core/io/graphs/graph_reader.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <memory>
#include <optional>
#include <utility>

namespace grundyscope {
namespace {

/// A subgraph, or a list of vertices, as one end of an edge. A named subgraph may be opened again, and grows.
struct DotGroup {
    /// Ranges of the reader's list of mentions. Nested groups share it, so that depth costs no copying.
    std::vector<std::pair<std::size_t, std::size_t>> mentions;
    std::vector<Vertex> members; ///< Of the ranges taken in so far.
    std::map<std::string, std::shared_ptr<DotGroup>> subgraphs;

    bool empty() const { return mentions.empty() && members.empty(); }
};

using DotGroupPointer = std::shared_ptr<DotGroup>;

/// "27,90" or "27,90!". DOT's y grows upwards.
std::optional<Point> parseDotPosition(std::string_view text)
{
    const std::size_t comma = text.find(',');
    if (comma == std::string_view::npos) return std::nullopt;
    const std::string_view rest = trimmedStart(text.substr(comma + 1), " ");
    const std::optional<double> x = numberIn<double>(text.substr(0, comma));
    const std::optional<double> y = numberIn<double>(rest.substr(0, rest.find_first_not_of("0123456789+-.eE")));
    return x && y && std::isfinite(*x) ? std::optional(Point{*x, 0 - *y}) : std::nullopt;
}

class DotParser {
public:
    DotParser(std::string_view text, const Progress& progress) : size_(text.size()), lexer_(text), progress_(progress)
    {}

    Drawing parse()
    {
        advance();
        if (token_.isKeyword("strict")) advance();
        directed_ = token_.isKeyword("digraph");
        if (!directed_ && !token_.isKeyword("graph")) fail("\"digraph\" or \"graph\"");
        advance();
        if (token_.isName()) name("a name");

        DotGroup whole;
        body(whole, 1);
        accept(";");
        if (token_.kind != DotToken::Kind::End) fail("the end of the file, which holds one graph");

        Drawing drawing = std::move(builder_).finish(progress_);
        if (positions_.size() == drawing.names.size())
            for (const auto& [vertex, point] : positions_) drawing.points.push_back(point);
        return drawing;
    }

private:
    void advance()
    {
        token_ = lexer_.next();
        if (++tokens_ % 4096 == 0) progress_.report(token_.offset, size_);
    }

    bool accept(std::string_view symbol)
    {
        if (!token_.is(symbol)) return false;
        advance();
        return true;
    }

    void expect(std::string_view symbol)
    {
        if (!accept(symbol)) fail(quote(symbol));
    }

    [[noreturn]] void fail(const std::string& wanted) const
    {
        const std::string found = token_.kind == DotToken::Kind::End ? "the end of the file" : quote(token_.text);
        throw lexer_.errorAt(token_, "expected " + wanted + ", but found " + found);
    }

    /// Gives an error of the builder the place of `token`.
    template <class Step> auto at(const DotToken& token, Step step)
    {
        try {
            return step();
        } catch (const InputError& error) {
            throw lexer_.errorAt(token, error.reason());
        }
    }

    DotToken name(const char* wanted)
    {
        if (!token_.isName()) fail(wanted);
        DotToken whole = std::move(token_);
        for (advance(); whole.kind == DotToken::Kind::String && accept("+"); advance()) {
            if (token_.kind != DotToken::Kind::String) fail("text in quotes");
            whole.text += token_.text;
        }
        return whole;
    }

    void body(DotGroup& group, int depth)
    {
        if (depth > limits::nesting)
            throw lexer_.errorAt(token_, "nesting passes the limit of " + std::to_string(limits::nesting));
        expect("{");
        const std::size_t first = mentions_.size();
        while (!accept("}"))
            if (!accept(";")) statement(group, depth);
        if (mentions_.size() > first) group.mentions.emplace_back(first, mentions_.size());
    }

    void statement(DotGroup& parent, int depth)
    {
        if (token_.isKeyword("graph") || token_.isKeyword("node") || token_.isKeyword("edge")) {
            advance();
            if (!token_.is("[")) fail("\"[\" (as the name of a vertex, a keyword needs quotes)");
            attributes();
        } else if (startsSubgraph()) {
            edges(subgraph(parent, depth), parent, depth);
        } else if (const DotToken first = name("a statement or \"}\""); accept("=")) {
            name("a value");
        } else if (const DotGroupPointer listed = vertices(first); startsEdge()) {
            edges(listed, parent, depth);
        } else if (const std::optional<Point> position = attributes()) {
            for (const Vertex vertex : listed->members) positions_[vertex] = *position;
        }
    }

    bool startsSubgraph() const { return token_.is("{") || token_.isKeyword("subgraph"); }
    bool startsEdge() const { return token_.is("->") || token_.is("--"); }

    DotGroupPointer subgraph(DotGroup& parent, int depth)
    {
        auto group = std::make_shared<DotGroup>();
        if (token_.isKeyword("subgraph")) {
            advance();
            if (token_.isName()) group = parent.subgraphs.try_emplace(name("a name").text, group).first->second;
        }
        body(*group, depth + 1);
        return group;
    }

    DotGroupPointer vertices(const DotToken& first)
    {
        auto group = std::make_shared<DotGroup>();
        for (DotToken token = first;; token = name("a vertex")) {
            mentions_.push_back(at(token, [&] { return builder_.vertex(token.text); }));
            group->members.push_back(mentions_.back());
            for (int part = 0; part < 2 && accept(":"); ++part) name("a port");
            if (!accept(",")) return group;
        }
    }

    /// As in Graphviz, the groups of a chain are joined once all of it is read.
    void edges(DotGroupPointer first, DotGroup& parent, int depth)
    {
        const DotToken start = token_;
        std::vector<DotGroupPointer> chain{std::move(first)};
        while (startsEdge()) {
            if (token_.is("->") != directed_)
                fail(directed_ ? "\"->\", as this is a digraph" : "\"--\", as this is a graph and not a digraph");
            at(token_, [&] { builder_.expectArcs(chain.size()); });
            advance();
            chain.push_back(startsSubgraph() ? subgraph(parent, depth) : vertices(name("a vertex")));
        }
        attributes();
        for (std::size_t link = 1; link < chain.size(); ++link)
            at(start, [&] { join(*chain[link - 1], *chain[link]); });
    }

    void join(DotGroup& tails, DotGroup& heads)
    {
        if (tails.empty() || heads.empty()) return;
        takeInMentions(tails);
        takeInMentions(heads);
        builder_.expectArcs(tails.members.size() * heads.members.size());
        for (const Vertex tail : tails.members) {
            progress_.check();
            for (const Vertex head : heads.members) {
                builder_.addArc(tail, head);
                if (!directed_ && tail != head) builder_.addArc(head, tail);
            }
        }
    }

    void takeInMentions(DotGroup& group)
    {
        std::vector<Vertex>& members = group.members;
        for (const auto& [first, end] : std::exchange(group.mentions, {}))
            members.insert(members.end(), mentions_.begin() + first, mentions_.begin() + end);
        std::ranges::sort(members);
        members.erase(std::unique(members.begin(), members.end()), members.end());
    }

    /// Reads any lists of attributes, and returns the position among them.
    std::optional<Point> attributes()
    {
        std::optional<Point> position;
        while (accept("[")) {
            while (!accept("]")) {
                const DotToken key = name("an attribute or \"]\"");
                expect("=");
                const DotToken value = name("a value");
                if (key.text == "pos") position = parseDotPosition(value.text);
                if (!accept(",")) accept(";");
            }
        }
        return position;
    }

    std::size_t size_;
    DotLexer lexer_;
    const Progress& progress_;
    DotToken token_;
    std::size_t tokens_ = 0;

    bool directed_ = true;
    GraphBuilder builder_;
    std::vector<Vertex> mentions_;
    std::map<Vertex, Point> positions_;
};

} // namespace

Drawing parseDot(std::string_view text, const Progress& progress)
{
    return DotParser(text, progress).parse();
}

bool looksLikeDot(std::string_view text)
{
    DotLexer lexer(text);
    DotToken token;
    try {
        token = lexer.next();
        if (token.isKeyword("strict")) token = lexer.next();
        if (token.isKeyword("digraph")) return true;
        if (!token.isKeyword("graph")) return false;

        // An edge list may start with a vertex of that name.
        token = lexer.next();
        if (token.isName()) token = lexer.next();
        return token.is("{");
    } catch (const InputError& error) {
        return error.place().text.find_first_of("{*") != std::string::npos;
    }
}

} // namespace grundyscope
