#include "app/cli/output_file.h"
#include "app/cli/terminal.h"
#include "core/analysis/inverse/inferred_rule.h"
#include "core/io/sequences/sequence_reader.h"
#include "ui/files/files.h"

#include <fmt/format.h>

namespace grundyscope {
namespace {

struct InferOptions : Options {
    using Options::Options;
    const OptionText& file =
        text("SEQUENCE_FILE", "FILE", "An OEIS b-file, or terms separated by commas or white space", Need::Required);
    const OptionText& output = outputFile("Write the table here instead of to standard output");
};

/// Every heap gets a row, so the table also sets N and overrides whatever rule it is laid on.
void writeInferredTable(std::ostream& out, const InferredRule& rule)
{
    constexpr std::size_t bytesPerWrite = 1 << 16;
    std::string rows = "n,min,max\n";
    for (Heap heap = 0; heap <= rule.lastHeap(); ++heap) {
        fmt::format_to(std::back_inserter(rows), "{},{},{}\n", heap, rule.bounds[heap].min, rule.bounds[heap].max);
        if (rows.size() < bytesPerWrite) continue;
        out << rows;
        rows.clear();
    }
    out << rows;
}

void infer(const InferOptions& options)
{
    kindToWrite("infer", options.output, {FileKind::Csv});
    const InferredRule rule = parseFile(pathFromBytes(*options.file), [](std::string_view text) {
        const Progress progress = terminalProgress();
        return inferRule(parseSequence(text, progress.part(0, 0.5)), progress.part(0.5, 1));
    });
    writeOutput(options.output, [&](std::ostream& out) { writeInferredTable(out, rule); });
    printMessage(describe(rule));
}

} // namespace

const Command inferCommand{.name = "infer",
                           .summary = "Find a rule table whose Grundy values are a given sequence",
                           .examples = {"infer b003602.txt -o rule.csv"},
                           .declare = declareCommand<InferOptions, infer>};

} // namespace grundyscope
