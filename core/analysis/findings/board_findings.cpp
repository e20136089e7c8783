#include "core/analysis/findings/board_findings.h"

#include "core/base/whole_number.h"
#include "core/base/word_list.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace grundyscope {

namespace {

constexpr Heap smallestBoardWithSlopes = 30;
constexpr double nearLine = 4; ///< In cells.

double slopeOf(BoardCell cell)
{
    return static_cast<double>(cell.y) / cell.x;
}

struct FittedLine {
    double x = 0; ///< Of a point on it.
    double y = 0;
    double angle = 0;

    double distanceOf(BoardCell cell) const
    {
        return std::abs((cell.y - y) * std::cos(angle) - (cell.x - x) * std::sin(angle));
    }
};

/// By least squares of the distances, so that a mirror image gets the reciprocal slope.
FittedLine lineThrough(std::span<const BoardCell> cells)
{
    FittedLine line;
    for (const BoardCell cell : cells) {
        line.x += cell.x / static_cast<double>(cells.size());
        line.y += cell.y / static_cast<double>(cells.size());
    }
    double across = 0, mixed = 0;
    for (const BoardCell cell : cells) {
        const double x = cell.x - line.x, y = cell.y - line.y;
        across += x * x - y * y;
        mixed += 2 * x * y;
    }
    line.angle = std::atan2(mixed, across) / 2;
    return line;
}

/// The positions far out part into bundles by their direction. A line is fitted to each, and must then pass close to
/// the nearer positions too, on which it was not fitted.
void fitLines(BoardFindings& findings, const std::vector<BoardCell>& losing)
{
    std::vector<BoardCell> far;
    std::ranges::copy_if(losing, std::back_inserter(far),
                         [&](BoardCell cell) { return 3 * std::max(cell.x, cell.y) >= findings.lastHeap; });
    std::ranges::sort(far, {}, slopeOf);

    constexpr double leastGap = 0.1; // In radians.
    constexpr std::ptrdiff_t fewestOnLine = 5;
    constexpr std::size_t mostLines = 6;
    const auto areApart = [](BoardCell one, BoardCell next) {
        return std::atan(slopeOf(next)) - std::atan(slopeOf(one)) > leastGap;
    };
    std::vector<FittedLine> lines;
    for (auto first = far.begin(); first != far.end();) {
        const auto gap = std::adjacent_find(first, far.end(), areApart), end = gap == far.end() ? gap : gap + 1;
        if (end - first < fewestOnLine || lines.size() == mostLines) return;
        lines.push_back(lineThrough({first, end}));
        first = end;
    }
    double farthest = 0;
    for (const BoardCell cell : losing) {
        double nearest = HUGE_VAL;
        for (const FittedLine& line : lines) nearest = std::min(nearest, line.distanceOf(cell));
        farthest = std::max(farthest, nearest);
    }
    const auto rises = [](const FittedLine& line) { return line.angle > 0.02 && line.angle < 1.55; };
    if (farthest > nearLine || !std::ranges::all_of(lines, rises)) return;
    findings.farthestFromLine = farthest;
    for (const FittedLine& line : lines) findings.slopes.push_back(std::tan(line.angle));
}

/// "1.618", and the name of a well-known number that the board cannot tell from it.
std::string slopeInWords(double slope, Heap lastHeap)
{
    using std::numbers::phi, std::numbers::sqrt2;
    constexpr auto known = std::to_array<std::pair<double, std::string_view>>({{phi, "φ"},
                                                                               {1 / phi, "1/φ"},
                                                                               {sqrt2, "√2"},
                                                                               {1 / sqrt2, "1/√2"},
                                                                               {sqrt2 + 1, "√2 + 1"},
                                                                               {sqrt2 - 1, "√2 − 1"}});
    const double doubt = std::min(0.003, 0.5 / static_cast<double>(lastHeap));
    const auto near =
        std::ranges::find_if(known, [&](const auto& each) { return std::abs(slope / each.first - 1) < doubt; });
    return fmt::format("{:.{}f}", slope, lastHeap < (near == known.end() ? 1000 : 100) ? 2 : 3) +
           (near == known.end() ? "" : fmt::format(" ≈ {}", near->second));
}

Statement observedOnBoard(const BoardFindings& findings, Statement::Topic topic, Sentence title, Sentence text)
{
    Statement statement = claim(topic, std::move(title), Certainty::Observed, findings.lastHeap);
    statement.text = std::move(text);
    return statement;
}

Statement losingPositionsOf(const BoardFindings& findings)
{
    std::vector<Sentence> first(findings.firstLosing.size());
    std::ranges::transform(findings.firstLosing, first.begin(), [](BoardCell cell) { return mathOf(nameOf(cell)); });
    std::string title = counted(findings.losingCount, "losing position"), text;
    const auto inWords = [&](std::span<const double> slopes) {
        std::vector<std::string> words(slopes.size());
        std::ranges::transform(slopes, words.begin(),
                               [&](double slope) { return slopeInWords(slope, findings.lastHeap); });
        return wordList(words, "and");
    };
    if (!findings.slopes.empty()) {
        title =
            fmt::format("Losing along the slope{} {}", findings.slopes.size() > 1 ? "s" : "", inWords(findings.slopes));
        const Heap cells = std::llround(std::ceil(findings.farthestFromLine - 1e-6));
        text = fmt::format("Each losing position with no empty heap is {} {}. ",
                           cells == 0 ? "on" : "within " + counted(cells, "cell") + " of",
                           findings.slopes.size() > 1 ? "one of these lines" : "that line");
    } else if (findings.sector) {
        title = "Losing between the slopes " + inWords(*findings.sector);
        text = "These are the least and the largest y/x of the losing positions with no empty heap. ";
    }
    const Sentence list = say("The player to move loses at {}{}", joined(first, ", "),
                              findings.losingCount > std::ssize(first) ? ", …" : ".");
    return observedOnBoard(findings, Statement::Topic::LosingHeaps, title, first.empty() ? text : text + list);
}

} // namespace

