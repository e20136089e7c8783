#include "core/games/play/heap_text.h"

#include "core/base/input_error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/whole_number.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <limits>

namespace grundyscope {
namespace {

/// The pieces of `text` between the `separators` that stand outside all brackets. None is empty.
std::vector<std::string_view> piecesOf(std::string_view text, std::string_view separators)
{
    std::vector<std::string_view> pieces;
    std::size_t start = 0;
    int depth = 0;
    for (std::size_t at = 0; at <= text.size(); ++at) {
        if (at < text.size()) {
            depth += text[at] == '(' ? 1 : text[at] == ')' ? -1 : 0;
            if (depth > 0 || separators.find(text[at]) == std::string_view::npos) continue;
        }
        if (at > start) pieces.push_back(text.substr(start, at - start));
        start = at + 1;
    }
    return pieces;
}

/// Without the brackets that a position is often written in.
std::string_view unbracketed(std::string_view text)
{
    text = trimmed(text);
    for (const std::string_view pair : {"()", "[]", "{}"})
        if (text.starts_with(pair[0]) && text.ends_with(pair[1])) return text.substr(1, text.size() - 2);
    return text;
}

/// The rest of a number whose digits were grouped, such as the 000 of `1 000`. No heap is written so.
bool isStrayGroup(std::string_view piece)
{
    return piece.size() == 3 && piece.front() == '0' && isAllDigits(piece);
}

/// Whether the commas in a word are those of one number, as in 1,000,000. Throws where they need not be, as in 100,200.
bool isOneNumber(std::string_view word)
{
    const std::string_view size = word.substr(0, word.find_first_of(":@"));
    const std::vector<std::string_view> groups = piecesOf(size, ",");
    if (groups.size() < 2 || groups[0].size() > 3 || groups[0].starts_with('0') ||
        !std::ranges::all_of(groups, isAllDigits) ||
        std::any_of(groups.begin() + 1, groups.end(), [](std::string_view group) { return group.size() != 3; }))
        return false;
    if (std::ranges::any_of(groups, isStrayGroup)) return true;
    const std::string one = fmt::format("{}", fmt::join(groups, ""));
    const std::string several = fmt::format("{}", fmt::join(groups, ", "));
    throw InputError(fmt::format("the commas in {} may mark thousands or divide heaps: write {} or {}", quote(size),
                                 quote(one), quote(several)),
                     {.spellings = {one, several}});
}

std::vector<std::string_view> heapWordsOf(std::string_view text)
{
    const std::string_view inner = unbracketed(text);
    std::vector<std::string_view> words = piecesOf(inner, " \t\r\n;");
    // Brackets show a list, so where nothing else divides it, the commas do: [120,250,130].
    const bool isBracketed = text.find_first_not_of(blankCharacters) == text.find_first_of("([{");
    if (!isBracketed || words.size() != 1) return words;
    std::vector<std::string_view> items = piecesOf(words[0], ",");
    return std::ranges::any_of(items, isStrayGroup) ? words : items;
}

void appendHeapsOf(std::string_view word, std::size_t heapsBefore, std::vector<HeapSetup>& heaps)
{
    word = trimmedEnd(word, ",");
    for (const std::string_view piece : isOneNumber(word) ? std::vector{word} : piecesOf(word, ",")) {
        if (isStrayGroup(piece))
            throw InputError(fmt::format("{} may be a heap or part of the one before: put spaces between heaps, "
                                         "and none within a number",
                                         quote(piece)));
        if (piece.ends_with(".000") && piece.size() <= 7 && piece.find(':') == std::string_view::npos)
            throw InputError(
                fmt::format("the point in {} may mark thousands or decimals: write plain digits", quote(piece)));
        if (piece.starts_with('+') && !heaps.empty() && heaps.back().rule)
            throw InputError(fmt::format("{} may be a heap or part of the formula before: leave out the +, or put "
                                         "brackets round the formula",
                                         quote(piece)));
        heaps.push_back(parseHeap(piece, heapsBefore + heaps.size() + 1));
    }
}

/// With spaces for no-break spaces and the quotes of a spreadsheet, and without # comments.
std::string bareText(std::string_view text)
{
    std::string bare;
    bool isComment = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        isComment = text[at] == '#' || (isComment && text[at] != '\n' && text[at] != '\r');
        const bool isNoBreak = text.substr(at).starts_with("\u00A0");
        if (!isComment) bare += isNoBreak || text[at] == '"' ? ' ' : text[at];
        if (isNoBreak) ++at;
    }
    return bare;
}

std::size_t lineNumberOf(std::string_view word, std::string_view text)
{
    const std::string_view before(text.begin(), word.begin());
    return std::max(std::ranges::count(before, '\n'), std::ranges::count(before, '\r')) + 1;
}

/// Contests give the number of heaps first. Requires the heaps of the whole text.
void refuseCountLine(std::string_view text, std::span<const HeapSetup> heaps)
{
    std::vector<std::string_view> lines = piecesOf(text, "\r\n");
    std::erase_if(lines, [](std::string_view line) { return trimmed(line, " \t,;").empty(); });
    if (heaps.size() < 2 || lines.size() < 2 || !isAllDigits(unbracketed(lines[0]))) return;
    std::vector<HeapSetup> second;
    for (const std::string_view word : heapWordsOf(lines[1])) appendHeapsOf(word, 0, second);
    const Heap count = heaps.front().size;
    const bool countsAll = count == std::ssize(heaps) - 1;
    const bool isColumn = second.size() == 1 && heaps.size() > 2; // One heap a line.
    if (!isColumn && (count == std::ssize(second) || countsAll))
        throw InputError(
            fmt::format("{} may be a heap, or the count of the heaps below: delete this line, or move it to "
                        "the start of the next",
                        count),
            {.line = lineNumberOf(lines[0], text)});
}

std::string formulaInList(const std::string& formula)
{
    const std::string bare(trimmedEnd(formula, "; \t"));
    const std::vector<std::string_view> pieces = piecesOf(bare, " \t\r\n,");
    const bool joinsDots = bare.starts_with('.') || bare.ends_with('.');
    return pieces.size() == 1 && pieces.front() == bare && !joinsDots ? bare : "(" + bare + ")";
}

/// With commas only where they read back as one number.
std::string sizeText(Heap size)
{
    const std::string grouped = withCommas(size);
    return size >= 1'000'000 && grouped.find(",0") != std::string::npos ? grouped : std::to_string(size);
}

} // namespace

