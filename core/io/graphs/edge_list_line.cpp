#include "core/io/graphs/edge_list_line.h"

#include "core/base/input_error.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

namespace grundyscope {
namespace {

struct EdgeArrow {
    std::string_view text;
    bool leadsBack;
};

constexpr std::array<EdgeArrow, 4> edgeArrows{{{"->", false}, {"→", false}, {"<->", true}, {" -- ", true}}};

/// The bytes that can start anything but a plain name. Most of a file is none of these.
constexpr std::array<bool, 256> edgeSpecialBytes = [] {
    std::array<bool, 256> special{};
    for (const char byte : std::string_view(" \t,;#/\"-<([{\xC2\xE2")) special[static_cast<unsigned char>(byte)] = true;
    return special;
}();

/// The length of the quoted name that `text` starts with. Two quotes in a row stand for one.
std::size_t quotedLength(std::string_view text)
{
    std::size_t end = 0;
    while (end < text.size() && text[end] == '"') {
        end = text.find('"', end + 1);
        if (end == std::string_view::npos) throw InputError("a quote is never closed in " + quote(text));
        ++end;
    }
    return end;
}

/// Whether the text before an arrow ends in more of its shaft, as in "-->", "-.->", "<-->" and "-label->".
bool lengthensArrow(std::string_view before)
{
    const std::size_t blank = before.rfind(' ');
    const bool hasLabel = blank != std::string_view::npos && before.substr(blank + 1).starts_with('-') &&
                          !trimmedCopiedText(before.substr(0, blank)).empty() && before[blank - 1] != ',';
    return !before.ends_with('"') && !before.ends_with(')') &&
           (hasLabel || before.ends_with('-') || before.ends_with("-."));
}

/// The attributes that networkx writes after an arc: {} or {'weight': 3}.
bool isAttributeDictionary(std::string_view text)
{
    return text == "{}" || ((text.starts_with("{'") || text.starts_with("{\"")) && text.ends_with('}'));
}

bool isBracketedList(std::string_view text)
{
    return (text.starts_with('(') || text.starts_with('[')) && bracketedLength(text) == text.size() &&
           text.find_first_of(",; \t") != std::string_view::npos;
}

/// The first and last character of each of Unicode's blocks of arrows. UTF-8 sorts as its characters do.
constexpr std::array<std::pair<std::string_view, std::string_view>, 5> arrowBlocks{
    {{"\u2190", "\u21FF"}, {"\u2794", "\u27BF"}, {"\u27F0", "\u27FF"}, {"\u2900", "\u297F"}, {"\u2B00", "\u2B11"}}};

bool holdsArrow(std::string_view name)
{
    for (std::size_t at = name.find('\xE2'); at != std::string_view::npos; at = name.find('\xE2', at + 1)) {
        const std::string_view character = name.substr(at, 3);
        for (const auto& [first, last] : arrowBlocks)
            if (character >= first && character <= last) return true;
    }
    return name.find_first_of("<>") != std::string_view::npos || name.find("--") != std::string_view::npos;
}

} // namespace

std::size_t bracketedLength(std::string_view text)
{
    const std::size_t kind = text.empty() ? std::string_view::npos : std::string_view("([{").find(text.front());
    if (kind == std::string_view::npos) return 0;
    const char closing = std::string_view(")]}")[kind];
    std::size_t depth = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == text.front()) ++depth;
        if (text[at] == closing && --depth == 0) return at + 1;
    }
    return 0;
}

bool EdgeListLine::Field::isTuple() const
{
    return !quoted && name.starts_with('(') && (name == "()" || isBracketedList(name));
}

void EdgeListLine::Field::requirePlainName() const
{
    if (quoted) return;
    const auto refuse = [&](std::string_view cause) {
        throw InputError(fmt::format("{} {}; as a name it needs double quotes", quote(name), cause));
    };
    const auto holds = [&](std::string_view marks) { return name.find_first_of(marks) != std::string_view::npos; };
    if (holdsArrow(name)) refuse("holds an arrow or an angle bracket: the arrows are ->, <-> and -- between blanks");
    if (holds("|")) refuse("holds a |, which divides no names and labels no arc");
    if (name == "-") refuse("may stand for no vertex: leave it out");
    if (name.starts_with("```")) refuse("is a fence of Markdown: delete that line");
    if (!isTuple() && holds("()[]{}"))
        refuse("holds a bracket: write a line for each arc, or a: b c for several, and start DOT with \"digraph {\"");
}

