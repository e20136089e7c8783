#include "app/cli/rule_options.h"
#include "app/cli/series_options.h"
#include "app/cli/terminal.h"
#include "core/base/limits.h"
#include "core/base/whole_number.h"
#include "core/io/sequences/term_writer.h"

#include <fmt/format.h>

#include <algorithm>

namespace grundyscope {
namespace {

TermRequest requestFrom(const Arguments& arguments)
{
    constexpr Heap mostColumns = 1000;
    const SeriesChoice choice = seriesChoiceFrom(arguments);
    TermRequest request{.series = choice.series, .value = choice.value};
    request.format = static_cast<TermFormat>(
        std::ranges::find(termFormatNames, arguments.value("--format").value_or("list")) - termFormatNames.begin());
    request.from = parseWholeNumber(arguments.value("--from").value_or("0"), "--from", 0, limits::lastHeap);
    if (const auto count = arguments.value("--count"))
        request.count = parseWholeNumber(*count, "--count", 1, limits::heapsBeyondN);
    if (const auto columns = arguments.value("--columns"))
        request.columns = parseWholeNumber(*columns, "--columns", 1, mostColumns);
    return request;
}

void printTerms(const Arguments& arguments)
{
    const TermRequest request = requestFrom(arguments);
    const Study study = studyFrom(arguments);
    if (request.from > study.inputs.lastHeap)
        throw InputError(fmt::format("--from {} is past the largest heap, N = {}; raise N with -n",
                                     withCommas(request.from), withCommas(study.inputs.lastHeap)));

    const ResultsPointer results = resultsFrom(arguments, study);
    writeOutput(arguments, [&](std::ostream& out) { writeTerms(out, *results, request, terminalProgress()); });
}

} // namespace

Command termsCommand()
{
    std::vector<Option> options =
        seriesOptions("g (the default); diff is n - g(n), zeros the losing heaps, generation the number of earlier "
                      "heaps with the same value, first the heaps that bring a new value, heaps those with one value, "
                      "and array all of those by antidiagonals");
    options.insert(options.end(),
                   {{"--from", "A", "Leave out the heaps below A"},
                    {"--count", "K", "The first K of zeros, first or heaps: beyond N where a theorem gives them"},
                    {"--format",
                     "FORMAT",
                     "list (the default); bfile is the OEIS's form, and csv has the bounds too",
                     Option::Count::Optional,
                     {termFormatNames.begin(), termFormatNames.end()}},
                    {"--columns", "C", "In LaTeX, C terms to a row; of the array, C rows and columns"},
                    {"-o,--output", "FILE", "Write to this file; .csv, .json and .tex choose the format"}});
    return {.name = "terms",
            .summary = "Print the Grundy values g(0)..g(N), or a series made from them",
            .examples = {"terms --max 'floor(n/2)' -n 20", "terms --preset wythoff -n 1e4 --format bfile -o b.txt",
                         "terms --max 'floor(n/k)' --set k=3 --series zeros -n 1e6"},
            .takesRule = true,
            .options = options,
            .outputs = {{FileKind::Text},
                        {FileKind::Csv, "--format", "csv"},
                        {FileKind::Json, "--format", "json"},
                        {FileKind::Json, "--format", "summary"},
                        {FileKind::Latex, "--format", "latex"}},
            .run = printTerms};
}

} // namespace grundyscope
