#include "core/io/graphs/edge_list_layout.h"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

namespace grundyscope {
namespace {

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
        hasTupleVertex = hasTupleVertex || (line.fields().size() > 1 &&
                                            std::ranges::any_of(line.fields(), &EdgeListLine::Field::isTuple));
    });
    file.habits.bracketsArcs = !hasTupleVertex;
    return file;
}

/// The likelier two words are as names of vertices, the more it takes to make them a heading.
enum class HeadingPlace { NearTop, AboveAllRows, AboveNumbers };

struct HeadingWords {
    std::string_view from;
    std::string_view to;
    HeadingPlace place;
};

constexpr std::array<HeadingWords, 6> headingWords{{{"source", "target", HeadingPlace::NearTop},
                                                    {"from", "to", HeadingPlace::NearTop},
                                                    {"src", "dst", HeadingPlace::AboveAllRows},
                                                    {"parent", "child", HeadingPlace::AboveAllRows},
                                                    {"u", "v", HeadingPlace::AboveNumbers},
                                                    {"start", "end", HeadingPlace::AboveNumbers}}};

/// A row near the top with words such as "source" and "target". If either word is a vertex too, the row is an arc.
std::optional<EdgeHeading> findEdgeHeading(const EdgeText& text, const Progress& progress)
{
    std::optional<EdgeHeading> found;
    std::array<std::string, 2> names;
    bool needsNumbers = false;
    bool isFirst = true;
    bool followsTitles = true;
    forEachEdgeLine(text.top(), progress, [&](const EdgeListLine& line, std::size_t number) {
        const bool isSpaced = line.separator() == EdgeListLine::Separator::Space;
        const bool isAboveAllRows = std::exchange(isFirst, false) || (followsTitles && !isSpaced);
        followsTitles = followsTitles && isSpaced;
        for (const HeadingWords& words : headingWords) {
            if (found || line.isMarked()) return;
            const EdgeListLine::Field* from = line.fieldSpelling(words.from);
            const EdgeListLine::Field* to = line.fieldSpelling(words.to);
            needsNumbers = words.place == HeadingPlace::AboveNumbers;
            if (!from || !to || (needsNumbers && to < from)) continue;
            if (words.place != HeadingPlace::NearTop && !isAboveAllRows) continue;
            found = {number,     std::string(line.content()), line.separator(), from->column,
                     to->column, line.fields().back().column};
            names = {std::string(from->name), std::string(to->name)};
        }
    });
    if (!found) return std::nullopt;

    const EdgeHeading& heading = *found;
    bool hasRows = false;
    bool recurs = false;
    bool hasOnlyNumbers = true;
    forEachEdgeLine(text, progress, [&](const EdgeListLine& line, std::size_t number) {
        if (line.content() == heading.text) return;
        hasRows = number > heading.line;
        for (const EdgeListLine::Field& field : line.fields()) {
            recurs = recurs || field.name == names[0] || field.name == names[1];
            const bool isEnd = field.column == heading.fromColumn || field.column == heading.toColumn;
            if (hasRows && isEnd && !field.number()) hasOnlyNumbers = false;
        }
    });
    if (needsNumbers && !(hasRows && hasOnlyNumbers)) return std::nullopt;
    return recurs && heading.lastColumn == 1 ? std::nullopt : found;
}

/// In CSV with no heading, the last of the lines above the first row, if they are a title: they have blanks where the
/// rows have their separator, words that are no vertices, and cannot be one more arc. Else 0.
std::size_t lastTitleLine(const EdgeText& text, const Progress& progress)
{
    using Separator = EdgeListLine::Separator;
    std::size_t last = 0;
    std::size_t rows = 0;
    bool isCsv = true;
    bool mayBeArc = false;
    std::set<std::string, std::less<>> words;
    std::set<std::string, std::less<>> wholeLines;
    forEachEdgeLine(text.top(), progress, [&](const EdgeListLine& line, std::size_t number) {
        const bool isSpaced = line.separator() == Separator::Space;
        if (line.isMarked()) isCsv = false;
        if (!isSpaced) ++rows;
        if (!isSpaced || line.fields().size() == 1) return;
        if (rows > 0) isCsv = false;
        if (std::ranges::all_of(line.fields(), [](const auto& field) { return field.number().has_value(); }))
            isCsv = false;
        mayBeArc = mayBeArc || line.fields().size() == 2;
        last = number;
        wholeLines.emplace(line.content());
        for (const EdgeListLine::Field& field : line.fields()) words.emplace(field.name);
    });
    if (!isCsv || last == 0 || rows < 2) return 0;

    bool isVertex = false;
    bool hasOnlyNumbers = true;
    forEachEdgeLine(text, progress, [&](const EdgeListLine& line, std::size_t number) {
        if (number <= last) return;
        for (const EdgeListLine::Field& field : line.fields()) {
            hasOnlyNumbers = hasOnlyNumbers && field.number();
            isVertex = isVertex || wholeLines.contains(field.name);
            if (const auto word = words.find(field.name); word != words.end()) words.erase(word);
        }
    });
    return isVertex || words.empty() || (mayBeArc && !hasOnlyNumbers) ? 0 : last;
}

} // namespace

EdgeListLayout layoutOfEdgeList(std::string_view text, const Progress& progress)
{
    EdgeListLayout layout{edgeTextOf(text, progress)};
    layout.heading = findEdgeHeading(layout.text, progress);
    if (layout.heading)
        layout.text.habits.ofHeading = layout.heading->separator;
    else
        layout.lastTitleLine = lastTitleLine(layout.text, progress);
    return layout;
}

} // namespace grundyscope
