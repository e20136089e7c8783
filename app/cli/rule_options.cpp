#include "app/cli/rule_options.h"

#include "app/cli/terminal.h"
#include "app/script/script_launcher.h"
#include "core/analysis/conjecture/line.h"
#include "core/base/text.h"
#include "core/base/whole_number.h"
#include "core/formula/defined_name.h"
#include "core/games/parameter_letter.h"
#include "core/io/sequences/sequence_reader.h"
#include "core/io/tables/rule_table.h"
#include "core/study/played_game.h"
#include "core/study/stated_game.h"
#include "ui/files/built_in.h"
#include "ui/files/files.h"
#include "ui/files/study_file.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>
#include <set>
#include <utility>

namespace grundyscope {
namespace {

/// The options given that each name a whole rule. The flags of one family, such as --min and --max, count as one.
std::vector<std::string> ruleSourcesIn(const RuleOptions& options)
{
    std::vector<std::string> given;
    if (options.preset) given.emplace_back("--preset");

    std::set<std::string> together;
    for (const Field* field : allFields()) {
        if (!*options.fields.at(field->key)) continue;
        together.insert(field->key);
        if (together.size() > 1 && familyWith(together) != nullptr)
            given.pop_back();
        else
            together = {field->key};
        given.push_back("--" + field->key);
    }
    if (options.studyFile) given.emplace_back("--study");
    if (const OptionText& path = options.studyArgument) given.push_back("the study " + quote(*path));
    return given;
}

/// Requires flags that one family has together. With none, it is plain Nim.
RuleInput ruleFromFlags(const RuleOptions& options)
{
    std::map<std::string, std::string> texts;
    for (const Field* field : allFields())
        if (const OptionText& value = *options.fields.at(field->key))
            texts[field->key] = field->isProgram ? decodeText(readBytes(pathFromBytes(*value))) : *value;
    return ruleStatedBy(texts);
}

Study baseStudy(const RuleOptions& options)
{
    if (std::error_code unreadable;
        options.studyArgument && !std::filesystem::exists(*options.studyArgument, unreadable))
        throw InputError(quote(*options.studyArgument) + " is neither a command nor a study file; see --help");
    if (const std::vector<std::string> sources = ruleSourcesIn(options); sources.size() > 1)
        throw InputError(fmt::format("{} and {} each give a rule: choose one", sources[0], sources[1]));

    if (const OptionText& id = options.preset) return findPreset(builtInPresets(), *id).study();
    Study study;
    Notices notices;
    if (options.studyPath())
        study = readStudyFile(pathFromBytes(*options.studyPath()), &notices);
    else
        study.inputs.rule = ruleFromFlags(options);
    printNotices(notices);
    return study;
}

void applyTable(const RuleOptions& options, Study& study)
{
    Inputs& inputs = study.inputs;
    const OptionText& path = options.table;
    if (!path) return;
    if (const Family& family = familyOf(inputs.rule); !family.hasTable && !family.keepsEdits)
        throw InputError(fmt::format("--table edits min and max, and {} has neither", quote(describe(inputs.rule))));
    const RuleTable table = parseFile(pathFromBytes(*path), [](std::string_view text) { return parseRuleTable(text); });
    printNotices(noticesIn(*path, table.notices));
    inputs.rule.edits = inputs.rule.edits.with(table.edits);

    if (!options.preset && !options.studyPath() && table.lastHeap >= 0) inputs.lastHeap = table.lastHeap;
    // A table alone is the rule, and no change to plain Nim.
    if (ruleSourcesIn(options).empty()) study.view.marksChanges = false;
}

/// `--misere=false` and `--pass=false` undo the study's own variant.
void applyVariant(const RuleOptions& options, RuleInput& rule)
{
    for (const auto& [flag, variant] :
         {std::pair(options.misere, Variant::Misere), std::pair(options.pass, Variant::Pass)}) {
        if (flag) rule.variant = variant;
        if (flag.isOff() && rule.variant == variant) rule.variant = Variant::Normal;
    }
}

/// The letter and the value of "k=3".
SweptLetter splitSetting(const std::string& setting)
{
    const std::size_t equals = setting.find('=');
    std::string name = setting.substr(0, equals);
    std::erase(name, ' ');
    const std::string value(trimmedStart(setting.substr(equals + 1), " "));
    if (equals == std::string::npos || name.size() != 1 || value.empty())
        throw InputError(fmt::format("--set takes a letter and its value, as in k=3, not {}", quote(setting)));

    const char letter = lowerCase(name)[0];
    if (!isParameterLetter(letter))
        throw InputError(fmt::format("--set {}: a parameter is a letter other than n, i and e{}", quote(setting),
                                     letter == 'n' ? "; -n gives the largest heap" : ""));
    return {letter, value};
}

/// The value of each letter, in the order given.
std::vector<SweptLetter> settingsFrom(const RuleOptions& options)
{
    std::vector<SweptLetter> settings;
    for (const std::string& setting : options.settings) {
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
void refuseUnusedSettings(const std::vector<SweptLetter>& settings, const Inputs& inputs,
                          const std::vector<std::string>& formulas)
{
    std::set<char> unused;
    for (const SweptLetter& setting : settings) unused.insert(setting.letter);
    std::set<char> known;
    const auto dropLettersOf = [&](const RuleInput& user) {
        UsedLetters used = lettersOf(user);
        known.merge(used.letters);
        // The command names the fault in a wrong text, with its place.
        std::erase_if(unused, [&](char letter) { return !used.isComplete || known.contains(letter); });
    };
    if (!unused.empty()) dropLettersOf(inputs.rule);
    for (const HeapSetup& heap : inputs.position.heaps)
        if (heap.rule && !unused.empty()) dropLettersOf(ruleOfHeap(*heap.rule, inputs.rule));
    if (unused.empty()) return;
    for (const auto& texts : {formulas, inputs.conjectures.texts})
        for (const std::string& text : texts)
            for (const char letter : formOfLine(text).letters) unused.erase(letter);
    if (unused.empty()) return;
    throw InputError(fmt::format("--set gives a value to {0}, but no formula has a parameter {0}{1}", *unused.begin(),
                                 known.empty() ? "" : fmt::format("; the rule has {}", fmt::join(known, ", "))));
}

double parseSeconds(std::string_view text)
{
    constexpr int week = 7 * 24 * 3600;
    const double seconds = numberIn<double>(text.substr(0, text.size() - (text.ends_with('s') ? 1 : 0))).value_or(0);
    if (seconds > 0 && seconds <= week) return seconds;
    throw InputError(fmt::format("--script-timeout takes a number of seconds, above 0 and at most {}, not {}",
                                 withCommas(week), quote(text)));
}

} // namespace

std::map<std::string, const OptionText*> RuleOptions::declareFields()
{
    std::map<std::string, const OptionText*> byKey;
    for (const Field* field : allFields()) byKey[field->key] = &text("--" + field->key, field->valueName, field->help);
    return byKey;
}

bool namesRule(const RuleOptions& options)
{
    return !ruleSourcesIn(options).empty() || options.table;
}

SweptStudy sweptStudyFrom(const RuleOptions& options, std::size_t mostValues, const std::vector<std::string>& formulas,
                          std::vector<HeapSetup> heaps)
{
    std::optional<Heap> lastHeap;
    if (const OptionText& typed = options.lastHeap) lastHeap = parseLastHeap(*typed);

    SweptStudy swept{baseStudy(options), std::nullopt};
    Inputs& inputs = swept.study.inputs;
    applyTable(options, swept.study);
    applyVariant(options, inputs.rule);
    inputs.rule.isDoubled = options.twoHeaps.over(inputs.rule.isDoubled);
    if (inputs.rule.hasTwoHeaps() && !options.studyPath()) swept.study.view.tab = Tab::Map;
    inputs.lastHeap = lastHeap.value_or(inputs.lastHeap);

    std::vector<SweptLetter> sweptLetters;
    const std::vector<SweptLetter> settings = settingsFrom(options);
    for (const auto& [letter, value] : settings) {
        if (givesSeveralValues(value)) {
            sweptLetters.push_back({letter, value});
            continue;
        }
        refuseDashedRange(value);
        inputs.rule.parameters[letter].value = value;
    }
    if (!sweptLetters.empty()) {
        if (mostValues == 0) throw InputError("only analyze, test, plot and map can sweep a parameter");
        swept.sweep = parseSweep(sweptLetters, mostValues);
        inputs.rule = swept.sweep->ruleAt(inputs.rule, 0);
    }
    if (!heaps.empty()) inputs.position.heaps = std::move(heaps);
    if (options.misere.isOff()) inputs.position.misere = false;
    if (inputs.rule.hasTwoHeaps() &&
        std::ranges::any_of(settings, [](const SweptLetter& each) { return each.letter == 'x' || each.letter == 'y'; }))
        throw InputError("--set cannot give x or y a value: they are the two heaps");
    refuseUnusedSettings(settings, inputs, formulas);
    return swept;
}

Study studyFrom(const RuleOptions& options, const std::vector<std::string>& formulas, std::vector<HeapSetup> heaps)
{
    return sweptStudyFrom(options, 0, formulas, std::move(heaps)).study;
}

ScriptRunner scriptRunnerFrom(const RuleOptions& options)
{
    ScriptOptions script;
    if (const OptionText& seconds = options.scriptTimeout) script.seconds = parseSeconds(*seconds);
    return [script](const std::string& text, Heap lastHeap, const Progress& progress) {
        return runScript(text, lastHeap, progress, script);
    };
}

InputError inRuleFile(const InputError& error, const RuleOptions& options)
{
    Place place = error.place();
    if (const OptionText& path = *options.fields.at(scriptKey); path && place.source == "script") {
        place.source = *path;
        return InputError(error.reason(), place);
    }
    const OptionText& study = options.studyFile;
    return study && !place.source.empty() ? error.in(*study) : error;
}

ResultsPointer resultsFrom(const RuleOptions& options, const Study& study)
{
    const ScriptRunner runner = scriptRunnerFrom(options);
    try {
        return computeResults(study.inputs.rule, study.inputs.lastHeap, runner, terminalProgress());
    } catch (const InputError& error) {
        throw inRuleFile(error, options);
    }
}

Sequence readSequenceFile(const std::string& path)
{
    return parseFile(pathFromBytes(path),
                     [](std::string_view text) { return parseSequence(text, terminalProgress()); });
}

Surroundings surroundingsFrom(const RuleOptions& options, const Study& study, const OptionText& file)
{
    Surroundings surroundings{study.inputs.pinned, scriptRunnerFrom(options)};
    if (file) surroundings.file = std::make_shared<const Sequence>(readSequenceFile(*file));
    return surroundings;
}

CalculatedPointer expressionFrom(const SequenceRequest& request, const Scope& scope)
{
    try {
        if (afterDefinedName(request.text))
            throw InputError(
                "a(n) = is ambiguous here: leave it out to get the terms, or write == to get 1 where they agree");
        return calculate(request, scope, terminalProgress());
    } catch (const InputError& error) {
        Place place = error.place();
        place.source = "--expr";
        throw InputError(error.reason(), place);
    }
}

SeriesChoice seriesChoiceOf(std::optional<TermSeries> series, const OptionNumber& value)
{
    if (value.has_value() != (series == TermSeries::Heaps))
        throw InputError("--series heaps and --value go together, as in --series heaps --value 5");
    return {series.value_or(TermSeries::G), static_cast<Term>(value.value_or(0))};
}

} // namespace grundyscope
