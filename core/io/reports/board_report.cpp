#include "core/io/reports/board_report.h"

#include "core/base/input_error.h"
#include "core/io/json/json_text.h"
#include "core/io/reports/findings_report.h"

#include <fmt/format.h>

#include <iterator>

namespace grundyscope {

namespace {

std::string cellJson(BoardCell cell)
{
    return fmt::format("[{}, {}]", cell.x, cell.y);
}

std::string boardSummaryJson(const Board& board)
{
    Heap largest = 0, zeros = 0, sum = 0;
    for (const Heap value : board.values()) {
        largest = std::max(largest, value);
        zeros += value == 0 ? 1 : 0;
        sum += value;
    }
    return jsonInLine({{"terms", jsonOf(board.values().size())},
                       {"largest", jsonOf(largest)},
                       {"zeros", jsonOf(zeros)},
                       {"sum", jsonOf(sum)},
                       {"algorithm", jsonOf(board.rules().algorithm)}});
}

} // namespace

void writeBoardTerms(std::ostream& out, const Board& board, const TermRequest& request, const Progress& progress)
{
    const bool isZeros = request.series == TermSeries::Zeros, isJson = request.format == TermFormat::Json;
    const bool isOfSequence = request.format == TermFormat::BFile || request.format == TermFormat::Latex ||
                              request.from > 0 || request.count || request.columns || request.offset;
    if (isOfSequence || (!isZeros && request.series != TermSeries::G) ||
        (isZeros && request.format == TermFormat::Summary))
        throw InputError("two heaps give the series g or zeros as a list, csv or json, and a summary of g; for a "
                         "sequence, name a line of the board, as in --expr 'g(n, 2)'");
    if (request.format == TermFormat::Summary) {
        out << boardSummaryJson(board) << '\n';
        return;
    }
    if (request.format == TermFormat::Csv) out << (isZeros ? "x,y\n" : "x,y,g\n");
    if (isJson) out << R"({"series": ")" << nameOf(request.series) << R"(", "terms": [)";
    const char* opening = isJson ? "[" : "";
    for (int x = 0; x < board.columns(); ++x) {
        progress.report(x, board.columns());
        std::string text;
        for (int y = 0; y < board.rows(); ++y) {
            const Nimber value = board.valueOf({x, y});
            if (isZeros && value != 0) continue;
            fmt::format_to(std::back_inserter(text), "{}{},{}", opening, x, y);
            if (!isZeros) fmt::format_to(std::back_inserter(text), ",{}", value);
            text += isJson ? ']' : '\n';
            if (isJson) opening = ", [";
        }
        out << text;
    }
    if (isJson) out << "]}\n";
}

std::string boardFindingsJson(const RuleInput& rule, const BoardFindings& findings)
{
    const auto verdict = [](const std::optional<BoardCell>& failure) {
        return jsonInLine({{"holds", jsonOf(!failure)},
                           {"first_failure", failure ? cellJson(*failure) : "null"},
                           {"certainty", jsonOf(failure ? "proved" : "observed")}});
    };
    return jsonInLines(
        {{"N", jsonOf(findings.lastHeap)},
         {"parameters", jsonOf(parametersJson(rule))},
         {"symmetric", verdict(findings.asymmetricAt)},
         {"xor", verdict(findings.notNimAt)},
         {"losing_positions", jsonInLine({{"count", jsonOf(findings.losingCount)},
                                          {"first", jsonList(findings.firstLosing, cellJson)},
                                          {"slopes", jsonList(findings.slopes, jsonOf)},
                                          {"between", findings.sector ? jsonList(*findings.sector, jsonOf) : "null"},
                                          {"certainty", jsonOf("observed")}})}});
}

std::string cellAdviceJson(const CellAdvice& advice)
{
    std::vector<std::string> moves;
    moves.reserve(advice.winningOptions.size() + 1);
    for (const BoardCell option : advice.winningOptions) moves.push_back(jsonInLine({{"to", cellJson(option)}}));
    if (advice.passWins) moves.push_back(jsonInLine({{"pass", "true"}}));
    return jsonInLine({{"winner", jsonOf(advice.value != 0 ? "first" : "second")},
                       {"method", jsonOf("board")},
                       {"values", fmt::format("[{}]", advice.value)},
                       {"nim_sum", jsonOf(advice.value)},
                       {"winning_moves", jsonList(moves, std::identity())},
                       {"more_winning_moves", "false"}});
}

} // namespace grundyscope
