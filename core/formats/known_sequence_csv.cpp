#include "core/formats/known_sequence_csv.h"

#include "core/base/input_error.h"
#include "core/formats/csv_rows.h"

namespace grundyscope {
namespace {

TermSeries termSeriesNamed(const std::string& name)
{
    for (const TermSeries series : {TermSeries::G, TermSeries::Difference, TermSeries::Zeros, TermSeries::Generation})
        if (nameOf(series) == name) return series;
    throw InputError("there is no series " + quote(name));
}

} // namespace

std::vector<KnownRule> parseKnownSequences(std::string_view csv)
{
    std::vector<KnownRule> rules;
    while (!csv.empty()) {
        const std::string_view line = takeCsvLine(csv);
        if (!line.starts_with('A')) continue; // A comment, or the header.

        const CsvRow row = splitCsvLine(line, ',');
        auto rule = std::ranges::find_if(
            rules, [&](const KnownRule& known) { return known.min == row.at(1) && known.max == row.at(2); });
        if (rule == rules.end()) rule = rules.emplace(rules.end(), row.at(1), row.at(2));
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
