#include "app/cli/rule_options.h"

#include "app/cli/terminal.h"
#include "app/script/script_launcher.h"
#include "core/analysis/conjecture/conjecture.h"
#include "core/base/whole_number.h"
#include "core/games/parameter_letter.h"
#include "core/io/tables/rule_table.h"
#include "core/study/played_game.h"
#include "ui/files/file_name.h"
#include "ui/files/files.h"
#include "ui/files/presets.h"
#include "ui/files/study_file.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <filesystem>
#include <set>
#include <utility>

namespace grundyscope {
namespace {

std::string flagOf(const Field& field)
{
    return "--" + field.key;
}

/// The keys of the fields whose flags are given.
std::set<std::string> givenKeys(const Arguments& arguments)
{
    std::set<std::string> keys;
    for (const Field* field : allFields())
        if (arguments.has(flagOf(*field))) keys.insert(field->key);
    return keys;
}

/// The options given that each name a whole rule. The flags of one family, such as --min and --max, count as one.
std::vector<std::string> ruleSourcesIn(const Arguments& arguments)
{
    std::vector<std::string> given;
    if (arguments.has("--preset")) given.emplace_back("--preset");

    std::set<std::string> together;
    for (const Field* field : allFields()) {
        if (!arguments.has(flagOf(*field))) continue;
        together.insert(field->key);
        if (together.size() > 1 && familyWith(together) != nullptr)
            given.pop_back();
        else
            together = {field->key};
        given.push_back(flagOf(*field));
    }
    if (arguments.has("--study")) given.emplace_back("--study");
    if (const auto path = arguments.value("STUDY")) given.push_back("the study " + quote(*path));
    return given;
}

/// Requires flags that one family has together. With none, it is plain Nim.
RuleInput ruleFromFlags(const Arguments& arguments)
{
    const Family& family = *familyWith(givenKeys(arguments));
    RuleInput rule{.kind = family.kind};
    for (const Field& field : family.fields)
        if (const auto value = arguments.value(flagOf(field)))
            rule.setText(field, field.isProgram ? decodeText(readBytes(pathFromBytes(*value))) : *value);
    rule.kind = kindCalledFor(rule);
    return rule;
}

Study baseStudy(const Arguments& arguments)
{
    if (const auto path = arguments.value("STUDY")) {
        std::error_code unreadable;
        if (!std::filesystem::exists(*path, unreadable))
            throw InputError(fmt::format("{} is neither a command nor a study file; see --help", quote(*path)));
    }
    if (const std::vector<std::string> sources = ruleSourcesIn(arguments); sources.size() > 1)
        throw InputError(fmt::format("{} and {} each give a rule: choose one", sources[0], sources[1]));

    if (const auto id = arguments.value("--preset")) return findPreset(builtInPresets(), *id).study();
    for (const char* name : {"--study", "STUDY"}) {
        if (!arguments.has(name)) continue;
        Notices notices;
        Study study = readStudyFile(pathFromBytes(*arguments.value(name)), &notices);
        printNotices(notices);
        return study;
    }

    Study study;
    study.inputs.rule = ruleFromFlags(arguments);
    return study;
}

void applyTable(const Arguments& arguments, Study& study)
{
    Inputs& inputs = study.inputs;
    const auto path = arguments.value("--table");
    if (!path) return;
    if (const Family& family = familyOf(inputs.rule); !family.hasTable && !family.keepsEdits)
        throw InputError(fmt::format("--table edits min and max, and {} has neither", quote(describe(inputs.rule))));
    const RuleTable table = parseFile(pathFromBytes(*path), [](std::string_view text) { return parseRuleTable(text); });
    printNotices(noticesIn(*path, table.notices));
    inputs.rule.edits = inputs.rule.edits.with(table.edits);

    const bool hasLastHeap = arguments.has("--preset") || arguments.has("--study") || arguments.has("STUDY");
    if (!hasLastHeap && table.lastHeap >= 0) inputs.lastHeap = table.lastHeap;
    // A table alone is the rule, and no change to plain Nim.
    if (ruleSourcesIn(arguments).empty()) study.view.marksChanges = false;
}

/// `--misere=false` and `--pass=false` undo the study's own variant.
void applyVariant(const Arguments& arguments, RuleInput& rule)
{
    for (const auto& [flag, variant] : {std::pair("--misere", Variant::Misere), std::pair("--pass", Variant::Pass)}) {
        if (arguments.has(flag)) rule.variant = variant;
        if (arguments.isSwitchedOff(flag) && rule.variant == variant) rule.variant = Variant::Normal;
    }
}

/// The letter and the value of "k=3".
SweptLetter splitSetting(const std::string& setting)
{
    const std::size_t equals = setting.find('=');
    std::string name = setting.substr(0, equals);
    std::erase(name, ' ');
    const std::size_t valueStart = setting.find_first_not_of(' ', equals + 1);
    if (equals == std::string::npos || name.size() != 1 || valueStart == std::string::npos)
        throw InputError(fmt::format("--set takes a letter and its value, as in k=3, not {}", quote(setting)));

    const auto letter = static_cast<char>(std::tolower(static_cast<unsigned char>(name[0])));
    if (!isParameterLetter(letter))
        throw InputError(fmt::format("--set {}: a parameter is a letter other than n, i and e{}", quote(setting),
                                     letter == 'n' ? "; -n gives the largest heap" : ""));
    return {letter, setting.substr(valueStart)};
}

/// The value of each letter, in the order given.
std::vector<SweptLetter> settingsFrom(const Arguments& arguments)
{
    std::vector<SweptLetter> settings;
    for (const std::string& setting : arguments.all("--set")) {
        const auto [letter, value] = splitSetting(setting);
        const auto earlier = std::ranges::find(settings, letter, &SweptLetter::letter);
        if (earlier == settings.end())
            settings.push_back({letter, value});
        else if (earlier->values != value)
            throw InputError(
                fmt::format("--set gives {} twice, as {} and as {}: leave one out, or sweep them as a list", letter,
                            quote(earlier->values), quote(value)));
    }
    return settings;
}

/// The letter may be a slip for one that keeps its old value.
void refuseUnusedSettings(const Arguments& arguments, const std::vector<SweptLetter>& settings, const Inputs& inputs)
{
    std::set<char> unused;
    for (const SweptLetter& setting : settings) unused.insert(setting.letter);
    std::set<char> known;
    const auto dropLettersOf = [&](const RuleInput& user) {
        const UsedLetters used = lettersOf(user);
        for (const char letter : used.letters) known.insert(letter);
        // The command names the fault in a wrong text, with its place.
        std::erase_if(unused, [&](char letter) { return !used.isComplete || known.contains(letter); });
    };
    if (!unused.empty()) dropLettersOf(inputs.rule);
    for (const HeapSetup& heap : inputs.position.heaps)
        if (heap.rule && !unused.empty()) dropLettersOf(ruleOfHeap(*heap.rule, inputs.rule));
    if (unused.empty()) return;
    for (const auto& texts : {arguments.all("STATEMENT"), arguments.all("--curve"), inputs.conjectures.texts})
        for (const std::string& text : texts)
            for (const char letter : formOfConjecture(text).letters) unused.erase(letter);
    if (unused.empty()) return;
    throw InputError(fmt::format("--set gives a value to {0}, but no formula has the letter {0}{1}", *unused.begin(),
                                 known.empty() ? "" : fmt::format("; the rule has {}", fmt::join(known, ", "))));
}

double parseSeconds(std::string_view text)
{
    constexpr int week = 7 * 24 * 3600;
    double seconds = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), seconds);
    if (error == std::errc() && (end == text.end() || std::string_view(end, text.end()) == "s") && seconds > 0 &&
        seconds <= week)
        return seconds;
    throw InputError(fmt::format("--script-timeout takes a number of seconds, above 0 and at most {}, not {}",
                                 withCommas(week), quote(text)));
}

} // namespace

