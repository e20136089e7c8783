#pragma once

#include "app/cli/command.h"
#include "core/analysis/conjecture/calculated.h"
#include "core/analysis/sweep/sweep.h"
#include "core/base/input_error.h"
#include "core/study/results.h"
#include "core/study/series_choice.h"
#include "core/study/study.h"

#include <map>

namespace grundyscope {

/// The options that choose a rule and N, shared by the window and most commands.
struct RuleOptions : Options {
    explicit RuleOptions(CLI::App& parser) : Options(parser) { groupAs("Rule"); }

    OptionText& preset = text("--preset", "ID", "A ready rule; `grundyscope presets` lists them");
    const std::map<std::string, const OptionText*> fields = declareFields(); ///< Such as --max, by key.
    const OptionText& studyFile = text("--study", "FILE", "A saved study, or a PNG that was exported from one");
    const OptionText& table =
        text("--table", "FILE", "CSV with the columns n, min, max, whose cells override the rule");
    const std::vector<std::string>& settings =
        texts("--set", "k=3",
              "A parameter's value; k=2..20, k=0.1..0.9:0.1 or k=2,3,5 sweeps it in analyze, test, plot and map");
    const OptionText& lastHeap =
        text("-n", "N", "The largest heap, such as 1e6 (default: the study's, preset's or table's, or 200)");
    const Flag& misere = flag("--misere", "The last move loses: misère values in place of g, or in solve, misère play");
    const Flag& pass =
        flag("--pass", "The values while one pass is to be had, or in solve, play with one shared pass", {"--misere"});
    const Flag& twoHeaps = flag("--two-heaps", "Two heaps x and y of the rule, each from 0 to N", {"--moves"});
    const OptionText& scriptTimeout = text("--script-timeout", "SECONDS", "How long a script may run (default 30)");
    OptionText studyArgument; ///< The window takes a study's name by itself too.

    const OptionText& studyPath() const { return studyArgument ? studyArgument : studyFile; }

private:
    std::map<std::string, const OptionText*> declareFields();
};

/// Whether any option names a rule or a table.
bool namesRule(const RuleOptions& options);

struct SweptStudy {
    Study study; ///< At the sweep's first value.
    std::optional<Sweep> sweep;
};

/// The study that the options describe, with at most `mostValues` values for a letter of `--set k=2..20`. Any `heaps`
/// replace those of its position. `formulas` are the command's own, which may use the letters that are set.
SweptStudy sweptStudyFrom(const RuleOptions& options, std::size_t mostValues,
                          const std::vector<std::string>& formulas = {}, std::vector<HeapSetup> heaps = {});

/// The same for a command that refuses a sweep.
Study studyFrom(const RuleOptions& options, const std::vector<std::string>& formulas = {},
                std::vector<HeapSetup> heaps = {});

ScriptRunner scriptRunnerFrom(const RuleOptions& options);

/// An error in the rule, naming the script or study file that the rule came from.
InputError inRuleFile(const InputError& error, const RuleOptions& options);

/// The terms of the study's rule, with progress on a terminal.
ResultsPointer resultsFrom(const RuleOptions& options, const Study& study);

/// A b-file or a list of terms.
Sequence readSequenceFile(const std::string& path);

/// What the study's lines can name. `file` is the path of the sequence that they call a(n).
Surroundings surroundingsFrom(const RuleOptions& options, const Study& study, const OptionText& file = {});

/// The terms of --expr, whose errors name that option.
CalculatedPointer expressionFrom(const SequenceRequest& request, const Scope& scope);

/// Of --series and --value: g unless they name another. Throws InputError if only one of `heaps` and a value is given.
SeriesChoice seriesChoiceOf(std::optional<TermSeries> series, const OptionNumber& value);

} // namespace grundyscope
