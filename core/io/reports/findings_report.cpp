#include "core/io/reports/findings_report.h"

#include "core/analysis/findings/statements.h"
#include "core/base/whole_number.h"
#include "core/games/families.h"
#include "core/io/json/json_text.h"
#include "core/io/text/text_layout.h"

#include <fmt/format.h>

namespace grundyscope {
namespace {

JsonValue peelJson(const Findings& findings)
{
    const bool isJudged = findings.fractal != FractalVerdict::TooFewTerms;
    return {{"holds", findings.selfSimilarity.holds()},
            {"first_failure", valueOrNull(findings.selfSimilarity.firstFailure)},
            {"fractal", isJudged ? JsonValue(findings.fractal == FractalVerdict::Fractal) : JsonValue()},
            {"certainty", nameOf(findings.fractalCertainty)}};
}

JsonValue periodJson(const std::optional<Period>& period)
{
    if (!period) return {};
    return {{"length", period->length},
            {"start", period->start},
            {"saltus", period->saltus},
            {"certainty", nameOf(period->certainty)}};
}

JsonValue scaleJson(const std::optional<FractalScale>& scale)
{
    if (!scale) return {};
    return {{"factor", scale->factor}, {"certainty", nameOf(scale->certainty)}};
}

JsonValue relabellingJson(const std::optional<RelabelledValues>& values)
{
    if (!values) return {};
    return {{"of", values->of == RelabelledValues::Source::Normal ? "normal" : "unedited"},
            {"from", values->relabelling.from},
            {"pairs", values->relabelling.pairs}};
}

JsonValue losingHeapsJson(const Findings& findings)
{
    const std::optional<LosingGrowth>& growth = findings.theorems.growth;
    JsonValue json{{"count", findings.losingHeaps.count},
                   {"first", findings.losingHeaps.first},
                   {"growth", growth ? JsonValue(growth->factor) : JsonValue()},
                   {"recurrence", nullptr},
                   {"residues", nullptr}};
    if (findings.losingRecurrence) json["recurrence"] = findings.losingRecurrence->recurrence.condition();
    if (const auto& residues = findings.losingResidues)
        json["residues"] = {{"modulus", residues->modulus}, {"classes", residues->classes}, {"from", residues->from}};
    return json;
}

JsonValue matchJson(const OeisMatch& match)
{
    const KnownSequence& known = match.sequence;
    return {{"id", known.id},
            {"series", nameOf(known.series)},
            {"shift", known.shift},
            {"add", known.add},
            {"from", known.from},
            {"terms_matched", match.termsMatched},
            {"leaves_at", valueOrNull(match.leavesAt)},
            {"compared_to", match.leavesAt.value_or(match.comparedTo)}};
}

JsonValue comparisonJson(const Comparison& comparison)
{
    return {{"agrees", comparison.agrees()},
            {"shift", comparison.shift},
            {"add", comparison.add},
            {"first_difference", valueOrNull(comparison.firstDifference)},
            {"terms_matched", comparison.agreeing.size()}};
}

JsonValue analysisJson(const RuleInput& rule, const Analysis& analysis)
{
    if (analysis.error) return {{"parameters", parametersJson(rule)}, {"error", *analysis.error}};
    const Findings& findings = analysis.findings;
    const Recurrences& recurrences = findings.recurrences;
    const bool hasClass = !findings.theorems.ruleClass.empty();
    JsonValue json{
        {"N", findings.lastHeap},
        {"parameters", parametersJson(rule)},
        {"rule", hasClass ? JsonValue(findings.theorems.ruleClass) : JsonValue()},
        {"rule_certainty", hasClass ? JsonValue(nameOf(findings.theorems.ruleClassCertainty)) : JsonValue()},
        {"self_similar", peelJson(findings)},
        {"period", periodJson(findings.period)},
        {"scale", scaleJson(findings.scale)},
        {"ray_slopes", nullptr},
        {"recurrences", recurrences.lines()},
        {"recurrence_certainty", recurrences.empty() ? JsonValue() : JsonValue(nameOf(recurrences.certainty))},
        {"losing_heaps", losingHeapsJson(findings)},
        {"relabelling", relabellingJson(findings.relabelled)},
        {"oeis", JsonValue::array()}};
    for (const Ray& ray : findings.theorems.rays) json["ray_slopes"].push_back(ray.slope);
    for (const OeisMatch& match : findings.matches) json["oeis"].push_back(matchJson(match));
    if (analysis.comparison) json["against"] = comparisonJson(*analysis.comparison);
    return json;
}

} // namespace

JsonValue parametersJson(const RuleInput& rule)
{
    JsonValue parameters = JsonValue::object();
    for (const auto& [letter, parameter] : rule.parameters) {
        const bool isWhole = parameter.value.find_first_not_of("-0123456789") == std::string::npos;
        const JsonValue number = isWhole ? JsonValue::parse(parameter.value, nullptr, false) : JsonValue();
        parameters[std::string(1, letter)] = number.is_number_integer() ? number : JsonValue(parameter.value);
    }
    return parameters;
}

std::vector<Statement> statementsOf(const Analysis& analysis, const std::string& sequenceName)
{
    std::vector<Statement> statements = statementsOf(analysis.findings);
    if (analysis.comparison) statements.insert(statements.begin(), statementOf(*analysis.comparison, sequenceName));
    return statements;
}

void writeStatements(std::ostream& out, const RuleInput& rule, Heap lastHeap, std::span<const Statement> statements)
{
    out << describe(rule) << ", N = " << withCommas(lastHeap) << '\n';
    for (const Statement& statement : statements) {
        constexpr std::size_t width = 100;
        out << '\n' << statement.title << (statement.scope.empty() ? "" : "  [" + statement.scope + "]") << '\n';
        out << wrapped(statement.text.plain(), width, "  ");
        if (!statement.reason.empty()) out << wrapped("Why: " + statement.reason.plain(), width, "  ");
    }
}

std::string findingsAsLatex(const RuleInput& rule, Heap lastHeap, std::span<const Statement> statements)
{
    std::string latex = fmt::format("For \\texttt{{{}}}, with the heaps up to {} computed:\n\\begin{{itemize}}\n",
                                    Sentence(describe(rule)).latex(), withCommas(lastHeap));
    for (const Statement& statement : statements)
        if (statement.certainty || statement.topic == Statement::Topic::Variant)
            latex +=
                fmt::format("\\item \\textbf{{{}}}{}. {}\n", statement.title.latex(),
                            statement.certainty ? " (\\emph{" + statement.scope + "})" : "", statement.text.latex());
    return latex + "\\end{itemize}\n";
}

void writeAnalysisJson(std::ostream& out, const RuleInput& rule, const Analysis& analysis)
{
    const JsonValue json = analysisJson(rule, analysis);
    JsonMembers members;
    for (const auto& [key, value] : json.items()) members.emplace_back(key, jsonOf(value));
    out << jsonInLines(members) << '\n';
}

void writeLineJson(std::ostream& out, const RuleInput& rule, Heap lastHeap, const LineFindings& findings,
                   const std::optional<Comparison>& comparison)
{
    JsonMembers members{{"N", jsonOf(lastHeap)},
                        {"parameters", jsonOf(parametersJson(rule))},
                        {"expr", jsonOf(findings.text)},
                        {"from", jsonOf(findings.indices.first)},
                        {"to", jsonOf(findings.indices.last)},
                        {"period", jsonOf(periodJson(findings.period))},
                        {"recurrences", jsonOf(findings.recurrences.lines(LineFindings::name))},
                        {"recurrence_certainty", findings.recurrences.empty() ? "null" : jsonOf("observed")}};
    if (comparison) members.emplace_back("against", jsonOf(comparisonJson(*comparison)));
    out << jsonInLines(members) << '\n';
}

void writeBoardJson(std::ostream& out, const RuleInput& rule, const BoardFindings& findings)
{
    const auto cellJson = [](BoardCell cell) { return jsonList(std::array{cell.x, cell.y}, jsonOf); };
    const auto verdict = [&](const std::optional<BoardCell>& failure) {
        return jsonInLine({{"holds", jsonOf(!failure)},
                           {"first_failure", failure ? cellJson(*failure) : "null"},
                           {"certainty", jsonOf(failure ? "proved" : "observed")}});
    };
    out << jsonInLines({{"N", jsonOf(findings.lastHeap)},
                        {"parameters", jsonOf(parametersJson(rule))},
                        {"symmetric", verdict(findings.asymmetricAt)},
                        {"xor", verdict(findings.notNimAt)},
                        {"losing_positions",
                         jsonInLine({{"count", jsonOf(findings.losingCount)},
                                     {"first", jsonList(findings.firstLosing, cellJson)},
                                     {"slopes", jsonList(findings.slopes, jsonOf)},
                                     {"between", findings.sector ? jsonList(*findings.sector, jsonOf) : "null"},
                                     {"certainty", jsonOf("observed")}})}})
        << '\n';
}

void writeSweepJson(std::ostream& out, const RuleInput& rule, const Sweep& sweep, std::span<const Analysis> analyses)
{
    std::size_t index = 0;
    const auto nextRow = [&](const Analysis& analysis) {
        return jsonOf(analysisJson(sweep.ruleAt(rule, index++), analysis));
    };
    out << jsonBlock("[]", analyses, nextRow) << '\n';
}

} // namespace grundyscope