std::vector<Option> ruleOptions()
{
    std::vector<Option> options{{"--preset", "ID", "A ready rule; `grundyscope presets` lists them"}};
    for (const Field* field : allFields()) options.push_back({flagOf(*field), field->valueName, field->help});
    options.insert(
        options.end(),
        {{"--study", "FILE", "A saved study, or a PNG that was exported from one"},
         {"--table", "FILE", "CSV with the columns n, min, max, whose cells override the rule"},
         {"--set", "k=3", "A parameter's value; k=2..20, k=0.1..0.9:0.1 or k=2,3,5 sweeps it in analyze, plot and map",
          Option::Count::Many},
         {"-n", "N", "The largest heap, such as 1e6 (default: the study's, preset's or table's, or 200)"},
         {"--misere", "", "The last move loses: misère values in place of g, or in solve, misère play"},
         flagExcluding("--pass", "The values while one pass is to be had, in place of g (not in solve)", {"--misere"}),
         {"--script-timeout", "SECONDS", "How long a script may run (default 30)"}});
    return options;
}

std::vector<Option> optionsOf(const Command& command)
{
    std::vector<Option> options = command.takesRule ? ruleOptions() : std::vector<Option>();
    options.insert(options.end(), command.options.begin(), command.options.end());
    return options;
}

