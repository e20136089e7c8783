#include "app/cli/output_file.h"
#include "app/cli/rule_options.h"
#include "app/cli/terminal.h"
#include "core/analysis/conjecture/line.h"
#include "core/base/limits.h"
#include "core/base/whole_number.h"
#include "core/io/sequences/term_writer.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace grundyscope {
namespace {

struct TermsOptions : RuleOptions {
    using RuleOptions::RuleOptions;
    static constexpr Heap mostColumns = 1000;

    const std::optional<TermSeries>& series = choice<TermSeries>(
        "--series", "SERIES",
        "g (the default); diff is n - g(n), zeros the losing heaps, generation the number of earlier heaps with the "
        "same value, first the heaps that bring a new value, heaps those with one value, and array all of those by "
        "antidiagonals",
        termSeriesNames);
    const OptionNumber& value = number("--value", "V", "The value for --series heaps", 0, limits::lastHeap);
    const OptionText& expression = text("--expr", "F", "A formula in n in place of g, such as 'g(n-1) + 1'");
    const OptionText& against = text("--against", "FILE", "A b-file or a list, which the formula calls a(n)");
    const OptionNumber& offset =
        number("--offset", "K", "Number the terms from K, as an OEIS entry does", -limits::lastHeap, limits::lastHeap);
    const OptionNumber& from = number("--from", "A", "Leave out the heaps below A", 0, limits::lastHeap);
    const OptionNumber& count =
        number("--count", "K",
               "The first K terms of --expr, or of zeros, first or heaps: those beyond N where a theorem gives them", 1,
               limits::heapsBeyondN);
    const std::optional<TermFormat>& format =
        choice<TermFormat>("--format", "FORMAT",
                           "list (the default); bfile is the OEIS's form, and csv has the bounds too", termFormatNames);
    const OptionNumber& columns =
        number("--columns", "C", "In LaTeX, C terms to a row; of the array, C rows and columns", 1, mostColumns);
    const OptionText& output = outputFile("Write to this file; .csv, .json and .tex choose the format");
};

TermFormat formatFrom(const TermsOptions& options)
{
    // In the order of TermFormat.
    constexpr std::array kindOfFormat{FileKind::Text, FileKind::Text,  FileKind::Csv,
                                      FileKind::Json, FileKind::Latex, FileKind::Json};
    std::optional<FileKind> asked;
    if (options.format) asked = kindOfFormat[static_cast<std::size_t>(*options.format)];
    const FileKind kind = kindToWrite("terms", options.output, {kindOfFormat.begin(), kindOfFormat.end()}, asked);
    return options.format.value_or(
        static_cast<TermFormat>(std::ranges::find(kindOfFormat, kind) - kindOfFormat.begin()));
}

void printTerms(const TermsOptions& options)
{
    const TermFormat format = formatFrom(options);
    const auto [series, value] = seriesChoiceOf(options.series, options.value);
    const TermRequest request{.series = series,
                              .format = format,
                              .from = options.from.value_or(0),
                              .value = value,
                              .count = options.count,
                              .columns = options.columns,
                              .offset = options.offset};
    if (options.expression && options.series)
        throw InputError("--expr and --series each name the sequence: choose one");
    if (options.against && !options.expression) throw InputError("--against gives a(n) to the formula of --expr");
    const Study study =
        studyFrom(options, options.expression ? std::vector{*options.expression} : std::vector<std::string>());
    if (request.from > study.inputs.lastHeap)
        throw InputError(fmt::format("--from {} is past the largest heap, N = {}; raise N with -n",
                                     withCommas(request.from), withCommas(study.inputs.lastHeap)));

    const ResultsPointer results = resultsFrom(options, study);
    CalculatedPointer sequence;
    if (options.expression)
        sequence = expressionFrom({*options.expression, parametersOfLines(study.inputs), request.from, request.count},
                                  {results, surroundingsFrom(options, study, options.against)});
    writeOutput(options.output, [&](std::ostream& out) {
        if (sequence) return writeTerms(out, *sequence, request, terminalProgress());
        if (results->board()) return writeTerms(out, *results->board(), request, terminalProgress());
        printNotices(writeTerms(out, *results, request, terminalProgress()));
    });
}

} // namespace

const Command termsCommand{.name = "terms",
                           .summary = "Print the Grundy values g(0)..g(N), or a series made from them",
                           .examples = {"terms --max 'floor(n/2)' -n 20",
                                        "terms --preset wythoff -n 1e4 --format bfile -o b.txt",
                                        "terms --max 'floor(n/k)' --set k=3 --series zeros -n 1e6",
                                        "terms --max n/2 --expr 'g(n-1) + 1' --format bfile"},
                           .declare = declareCommand<TermsOptions, printTerms>};

} // namespace grundyscope
