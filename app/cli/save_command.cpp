#include "app/cli/output_file.h"
#include "app/cli/rule_options.h"
#include "app/cli/terminal.h"
#include "core/games/families.h"
#include "ui/files/files.h"
#include "ui/files/study_file.h"

namespace grundyscope {
namespace {

struct SaveOptions : RuleOptions {
    using RuleOptions::RuleOptions;
    const OptionText& output =
        outputFile("The study file to write, such as rule.grundy", Need::Required, FileKind::Study);
};

void saveStudy(const SaveOptions& options)
{
    kindToWrite("save", options.output, {FileKind::Study});
    const Study study = studyFrom(options);
    // A mistyped rule is better refused now than found when the file is opened. One that is stored already is kept.
    try {
        if (!options.studyFile)
            makeGame({study.inputs.rule, study.inputs.lastHeap, scriptRunnerFrom(options)}, terminalProgress());
    } catch (const InputError& error) {
        throw inRuleFile(error, options);
    }
    writeStudyFile(pathFromBytes(*options.output), study);
}

} // namespace

const Command saveCommand{.name = "save",
                          .summary = "Save a rule, its edits and N as a study",
                          .examples = {"save --max 'floor(n/k)' --set k=3 -n 1e4 -o thirds.grundy",
                                       "save --preset max-half --table edits.csv -o edited.grundy"},
                          .declare = declareCommand<SaveOptions, saveStudy>};

} // namespace grundyscope