BoardFindings findStructure(const Board& board, const Progress& progress)
{
    constexpr std::size_t mostListed = 8;
    const int last = board.corner().x;
    BoardFindings findings{last};
    std::vector<BoardCell> losing; // More than a few lines can hold are not kept.
    const std::size_t mostKept = std::size_t{64} * board.columns();
    std::array sector{HUGE_VAL, 0.0};
    for (int x = 0; x <= last; ++x) {
        progress.report(x, last);
        for (int y = 0; y <= last; ++y) {
            const BoardCell cell{x, y};
            const Nimber value = board.valueOf(cell);
            if (!findings.asymmetricAt && value != board.valueOf({y, x})) findings.asymmetricAt = cell;
            if (!findings.notNimAt && value != (x ^ y)) findings.notNimAt = cell;
            if (x > 0 && value != (x ^ y)) findings.nimBelowSlope = std::min(findings.nimBelowSlope, slopeOf(cell));
            if (value != 0) continue;
            ++findings.losingCount;
            if (findings.firstLosing.size() < mostListed) findings.firstLosing.push_back(cell);
            if (x == 0 || y == 0) continue;
            sector = {std::min(sector[0], slopeOf(cell)), std::max(sector[1], slopeOf(cell))};
            if (losing.size() < mostKept) losing.push_back(cell);
        }
    }
    if (last < smallestBoardWithSlopes || losing.empty()) return findings;
    if (losing.size() < mostKept) fitLines(findings, losing);
    constexpr double steepest = 5;
    if (findings.slopes.empty() && std::ssize(losing) >= last && sector[0] >= 1 / steepest && sector[1] <= steepest)
        findings.sector = sector;
    return findings;
}

std::vector<Statement> statementsOf(const BoardFindings& findings)
{
    const auto judged = [&](const std::optional<BoardCell>& failure, Sentence title, const char* denial,
                            const char* meaning, const char* condition) {
        Statement statement = observedOnBoard(findings, Statement::Topic::ClosedForm, std::move(title), meaning);
        if (failure)
            statement = provedClaim(Statement::Topic::ClosedForm, denial,
                                    say("{} fails first at {}.", condition, mathOf(nameOf(*failure))), {});
        statement.conditions = {condition};
        return statement;
    };
    std::vector<Statement> statements{losingPositionsOf(findings),
                                      judged(findings.asymmetricAt, "Symmetric", "Not symmetric",
                                             "Swapping the two heaps changes no value.", "g(x, y) = g(y, x)"),
                                      judged(findings.notNimAt, "g(x, y) = x xor y", "Not x xor y",
                                             "The values are those of two heaps of plain Nim.", "g(x, y) = xor(x, y)")};
    // As in a chocolate bar, whose positions all lie under one line. A wedge of fewer rows may be chance.
    constexpr double fewestRows = 8;
    const double slope = findings.nimBelowSlope;
    if (findings.notNimAt && std::isfinite(slope) && slope * static_cast<double>(findings.lastHeap) >= fewestRows) {
        const std::string bound = fmt::format("{:.3f}", std::floor(slope * 1000) / 1000);
        statements.back() = observedOnBoard(findings, Statement::Topic::ClosedForm, "x xor y where y/x < " + bound,
                                            say("Under that line the values are those of plain Nim. Elsewhere "
                                                "not all are: the first to differ is at {}.",
                                                mathOf(nameOf(*findings.notNimAt))));
        statements.back().conditions = {fmt::format("g(x, y) = xor(x, y) for y < {}x", bound)};
    }
    return statements;
}

} // namespace grundyscope
