#include "app/cli/command.h"
#include "app/cli/rule_options.h"
#include "app/cli/terminal.h"
#include "core/games/families.h"
#include "ui/files/file_name.h"
#include "ui/files/study_file.h"

namespace grundyscope {
namespace {

void saveStudy(const Arguments& arguments)
{
    const Study study = studyFrom(arguments);
    // A mistyped rule is better refused now than found when the file is opened. One that is stored already is kept.
    try {
        if (!arguments.has("--study"))
            makeGame({study.inputs.rule, study.inputs.lastHeap, scriptRunnerFrom(arguments)}, terminalProgress());
    } catch (const InputError& error) {
        throw inRuleFile(error, arguments);
    }
    writeStudyFile(pathFromBytes(*arguments.value("-o")), study);
}

} // namespace

Command saveCommand()
{
    return {
        .name = "save",
        .summary = "Save a rule, its edits and N as a study",
        .examples = {"save --max 'floor(n/k)' --set k=3 -n 1e4 -o thirds.grundy",
                     "save --preset max-half --table edits.csv -o edited.grundy"},
        .takesRule = true,
        .options = {{"-o,--output", "FILE", "The study file to write, such as rule.grundy", Option::Count::Required}},
        .outputs = {{FileKind::Study}},
        .run = saveStudy};
}

} // namespace grundyscope
