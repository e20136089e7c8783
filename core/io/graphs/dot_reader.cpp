#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/graphs/graph_builder.h"
#include "core/io/graphs/graph_reader.h"
#include "core/io/text/lines.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <memory>
#include <optional>
#include <utility>

namespace grundyscope {
namespace {

bool isDotDigit(char byte)
{
    return byte >= '0' && byte <= '9';
}

bool isDotLetter(char byte)
{
    return isAsciiLetter(byte) || byte == '_' || (byte & 0x80) != 0;
}

struct DotToken {
    enum class Kind {
        End,
        Word,   ///< A name, a number or a keyword.
        String, ///< In quotes or angle brackets, so never a keyword.
        Symbol, ///< An edge operator, or any other single character.
    };

    Kind kind = Kind::End;
    std::string text{}; ///< Without quotes and escapes.
    std::size_t offset = 0;
    std::size_t length = 0;

    bool is(std::string_view symbol) const { return kind == Kind::Symbol && text == symbol; }

    /// In any letter case. Requires `keyword` in lower case.
    bool isKeyword(std::string_view keyword) const
    {
        return kind == Kind::Word &&
               std::ranges::equal(text, keyword, [](char typed, char lower) { return (typed | 0x20) == lower; });
    }

    /// Whether it can name a vertex, a subgraph, an attribute or a value.
    bool isName() const
    {
        static constexpr std::array<std::string_view, 6> keywords{"graph", "digraph", "subgraph",
                                                                  "node",  "edge",    "strict"};
        return kind == Kind::String ||
               (kind == Kind::Word && std::ranges::none_of(keywords, [&](auto keyword) { return isKeyword(keyword); }));
    }
};

/// Splits DOT into tokens, and skips its comments.
class DotLexer {
public:
    explicit DotLexer(std::string_view text) : text_(text) {}

    /// Throws InputError for a string or a comment that never ends.
    DotToken next()
    {
        skipBlanks();
        DotToken token{.offset = at_};
        if (at_ == text_.size()) return token;

        const std::size_t sign = peek() == '-' ? 1 : 0;
        if (peek() == '"') {
            readQuoted(token);
        } else if (peek() == '<') {
            readHtml(token);
        } else if (isDotDigit(peek(sign)) || (peek(sign) == '.' && isDotDigit(peek(sign + 1)))) {
            readNumber(token);
        } else if (isDotLetter(peek())) {
            token.kind = DotToken::Kind::Word;
            while ((isDotLetter(peek()) || isDotDigit(peek())) && !text_.substr(at_).starts_with(noBreakSpace)) ++at_;
        } else {
            token.kind = DotToken::Kind::Symbol;
            at_ += peek() == '-' && (peek(1) == '>' || peek(1) == '-') ? 2 : 1;
        }

        token.length = at_ - token.offset;
        if (token.kind != DotToken::Kind::String) token.text = text_.substr(token.offset, token.length);
        return token;
    }

    /// With its line and column, which are counted only now.
    InputError errorAt(const DotToken& token, const std::string& reason) const
    {
        // What is missing at the end is missing from the last line that has text.
        const std::size_t offset = std::min(token.offset, trimmedEnd(text_).size());
        const std::size_t lineStart = text_.substr(0, offset).find_last_of("\r\n") + 1;
        Place place{.line = 1};
        for (std::string_view above = text_.substr(0, lineStart); !above.empty(); takeLine(above)) ++place.line;

        constexpr std::size_t longestShownLine = 10'000;
        const std::size_t lineEnd = std::min(text_.find_first_of("\r\n", offset), text_.size());
        place.column = characterCount(text_.substr(lineStart, offset - lineStart)) + 1;
        place.length = characterCount(text_.substr(offset, std::min(token.length, lineEnd - offset)));
        if (lineEnd - lineStart <= longestShownLine) place.text = text_.substr(lineStart, lineEnd - lineStart);
        return InputError(reason, place);
    }

private:
    char peek(std::size_t ahead = 0) const { return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0'; }

    void skipBlanks()
    {
        while (at_ < text_.size()) {
            const std::string_view rest = text_.substr(at_);
            if (peek() == ' ' || (peek() >= '\t' && peek() <= '\r')) {
                ++at_;
            } else if (rest.starts_with(noBreakSpace)) {
                at_ += noBreakSpace.size();
            } else if (peek() == '#' || rest.starts_with("//")) {
                at_ = std::min(text_.find_first_of("\r\n", at_), text_.size());
            } else if (rest.starts_with("/*")) {
                const std::size_t end = rest.find("*/", 2);
                if (end == std::string_view::npos) throw errorAt({.offset = at_}, "this comment is never closed");
                at_ += end + 2;
            } else {
                return;
            }
        }
    }

    void readNumber(DotToken& token)
    {
        token.kind = DotToken::Kind::Word;
        if (peek() == '-') ++at_;
        while (isDotDigit(peek())) ++at_;
        if (peek() == '.') ++at_;
        while (isDotDigit(peek())) ++at_;
        if ((!isDotLetter(peek()) && peek() != '.') || text_.substr(at_).starts_with(noBreakSpace)) return;

        // Graphviz warns, and splits 2a into the two vertices 2 and a, which nobody means.
        while (isDotLetter(peek()) || isDotDigit(peek()) || peek() == '.') ++at_;
        token.length = at_ - token.offset;
        throw errorAt(token, "a name that starts like a number needs quotes: " +
                                 quote(text_.substr(token.offset, token.length)));
    }

    void readQuoted(DotToken& token)
    {
        token.kind = DotToken::Kind::String;
        for (++at_; peek() != '"'; ++at_) {
            if (at_ >= text_.size()) throw errorAt(token, "this quote is never closed");
            const bool escapes = peek() == '\\';
            if (escapes && peek(1) == '\r' && peek(2) == '\n') {
                at_ += 2;
            } else if (escapes && peek(1) == '\n') {
                ++at_;
            } else if (escapes && (peek(1) == '"' || peek(1) == '\\')) {
                token.text += text_[++at_] == '"' ? "\"" : "\\\\";
            } else if (peek() != '\r' || peek(1) != '\n') {
                token.text += peek();
            }
        }
        ++at_;
    }

    void readHtml(DotToken& token)
    {
        token.kind = DotToken::Kind::String;
        std::size_t depth = 0;
        do {
            if (at_ == text_.size()) throw errorAt(token, "this < is never closed");
            if (peek() == '<') ++depth;
            if (peek() == '>') --depth;
            ++at_;
        } while (depth > 0);
        token.text = text_.substr(token.offset + 1, at_ - token.offset - 2);
    }

    std::string_view text_;
    std::size_t at_ = 0;
};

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
