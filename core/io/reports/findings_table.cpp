#include "core/io/reports/findings_table.h"

#include "core/analysis/findings/statements.h"
#include "core/analysis/sweep/column_fit.h"
#include "core/base/whole_number.h"
#include "core/formula/plain_number.h"
#include "core/io/text/csv_rows.h"
#include "core/io/text/text_layout.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace grundyscope {
namespace {

std::string markedIfGuess(std::string_view finding, Certainty certainty)
{
    return fmt::format("{}{}", finding, certainty == Certainty::Observed ? " (observed)" : "");
}

std::string comparisonCell(const Comparison& comparison)
{
    if (comparison.hasTooFewTerms()) return "too few terms";
    if (comparison.firstDifference) return fmt::format("differs at {}", *comparison.firstDifference);
    return fmt::format("agrees (shift {}, add {})", comparison.shift, comparison.add);
}

std::string matchCell(const OeisMatch& match)
{
    const KnownSequence& known = match.sequence;
    return fmt::format("{}{}{}", known.id,
                       known.series == TermSeries::G ? "" : fmt::format(" ({})", nameOf(known.series)),
                       match.leavesAt ? fmt::format(" below {}", *match.leavesAt) : "");
}

FindingsTable::Row titlesOf(const FindingsTable& table)
{
    FindingsTable::Row titles;
    titles.reserve(table.columns.size());
    for (const FindingsTable::Column& column : table.columns) titles.push_back(column.title);
    return titles;
}

std::optional<ColumnFit> fitOfColumn(const FindingsTable& table, std::size_t column)
{
    std::vector<ColumnPoint> points;
    points.reserve(table.rows.size());
    for (const FindingsTable::Row& row : table.rows) {
        const std::optional<mpq_class> letter = plainNumber(row.front());
        if (!letter) return std::nullopt;
        points.push_back({*letter, plainNumber(row[column])});
    }
    return fitColumn(std::move(points));
}

} // namespace

void insertLetterColumns(FindingsTable& table, const Sweep& sweep)
{
    for (auto place = table.columns.begin(); const SweepAxis& axis : sweep.axes)
        place = table.columns.insert(place, {std::string(1, axis.letter), "The value of the parameter", true}) + 1;
    table.letters = sweep.axes.size();
}

FindingsTable emptyFindingsTable(const Sweep& sweep, bool hasComparisons)
{
    FindingsTable table{
        .columns = {{"rule", "Regular or increasing Maximum Nim, Minimum Nim, or general; proved unless marked"},
                    {"self-similar",
                     "Whether deleting the first occurrence of each value leaves g; proved unless marked"},
                    {"fails at", "The first heap at which self-similarity fails", true},
                    {"period", "The least length with g(n + period) = g(n) + saltus", true, true},
                    {"start", "The first heap from which the period holds", true, true},
                    {"saltus", "What g gains with each period", true, true},
                    {"certainty", "Whether the period is proved, or only observed"},
                    {"losing heaps", "How many heaps up to N have the value 0", true},
                    {"OEIS", "The sequences of the OEIS that g, n − g, the losing heaps or the generations match"},
                    {"recurrences", "Proved unless marked as observed"}},
        .rows = {}};
    if (hasComparisons) table.columns.insert(table.columns.begin(), {"against", "The sequence compared with"});
    insertLetterColumns(table, sweep);
    return table;
}