HeapSetup parseHeap(std::string_view text, std::size_t number)
{
    const std::string name = fmt::format("heap {}", number);
    const std::size_t colon = text.find(':');
    const std::string_view sizes = text.substr(0, colon);
    const std::size_t at = sizes.find('@');
    if (at == 0 || (at != std::string_view::npos && at + 1 == sizes.size()) ||
        text.find('@', colon) != std::string_view::npos)
        throw InputError(
            fmt::format("{} needs its size and then its last take round the @, as in 10@3, not {}", name, quote(text)));

    HeapSetup heap{parseWholeNumber(sizes.substr(0, at), name, 0, std::numeric_limits<Heap>::max())};
    if (at != std::string_view::npos)
        heap.state = parseWholeNumber(sizes.substr(at + 1), "the last take of " + name, 1, limits::lastHeap);
    if (colon == std::string_view::npos) return heap;

    const std::string_view takes = text.substr(colon + 1);
    const std::size_t dots = takes.find("..");
    if (dots == std::string_view::npos || dots == 0 || dots + 2 == takes.size() || takes[dots + 2] == '.')
        throw InputError(
            fmt::format("{} needs its min and max after the colon, as in 21:1..3, not {}", name, quote(text)));
    heap.rule = OwnRule{std::string(takes.substr(0, dots)), std::string(takes.substr(dots + 2))};
    return heap;
}

std::vector<HeapSetup> parseHeaps(std::string_view text)
{
    const std::string bare = bareText(text);
    std::vector<HeapSetup> heaps;
    for (const std::string_view word : heapWordsOf(bare)) appendHeapsOf(word, 0, heaps);
    return heaps;
}

std::vector<HeapSetup> parseHeapArguments(std::span<const std::string> arguments)
{
    std::string text;
    for (std::size_t number = 1; const std::string& argument : arguments) {
        const std::vector<std::string_view> words = piecesOf(argument, blankCharacters);
        const bool isSpacedRule = words.size() > 1 && std::ranges::count(words[0], ':') > 0 &&
                                  piecesOf(argument, ",").size() == 1 && argument.find("..") == argument.rfind("..");
        text += (isSpacedRule ? heapsText(std::vector{parseHeap(argument, number)}) : argument) + '\n';
        ++number;
    }
    return parseHeaps(text);
}

std::vector<HeapSetup> parseHeapFile(std::string_view text, std::size_t heapsBefore)
{
    const std::string bare = bareText(text);
    std::vector<HeapSetup> heaps;
    for (const std::string_view word : heapWordsOf(bare)) {
        try {
            appendHeapsOf(word, heapsBefore, heaps);
        } catch (const InputError& error) {
            throw InputError(error.reason(), {.line = lineNumberOf(word, bare)});
        }
    }
    refuseCountLine(bare, heaps);
    return heaps;
}

std::string heapsText(std::span<const HeapSetup> heaps)
{
    std::string text;
    for (const HeapSetup& heap : heaps) {
        text += (text.empty() ? "" : " ") + sizeText(heap.size);
        if (heap.state > 0) text += "@" + std::to_string(heap.state);
        if (heap.rule) text += ":" + formulaInList(heap.rule->min) + ".." + formulaInList(heap.rule->max);
    }
    return text;
}

} // namespace grundyscope
