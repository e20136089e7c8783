#pragma once

#include "app/cli/command.h"
#include "core/analysis/sweep/sweep.h"
#include "core/analysis/sweep/sweep_run.h"
#include "core/base/input_error.h"
#include "core/study/results.h"
#include "core/study/study.h"

namespace grundyscope {

/// The options that choose a rule and N, shared by the window and most commands.
std::vector<Option> ruleOptions();

/// Its own, and those of the rule if it takes one.
std::vector<Option> optionsOf(const Command& command);

/// Whether any option names a rule or a table.
bool namesRule(const Arguments& arguments);

/// The study that the options describe. Any `heaps` replace those of its position. Refuses a sweep.
Study studyFrom(const Arguments& arguments, std::vector<HeapSetup> heaps = {});

struct SweptStudy {
    Study study; ///< At the sweep's first value.
    std::optional<Sweep> sweep;
};

/// The same, for the commands that take `--set k=2..20`, with at most `mostValues` values a letter.
SweptStudy sweptStudyFrom(const Arguments& arguments, std::size_t mostValues, std::vector<HeapSetup> heaps = {});

ScriptRunner scriptRunnerFrom(const Arguments& arguments);

/// An error in the rule, naming the script or study file that the rule came from.
InputError inRuleFile(const InputError& error, const Arguments& arguments);

/// The terms of the study's rule, with progress on a terminal.
ResultsPointer resultsFrom(const Arguments& arguments, const Study& study);

} // namespace grundyscope
