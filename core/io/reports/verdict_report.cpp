#include "core/io/reports/verdict_report.h"

#include "core/analysis/findings/statements.h"
#include "core/base/text.h"
#include "core/io/reports/findings_report.h"
#include "core/io/text/text_layout.h"

#include <fmt/format.h>

#include <array>

namespace grundyscope {
namespace {

std::string outcomeInWords(RuleOutcome outcome)
{
    constexpr std::array words{"holds", "fails", "not tested", "error"};
    return words.at(static_cast<std::size_t>(outcome));
}

bool hasFailingN(const RuleVerdict& tested)
{
    return tested.outcome == RuleOutcome::Fails && !tested.verdict.hasNoN;
}

/// "7", or on a board "(3, 1)".
std::string firstFailureOf(const ConjectureVerdict& verdict)
{
    if (verdict.failingCell) return nameOf(*verdict.failingCell);
    return verdict.counterexample ? std::to_string(*verdict.counterexample) : verdict.farCounterexample;
}

/// "holds (observed)", "fails at n = 7".
std::string verdictCell(const RuleVerdict& tested)
{
    if (!tested.isTested()) return outcomeInWords(tested.outcome) + ": " + tested.reason;
    return outcomeInWords(tested.outcome) +
           (hasFailingN(tested) ? (tested.verdict.isOnBoard ? " at " : " at n = ") + firstFailureOf(tested.verdict)
                                : "") +
           (tested.verdict.certainty == Certainty::Proved ? "" : " (observed)");
}

FindingsTable::Row verdictRow(FindingsTable::Row row, const RuleVerdict& tested)
{
    const ConjectureVerdict& verdict = tested.verdict;
    const bool failsAtN = hasFailingN(tested);
    const std::string letter = verdict.at ? fmt::format("with {} = {}, ", verdict.at->first, verdict.at->second) : "";
    row.insert(row.end(),
               {outcomeInWords(tested.outcome), tested.isTested() ? std::string(nameOf(verdict.certainty)) : "",
                tested.isTested() && !verdict.hasNoN ? std::to_string(verdict.testedInAll) : "",
                failsAtN && verdict.counterexample
                    ? fmt::format("{}{}", verdict.countsAllFailures ? "" : "at least ", verdict.failureCount)
                    : "",
                failsAtN ? firstFailureOf(verdict) : "", verdict.holdsFrom ? std::to_string(*verdict.holdsFrom) : "",
                tested.isTested() ? letter + verdict.sides : tested.reason});
    return row;
}

} // namespace

JsonMembers membersOf(const ConjectureVerdict& verdict)
{
    const auto& at = verdict.at;
    const auto& cell = verdict.failingCell;
    return {{"holds", jsonOf(!verdict.fails())},
            {"counterexample", cell              ? jsonList(std::array{cell->x, cell->y}, jsonOf)
                               : verdict.fails() ? firstFailureOf(verdict)
                                                 : "null"},
            {"tested", jsonOf(verdict.tested)},
            {"failures", verdict.countsAllFailures ? jsonOf(verdict.failureCount) : "null"},
            {"holds_from", jsonOf(valueOrNull(verdict.holdsFrom))},
            {"at", at ? jsonInLine({{std::string(1, at->first), jsonOf(at->second)}}) : "null"},
            {"certainty", jsonOf(std::string(nameOf(verdict.certainty)))},
            {"proof", verdict.proof
                          ? jsonList(verdict.proof->lines(), [](const std::string& line) { return jsonOf(line); })
                          : "null"}};
}

void writeProof(std::ostream& out, const WrittenProof& proof)
{
    constexpr std::size_t width = 100;
    constexpr std::string_view tie = "\1"; // It stands for a blank at which no line may break.
    for (const std::string& line : proof.lines({.blank = tie})) {
        const std::size_t indent = line.find_first_not_of(' ');
        std::string paragraph = wrapped(line.substr(indent), width, line.substr(0, indent));
        std::ranges::replace(paragraph, tie[0], ' ');
        out << (indent == 0 ? "\n" : "") << paragraph;
    }
}

std::string verdictsJson(const SweptRules& rules, std::span<const RuleVerdict> verdicts)
{
    std::size_t index = 0;
    return jsonBlock("[]", verdicts, [&](const RuleVerdict& tested) {
        JsonMembers members{{"holds", "null"},
                            {tested.outcome == RuleOutcome::Error ? "error" : "untested", jsonOf(tested.reason)}};
        if (tested.isTested()) members = membersOf(tested.verdict);
        members.emplace(members.begin(), "parameters", jsonOf(parametersJson(rules.sweep.ruleAt(rules.rule, index++))));
        return jsonInLine(members);
    });
}

FindingsTable verdictsTable(const SweptRules& rules, std::span<const RuleVerdict> verdicts)
{
    FindingsTable table{.columns = {{"verdict", "Whether it holds for this rule"},
                                    {"certainty", "Whether that is proved, or only observed"},
                                    {"n tested", "How many n put it to the test", true},
                                    {"failures", "For how many of them it fails", true},
                                    {"first at", "The first n up to N at which it fails, or else any later one", true},
                                    {"holds from", "The n after the last failure, as far as tested", true},
                                    {"why", "Both sides where it first fails, or why it was not tested"}},
                        .rows = {},
                        .notes = {describeVerdicts(rules, verdicts)}};
    if (rules.rule.hasTwoHeaps()) table.columns[2].title = "tested";
    insertLetterColumns(table, rules.sweep);
    table.rows.reserve(verdicts.size());
    for (std::size_t index = 0; index < verdicts.size(); ++index)
        table.rows.push_back(verdictRow(rules.sweep.valuesAt(index), verdicts[index]));
    return table;
}

void insertVerdicts(FindingsTable& table, std::size_t place, const std::string& statement, const SweptRules& rules,
                    std::span<const RuleVerdict> verdicts)
{
    const auto offset = static_cast<std::ptrdiff_t>(place);
    table.columns.insert(table.columns.begin() + offset, {statement, statement + ": proved unless marked as observed"});
    for (std::size_t index = 0; FindingsTable::Row& row : table.rows)
        row.insert(row.begin() + offset, verdictCell(verdicts[index++]));
    table.notes.push_back(fmt::format("{}: {}", statement, describeVerdicts(rules, verdicts)));
}

} // namespace grundyscope
