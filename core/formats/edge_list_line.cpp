#include "core/formats/edge_list_line.h"

#include "core/base/input_error.h"

#include <algorithm>
#include <array>

namespace grundyscope {
namespace {

struct EdgeArrow {
    std::string_view text;
    bool forward;
    bool backward;
};

/// The longer of two that start alike comes first.
constexpr std::array<EdgeArrow, 13> edgeArrows{{{"<-->", true, true},
                                                {"<--", false, true},
                                                {"<=>", true, true},
                                                {"==>", true, false},
                                                {"-->", true, false},
                                                {"->", true, false},
                                                {"=>", true, false},
                                                {"→", true, false},
                                                {"<->", true, true},
                                                {"↔", true, true},
                                                {" -- ", true, true},
                                                {"<-", false, true},
                                                {"←", false, true}}};

constexpr std::string_view edgeNoBreakSpace = "\u00A0";

/// The bytes that can start anything but a plain name. Most of a file is none of these.
constexpr std::array<bool, 256> edgeSpecialBytes = [] {
    std::array<bool, 256> special{};
    for (const char byte : std::string_view(" \t,;#/\"-=<\xC2\xE2")) special[static_cast<unsigned char>(byte)] = true;
    return special;
}();

std::string_view withoutOuterBlanks(std::string_view text)
{
    for (std::size_t before = std::string_view::npos; text.size() != before;) {
        before = text.size();
        if (text.starts_with(' ') || text.starts_with('\t')) text.remove_prefix(1);
        if (text.ends_with(' ') || text.ends_with('\t')) text.remove_suffix(1);
        if (text.starts_with(edgeNoBreakSpace)) text.remove_prefix(edgeNoBreakSpace.size());
        if (text.ends_with(edgeNoBreakSpace)) text.remove_suffix(edgeNoBreakSpace.size());
    }
    return text;
}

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

/// Catches DOT that lost its first line, whose groups and attributes would otherwise pass for names.
void requirePlainName(std::string_view name)
{
    if (std::ranges::none_of(name, [](char byte) { return byte == '{' || byte == '}' || byte == '['; })) return;
    const auto has = [&](char byte) { return name.find(byte) != std::string_view::npos; };
    if (has('{') != has('}') || (has('{') && has(' ')) || (has('[') && has('=')))
        throw InputError(quote(name) + " looks like DOT, which starts with \"digraph {\"; as a name it needs quotes");
}

} // namespace

void EdgeListLine::split(std::string_view line)
{
    // Excel's hint at its separator, and the fence round text that was pasted from Markdown.
    const bool isWrapping = (line.size() == 5 && line.starts_with("sep=")) || line.starts_with("```");
    findMarks(isWrapping ? std::string_view() : line);
    chooseSeparator(line.find_first_not_of(" \t"));
    std::erase_if(marks_, [&](const Mark& mark) { return mark.separator != separator_; });
    marks_.push_back({separator_, content_.size(), 0});

    fields_.clear();
    unquoted_.clear();
    unquoted_.reserve(content_.size()); // The fields point into it, so it must not move.
    Mark before{separator_, 0, 0, false, false};
    std::size_t column = 0;
    for (const Mark& mark : marks_) {
        const std::size_t start = before.offset + before.length;
        Field field = fieldOf(withoutOuterBlanks(content_.substr(start, mark.offset - start)));
        field.fromPrevious = before.forward && !fields_.empty();
        field.toPrevious = before.backward;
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
        if (mark.offset < indent) continue;
        separator_ = std::max(separator_, mark.separator);
        hasSpace = hasSpace || mark.separator == Separator::Space;
    }
    if (separator_ == Separator::Semicolon && hasSpace && !usesSemicolons_) separator_ = Separator::Space;
}

void EdgeListLine::findMarks(std::string_view line)
{
    marks_.clear();
    std::size_t nameStart = 0; // Only there can a quote or a comment open: C# and 5" are names.
    std::size_t at = 0;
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
        if (at == nameStart && byte == '"')
            at += quotedLength(rest);
        else if (arrow != edgeArrows.end())
            mark({Separator::Arrow, at, arrow->text.size(), arrow->forward, arrow->backward});
        else if (byte == ' ' || rest.starts_with(edgeNoBreakSpace))
            mark({Separator::Space, at, byte == ' ' ? 1 : edgeNoBreakSpace.size()});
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
    if (!text.starts_with('"')) {
        requirePlainName(text);
        return {text};
    }
    if (quotedLength(text) != text.size()) throw InputError("text follows a closing quote in " + quote(text));

    const std::size_t start = unquoted_.size();
    for (std::size_t at = 1; at + 1 < text.size(); at += text[at] == '"' ? 2 : 1) unquoted_ += text[at];
    return {std::string_view(unquoted_).substr(start), true};
}

} // namespace grundyscope