bool namesRule(const Arguments& arguments)
{
    return !ruleSourcesIn(arguments).empty() || arguments.has("--table");
}

SweptStudy sweptStudyFrom(const Arguments& arguments, std::size_t mostValues, std::vector<HeapSetup> heaps)
{
    std::optional<Heap> lastHeap;
    if (const auto typed = arguments.value("-n")) lastHeap = parseLastHeap(*typed);

    SweptStudy swept{baseStudy(arguments), std::nullopt};
    Inputs& inputs = swept.study.inputs;
    applyTable(arguments, swept.study);
    applyVariant(arguments, inputs.rule);
    inputs.lastHeap = lastHeap.value_or(inputs.lastHeap);

    std::vector<SweptLetter> sweptLetters;
    const std::vector<SweptLetter> settings = settingsFrom(arguments);
    for (const auto& [letter, value] : settings) {
        if (givesSeveralValues(value)) {
            sweptLetters.push_back({letter, value});
            continue;
        }
        refuseDashedRange(value);
        inputs.rule.parameters[letter].value = value;
    }
    if (!sweptLetters.empty()) {
        if (mostValues == 0) throw InputError("only analyze, plot and map can sweep a parameter");
        swept.sweep = parseSweep(sweptLetters, mostValues);
        inputs.rule = swept.sweep->ruleAt(inputs.rule, 0);
    }
    if (!heaps.empty()) inputs.position.heaps = std::move(heaps);
    if (arguments.isSwitchedOff("--misere")) inputs.position.misere = false;
    refuseUnusedSettings(arguments, settings, inputs);
    return swept;
}

Study studyFrom(const Arguments& arguments, std::vector<HeapSetup> heaps)
{
    return sweptStudyFrom(arguments, 0, std::move(heaps)).study;
}

ScriptRunner scriptRunnerFrom(const Arguments& arguments)
{
    ScriptOptions options;
    if (const auto seconds = arguments.value("--script-timeout")) options.seconds = parseSeconds(*seconds);
    return [options](const std::string& script, Heap lastHeap, const Progress& progress) {
        return runScript(script, lastHeap, progress, options);
    };
}

InputError inRuleFile(const InputError& error, const Arguments& arguments)
{
    Place place = error.place();
    if (const auto path = arguments.value("--script"); path && place.source == "script") {
        place.source = *path;
        return InputError(error.reason(), place);
    }
    const auto study = arguments.value("--study");
    return study && !place.source.empty() ? error.in(*study) : error;
}

ResultsPointer resultsFrom(const Arguments& arguments, const Study& study)
{
    const ScriptRunner runner = scriptRunnerFrom(arguments);
    try {
        return computeResults(study.inputs.rule, study.inputs.lastHeap, runner, terminalProgress());
    } catch (const InputError& error) {
        throw inRuleFile(error, arguments);
    }
}

} // namespace grundyscope
