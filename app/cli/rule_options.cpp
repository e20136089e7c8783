#include "app/cli/rule_options.h"

#include "app/cli/terminal.h"
#include "core/base/whole_number.h"
#include "ui/files/presets.h"

#include <fmt/format.h>

#include <cctype>

namespace grundyscope {
namespace {

Study baseStudy(const Arguments& arguments)
{
    if (const auto id = arguments.value("--preset")) return findPreset(builtInPresets(), *id).study();

    Study study;
    study.inputs.rule.min = arguments.value("--min").value_or("1");
    study.inputs.rule.max = arguments.value("--max").value_or("n");
    return study;
}

} // namespace

std::vector<Option> ruleOptions()
{
    return {{"--preset", "ID", "A ready rule; `grundyscope presets` lists them"},
            {"--min", "FORMULA", "The least take from a heap of n (default 1)"},
            {"--max", "FORMULA", "The largest take from a heap of n (default n)"},
            {"--set", "k=3", "A parameter's value; k=2..20 sweeps it in analyze and plot", Option::Count::Many},
            {"-n", "N", "The largest heap, such as 1000 or 1e6 (default 200)"}};
}

bool namesRule(const Arguments& arguments)
{
    return arguments.has("--preset") || arguments.has("--min") || arguments.has("--max");
}

SweptStudy sweptStudyFrom(const Arguments& arguments, std::size_t mostValues)
{
    SweptStudy swept{baseStudy(arguments), std::nullopt};
    Inputs& inputs = swept.study.inputs;
    if (const auto lastHeap = arguments.value("-n")) inputs.lastHeap = parseLastHeap(*lastHeap);

    for (const std::string& setting : arguments.all("--set")) {
        if (setting.size() < 3 || setting[1] != '=')
            throw InputError(fmt::format("--set takes a letter and its value, as in k=3, not {}", quote(setting)));
        const auto letter = static_cast<char>(std::tolower(static_cast<unsigned char>(setting[0])));
        std::string value = setting.substr(2);
        if (const std::size_t dots = value.find(".."); dots != std::string::npos) {
            if (mostValues == 0) throw InputError("only analyze and plot can sweep a parameter");
            if (swept.sweep) throw InputError("only one parameter can be swept at a time");
            swept.sweep = parseSweep(letter, value.substr(0, dots), value.substr(dots + 2), mostValues);
            value = std::to_string(swept.sweep->first);
        }
        inputs.rule.parameters[letter].value = value;
    }
    return swept;
}

Study studyFrom(const Arguments& arguments)
{
    return sweptStudyFrom(arguments, 0).study;
}

ScriptRunner scriptRunnerFrom(const Arguments&)
{
    return {};
}

ResultsPointer resultsFrom(const Arguments& arguments, const Study& study)
{
    return computeResults(study.inputs.rule, study.inputs.lastHeap, scriptRunnerFrom(arguments), terminalProgress());
}

} // namespace grundyscope