FindingsTable::Row findingsRow(std::vector<std::string> values, const Analysis& analysis)
{
    const Findings& findings = analysis.findings;
    const std::optional<Period>& period = findings.period;
    const std::optional<Heap> failure = findings.furtherPeel.firstFailure;

    std::string ids;
    for (const OeisMatch& match : findings.matches) ids += (ids.empty() ? "" : "; ") + matchCell(match);
    std::string recurrences;
    if (!findings.recurrences.empty() && (!period || period->saltus != 0))
        recurrences = markedIfGuess(fmt::format("{}", fmt::join(findings.recurrences.lines(), "; ")),
                                    findings.recurrences.certainty);
    const bool isJudged = findings.fractal != FractalVerdict::TooFewTerms;

    FindingsTable::Row row{
        markedIfGuess(findings.theorems.ruleClass, findings.theorems.ruleClassCertainty),
        markedIfGuess(nameOf(findings.fractal), isJudged ? findings.fractalCertainty : Certainty::Proved),
        failure ? std::to_string(*failure) : "",
        period ? std::to_string(period->length) : "",
        period ? std::to_string(period->start) : "",
        period ? std::to_string(period->saltus) : "",
        period ? std::string(nameOf(period->certainty)) : "",
        std::to_string(findings.losingHeaps.count),
        ids,
        recurrences};
    if (analysis.comparison) values.push_back(comparisonCell(*analysis.comparison));
    row.insert(row.begin(), values.begin(), values.end());
    return row;
}

FindingsTable::Row briefFindingsRow(std::vector<std::string> values, const Analysis& analysis)
{
    const std::size_t selfSimilar = values.size() + (analysis.comparison ? 2 : 1), failsAt = selfSimilar + 1;
    FindingsTable::Row row = findingsRow(std::move(values), analysis);
    if (analysis.findings.theorems.ruleClass.empty() && analysis.findings.fractal != FractalVerdict::Fractal)
        row[selfSimilar] = row[failsAt] = "";
    return row;
}

FindingsTable::Row problemRow(const FindingsTable& table, std::vector<std::string> values, const std::string& problem)
{
    values.push_back("error: " + problem);
    values.resize(table.columns.size());
    return values;
}

std::vector<std::string> notesUnder(const FindingsTable& table)
{
    std::vector<std::string> notes = table.notes;
    for (std::size_t at = 0; at < table.columns.size() && table.letters == 1; ++at) {
        const std::optional<ColumnFit> fit = table.columns[at].isFitted ? fitOfColumn(table, at) : std::nullopt;
        const char letter = table.columns.front().title.front();
        if (!fit || fit->formula(letter) == "0") continue; // A column of zeros needs no comment.
        notes.push_back(
            fmt::format("Observed: {} = {} in the rows from {} = {} to {} (fitted on {}, confirmed on {} more).",
                        table.columns[at].title, fit->formula(letter), letter, exactText(fit->first),
                        exactText(fit->last), counted(std::ssize(fit->coefficients), "row"), fit->confirmations));
    }
    return notes;
}

void writeFindingsColumns(std::ostream& out, const FindingsTable& table)
{
    std::vector<FindingsTable::Row> rows{titlesOf(table)};
    std::vector<Alignment> alignments;
    for (std::size_t at = 0; at < table.columns.size(); ++at) {
        const auto isEmptyHere = [at](const FindingsTable::Row& row) { return cellAt(row, at).empty(); };
        if (std::ranges::all_of(table.rows, isEmptyHere)) rows.front()[at].clear();
        alignments.push_back(table.columns[at].holdsNumbers ? Alignment::Right : Alignment::Left);
    }
    rows.insert(rows.end(), table.rows.begin(), table.rows.end());
    out << inColumns(rows, alignments);

    constexpr std::size_t width = 100;
    const std::vector<std::string> notes = notesUnder(table);
    if (!notes.empty()) out << '\n';
    for (const std::string& note : notes) out << wrapped(note, width);
}

void writeFindingsCsv(std::ostream& out, const FindingsTable& table)
{
    const auto writeRow = [&](const FindingsTable::Row& row) {
        for (std::size_t at = 0; at < row.size(); ++at) out << csvCell(row[at]) << (at + 1 < row.size() ? ',' : '\n');
    };
    writeRow(titlesOf(table));
    for (const FindingsTable::Row& row : table.rows) writeRow(row);
}

} // namespace grundyscope