const EdgeListLine::Field* EdgeListLine::fieldSpelling(std::string_view word) const
{
    const auto found = std::ranges::find_if(
        fields_, [&](const Field& field) { return field.name.size() == word.size() && lowerCase(field.name) == word; });
    return found == fields_.end() ? nullptr : &*found;
}

void EdgeListLine::split(std::string_view line)
{
    const bool isExcelsHint = line.size() == 5 && line.starts_with("sep=");
    findMarks(isExcelsHint ? std::string_view() : line);
    fields_.clear();
    unquoted_.clear();
    unquoted_.reserve(content_.size()); // The fields point into it, so it must not move.

    const std::string_view whole = content_;
    const std::size_t colon = habits_.usesColons ? colonOfSuccessors() : std::string_view::npos;
    listsSuccessors_ = colon != std::string_view::npos;
    std::string_view names = listsSuccessors_ ? trimmedCopiedText(whole.substr(colon + 1)) : whole;
    isBracketed_ = listsSuccessors_ ? names.starts_with('[') && bracketedLength(names) == names.size()
                                    : habits_.bracketsArcs && isBracketedList(trimmedCopiedText(names));
    if (listsSuccessors_) fields_.push_back(fieldOf(trimmedCopiedText(whole.substr(0, colon))));
    if (isBracketed_) {
        names = trimmedCopiedText(names);
        names = names.substr(1, names.size() - 2);
    }
    if (isBracketed_ || listsSuccessors_) findMarks(names);
    appendFields(names);
    content_ = whole;
}

/// Where the one colon stands that ends a word, in a line with no arrow and no other separator before it than a space.
std::size_t EdgeListLine::colonOfSuccessors() const
{
    constexpr std::size_t none = std::string_view::npos;
    const std::size_t start = content_.find_first_not_of(" \t");
    std::size_t colon = none;
    std::size_t colons = 0;
    const auto noteWordEnd = [&](std::size_t end) {
        if (end == 0 || content_[end - 1] != ':') return;
        colon = end - 1;
        ++colons;
    };
    for (const Mark& mark : marks_) {
        if (mark.offset < start) continue;
        if (mark.separator == Separator::Space || mark.separator == Separator::Tab) noteWordEnd(mark.offset);
        if (mark.separator == Separator::Arrow || (colons == 0 && mark.separator != Separator::Space)) return none;
    }
    noteWordEnd(content_.size());
    const bool hasName = colons == 1 && !trimmedCopiedText(content_.substr(0, colon)).empty();
    return hasName ? colon : none;
}

/// Requires the marks of `text`.
void EdgeListLine::appendFields(std::string_view text)
{
    chooseSeparator(text.find_first_not_of(" \t"));
    std::erase_if(marks_, [&](const Mark& mark) { return mark.separator != separator_; });
    marks_.push_back({separator_, content_.size(), 0});

    Mark before{separator_, 0, 0};
    std::size_t column = 0;
    for (const Mark& mark : marks_) {
        const std::size_t start = before.offset + before.length;
        const std::string_view padded = content_.substr(start, mark.offset - start);
        if (separator_ == Separator::Arrow && &mark != &marks_.back() && lengthensArrow(padded))
            throw InputError(quote(content_) +
                             " has an arrow of another kind: the arrows are ->, <-> and -- between blanks");
        const std::string_view piece = trimmedCopiedText(padded);
        const bool followsArc = fields_.size() == 2 && &mark == &marks_.back() && separator_ != Separator::Arrow;
        if (followsArc && !listsSuccessors_ && isAttributeDictionary(piece)) break;

        Field field = fieldOf(piece);
        field.leadsBack = before.leadsBack;
        field.column = column;
        if (separator_ != Separator::Space || !field.name.empty()) ++column;
        before = mark;

        if (!field.name.empty())
            fields_.push_back(field);
        else if (separator_ == Separator::Arrow)
            throw InputError("an arrow lacks a name at one end in " + quote(content_));
    }
}

