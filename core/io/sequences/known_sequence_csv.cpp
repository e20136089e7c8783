#include "core/io/sequences/known_sequence_csv.h"

#include "core/base/input_error.h"
#include "core/games/families.h"
#include "core/io/text/csv_rows.h"

namespace grundyscope {
namespace {

TermSeries termSeriesNamed(const std::string& name)
{
    for (const TermSeries series : {TermSeries::G, TermSeries::Difference, TermSeries::Zeros, TermSeries::Generation})
        if (nameOf(series) == name) return series;
    throw InputError("there is no series " + quote(name));
}

/// The rule of a row: each column that is named after a field gives its text, unless its cell is empty or missing.
RuleInput knownRuleOf(const CsvRow& header, const CsvRow& row)
{
    RuleInput rule;
    std::set<std::string> keys;
    for (const Field* field : allFields()) {
        const auto column = static_cast<std::size_t>(std::ranges::find(header, field->key) - header.begin());
        if (column >= std::min(header.size(), row.size()) || row[column].empty()) continue;
        rule.setText(*field, row[column]);
        keys.insert(field->key);
    }
    const Family* family = familyWith(keys);
    if (family == nullptr) throw InputError("no kind of game has the fields of " + row.at(0));
    rule.kind = family->kind;
    rule.kind = kindCalledFor(rule);
    return rule;
}

} // namespace

std::vector<KnownRule> parseKnownSequences(std::string_view csv)
{
    std::vector<KnownRule> rules;
    CsvRow header;
    while (!csv.empty()) {
        const std::string_view line = takeCsvLine(csv);
        if (line.starts_with("id,")) header = splitCsvLine(line, ',');
        if (!line.starts_with('A')) continue; // A comment, or the header.

        const CsvRow row = splitCsvLine(line, ',');
        const RuleInput input = knownRuleOf(header, row);
        auto rule = std::ranges::find(rules, input, &KnownRule::input);
        if (rule == rules.end()) rule = rules.emplace(rules.end(), input);
        rule->sequences.push_back({.id = row.at(0),
                                   .series = termSeriesNamed(row.at(3)),
                                   .shift = std::stoll(row.at(4)),
                                   .add = std::stoll(row.at(5)),
                                   .from = std::stoll(row.at(6)),
                                   .termsChecked = std::stoll(row.at(7))});
    }
    return rules;
}

} // namespace grundyscope