void EdgeListLine::chooseSeparator(std::size_t indent)
{
    separator_ = Separator::Space;
    bool hasSpace = false;
    for (const Mark& mark : marks_) {
        if (mark.separator == habits_.ofHeading && mark.separator != Separator::Space) {
            separator_ = mark.separator;
            return;
        }
        if (mark.offset < indent) continue;
        separator_ = std::max(separator_, mark.separator);
        hasSpace = hasSpace || mark.separator == Separator::Space;
    }
    if (separator_ == Separator::Semicolon && hasSpace && !habits_.usesSemicolons) separator_ = Separator::Space;
}

void EdgeListLine::findMarks(std::string_view line)
{
    marks_.clear();
    std::size_t nameStart = 0; // Only there can a quote or a comment open: C# and 5" are names.
    std::size_t at = 0;
    bool bracketsClose = true; // Looking again after one that does not would take quadratic time.
    const auto mark = [&](Mark found) {
        marks_.push_back(found);
        nameStart = at = found.offset + found.length;
    };
    while (at < line.size()) {
        const char byte = line[at];
        if (!edgeSpecialBytes[static_cast<unsigned char>(byte)]) {
            ++at;
            continue;
        }

        const std::string_view rest = line.substr(at);
        const auto arrow = std::ranges::find_if(
            edgeArrows, [&](const EdgeArrow& known) { return known.text[0] == byte && rest.starts_with(known.text); });
        if (at == nameStart && (byte == '#' || rest.starts_with("//"))) break;
        if (at == nameStart && bracketsClose &&
            (byte == '(' || byte == '[' || rest.starts_with("{'") || rest.starts_with("{\""))) {
            const std::size_t length = bracketedLength(rest);
            bracketsClose = length > 0;
            at += std::max<std::size_t>(length, 1);
        } else if (at == nameStart && byte == '"')
            at += quotedLength(rest);
        else if (arrow != edgeArrows.end())
            mark({Separator::Arrow, at, arrow->text.size(), arrow->leadsBack});
        else if (byte == ' ' || rest.starts_with(noBreakSpace))
            mark({Separator::Space, at, byte == ' ' ? 1 : noBreakSpace.size()});
        else if (byte == '\t' || byte == ',' || byte == ';')
            mark({byte == '\t' ? Separator::Tab : byte == ',' ? Separator::Comma : Separator::Semicolon, at, 1});
        else
            ++at;
    }

    // Separators that close a line, as in "a -> b;" or a spreadsheet's "a,b,,", divide nothing.
    for (; !marks_.empty() && marks_.back().separator != Separator::Arrow; marks_.pop_back()) {
        if (marks_.back().offset + marks_.back().length != at) break;
        at = marks_.back().offset;
    }
    content_ = line.substr(0, at);

    // A tab beside a comma only pads it.
    for (std::size_t index = 1; index < marks_.size(); ++index) {
        const Mark& before = marks_[index - 1];
        const bool follows = before.offset + before.length == marks_[index].offset;
        const bool isListMark = before.separator == Separator::Comma || before.separator == Separator::Semicolon;
        if (follows && isListMark && marks_[index].separator == Separator::Tab)
            marks_[index].separator = Separator::Space;
    }
}

EdgeListLine::Field EdgeListLine::fieldOf(std::string_view text)
{
    const bool isPythonString = isBracketed_ && text.size() > 2 && text.starts_with('\'') && text.ends_with('\'');
    if (isPythonString) return {text.substr(1, text.size() - 2), true};
    if (!text.starts_with('"')) return {text};
    if (quotedLength(text) != text.size()) throw InputError("text follows a closing quote in " + quote(text));

    const std::size_t start = unquoted_.size();
    for (std::size_t at = 1; at + 1 < text.size(); at += text[at] == '"' ? 2 : 1) unquoted_ += text[at];
    return {std::string_view(unquoted_).substr(start), true};
}

} // namespace grundyscope
