#include "app/cli/command_line.h"

#include "app/cli/gmp_memory.h"
#include "app/cli/output_file.h"
#include "app/cli/terminal.h"
#include "core/base/whole_number.h"
#include "ui/files/files.h"
#include "ui/files/study_file.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>
#include <iostream>
#include <map>
#include <span>

namespace grundyscope {
namespace {

void showExamples(CLI::App& parser, const std::vector<std::string>& examples)
{
    parser.footer(fmt::format("Examples:\n  grundyscope {}", fmt::join(examples, "\n  grundyscope ")));
}

/// A flag may carry a value, as in --misere=false.
bool switchesOn(const CLI::Option& flag, const std::string& typed)
{
    bool isOn = false;
    if (CLI::detail::lexical_cast(typed, isOn)) return isOn;
    throw InputError(flag.get_name() + " takes true, false or no value, not " + quote(typed));
}

/// In reverse, as CLI11 takes them. It would give an empty --title= the next word, so that becomes two words.
std::vector<std::string> wordsOf(int argc, char** argv)
{
    std::vector<std::string> words;
    for (const std::string word : std::span(argv + 1, argv + argc)) {
        const bool hasEmptyValue = word.starts_with("--") && word.find('=') == word.size() - 1;
        words.push_back(hasEmptyValue ? word.substr(0, word.size() - 1) : word);
        if (hasEmptyValue) words.emplace_back();
    }
    std::ranges::reverse(words);
    return words;
}

/// A statement such as "-g(n) <= 0" is taken for an option, and then missed.
std::string cureOfMissingWord(const std::vector<std::string>& words)
{
    const auto statement = std::ranges::find_if(words, [](const std::string& word) {
        return word.starts_with('-') && !word.starts_with("--") && word.find_first_of("<>=(") != std::string::npos;
    });
    return statement == words.end() ? "see --help"
                                    : quote(*statement) + " starts with -, so it must come last, after --";
}

/// A first word that is neither a command nor a file would otherwise be blamed on the options after it.
void requireCommandOrFile(const std::string& word, const std::vector<Command>& commands)
{
    std::error_code unreadable;
    if (word.starts_with('-') || word.find_first_of("./\\") != std::string::npos ||
        std::filesystem::exists(word, unreadable))
        return;

    std::vector<std::string> names(commands.size());
    std::ranges::transform(commands, names.begin(), &Command::name);
    if (std::ranges::count(names, word) > 0) return;
    throw InputError(fmt::format("{} is neither a command nor a study file; the commands are {}; see --help",
                                 quote(word), fmt::join(names, ", ")));
}

void dispatch(int argc, char** argv, const std::function<void(RuleOptions&)>& openWindow)
{
    const std::vector<Command> commands{termsCommand, plotCommand,  analyzeCommand, testCommand, mapCommand,
                                        solveCommand, graphCommand, inferCommand,   saveCommand, presetsCommand};
    if (argc > 1) requireCommandOrFile(argv[1], commands);

    CLI::App parser("Grundyscope explores restricted Nim, where a move takes between min(n) and max(n) counters from a "
                    "heap of n.\nWith no command it opens the window.",
                    "grundyscope");
    parser.set_version_flag("--version", "Grundyscope " GRUNDYSCOPE_VERSION);
    parser.require_subcommand(0, 1);
    std::map<std::string, std::function<void()>> runs;
    std::vector<std::string> examples{"--preset wythoff"};
    for (const Command& command : commands) {
        CLI::App& own = *parser.add_subcommand(command.name, command.summary)->group("Commands");
        runs[command.name] = command.declare(own);
        showExamples(own, command.examples);
        examples.push_back(command.examples.front());
    }
    RuleOptions window(parser);
    const OptionText& study = window.text("STUDY", "FILE", "A study to open in the window");
    showExamples(parser, examples);

    try {
        parser.parse(wordsOf(argc, argv));
    } catch (const CLI::Success& helpOrVersion) {
        parser.exit(helpOrVersion);
        return;
    } catch (const CLI::RequiredError& error) {
        throw InputError(std::string(error.what()) + "; " + cureOfMissingWord(wordsOf(argc, argv)));
    } catch (const CLI::ParseError& error) {
        throw InputError(std::string(error.what()) + "; see --help");
    }

    for (const CLI::App* command : parser.get_subcommands()) {
        for (const CLI::Option* stray : parser.get_options())
            if (stray->count() > 0) throw InputError(stray->get_name() + " must come after the command");
        return runs.at(command->get_name())();
    }
    window.read();
    window.studyArgument = study;
    openWindow(window);
}

} // namespace

CLI::Option* Options::declare(const std::string& name, const std::string& value, const std::string& help,
                              const std::vector<std::string>& choices)
{
    CLI::Option* option = parser_.add_option(name)->description(help)->type_name(value);
    return choices.empty() ? option : option->transform(CLI::IsMember(choices, CLI::ignore_case));
}

Flag& Options::flag(const std::string& name, const char* help, std::vector<std::string> excludes)
{
    CLI::Option* option = parser_.add_flag(name)->description(help);
    Flag& field = bind<Flag>(option, [option](Flag& given, const std::string& typed) {
        const bool isOn = switchesOn(*option, typed);
        if (given.state == !isOn) throw InputError(option->get_name() + " is switched both on and off: leave one out");
        given.state = isOn;
    });
    bindings_.back().excludes = std::move(excludes);
    return field;
}

OptionText& Options::text(const std::string& name, const std::string& value, const std::string& help, Need need)
{
    return bind<OptionText>(declare(name, value, help)->required(need == Need::Required),
                            [](OptionText& field, const std::string& typed) { field = typed; });
}

std::vector<std::string>& Options::texts(const char* name, const char* value, const char* help)
{
    CLI::Option* option = declare(name, value, help);
    // A named option takes one value each time, or `--set k=3 4 5` would swallow the heaps.
    if (option->get_positional()) option->expected(1, -1)->allow_extra_args();
    return bind<std::vector<std::string>>(option->take_all(),
                                          [](auto& field, const auto& typed) { field.push_back(typed); });
}

OptionNumber& Options::number(const char* name, const char* value, const char* help, std::int64_t least,
                              std::int64_t most)
{
    return bind<OptionNumber>(declare(name, value, help), [=](OptionNumber& field, const std::string& typed) {
        field = parseWholeNumber(typed, name, least, most);
    });
}

OptionText& Options::outputFile(const char* help, Need need, FileKind keepsStudyIn)
{
    keepsStudyIn_ = keepsStudyIn;
    return text("-o,--output", "FILE", help, need);
}

void Options::groupAs(const char* heading)
{
    for (const Binding& binding : bindings_) binding.option->group(heading);
}

bool Options::isGiven(const std::string& name) const
{
    const CLI::Option& option = *parser_.get_option(name);
    return option.count() > 0 && (option.get_expected_max() > 0 || switchesOn(option, option.results().back()));
}

void Options::read()
{
    for (const auto& [option, take, excludes] : bindings_) {
        const std::string name = option->get_snames().empty() ? option->get_name() : "-" + option->get_snames().front();
        for (const std::string& typed : option->results()) {
            if (typed.starts_with("--") && parser_.get_option_no_throw(typed) != nullptr)
                throw InputError(fmt::format("{} needs a value, and is followed by the option {}", name, typed));
            take(typed);
        }
    }
    // CLI11's own `excludes` would count --linear=false as given.
    for (const auto& [option, take, excludes] : bindings_)
        for (const std::string& other : excludes)
            if (isGiven(option->get_name()) && isGiven(other))
                throw InputError(option->get_name() + " and " + other + " contradict each other: leave one out");
    if (const CLI::Option* output = parser_.get_option_no_throw("-o"); output != nullptr && output->count() > 0)
        refuseReplacingInput(output->results().back());
}

void Options::refuseReplacingInput(const std::string& output) const
{
    std::error_code missing;
    if (!std::filesystem::is_regular_file(output, missing)) return;
    for (const CLI::Option* option : parser_.get_options()) {
        const std::string name = option->get_name();
        if (option->get_type_name() != "FILE" || name == "--output" || option->count() == 0) continue;
        const std::string& input = option->results().back();
        if (!std::filesystem::equivalent(input, output, missing)) continue;
        const bool isRewritten = isPngFile(pathFromBytes(input))
                                     ? keepsStudyIn_ == FileKind::Png && kindByEnding(output) == FileKind::Png
                                     : keepsStudyIn_ == FileKind::Study;
        if (name != "--study" || !isRewritten)
            throw InputError(fmt::format("-o {} would replace the input {}{}; give -o another name", output,
                                         name.starts_with('-') ? name + " " : "", input));
    }
}

const char* programVersion()
{
    return GRUNDYSCOPE_VERSION;
}

int runCommandLine(int argc, char** argv, const std::function<void(RuleOptions&)>& openWindow)
{
    exitWhenExactNumbersLackMemory();
    try {
        std::cout.exceptions(std::ios::badbit);
        dispatch(argc, argv, openWindow);
        std::cout.flush();
        return 0;
    } catch (const InputError& error) {
        printError(error);
        if (std::any_of(argv + 1, argv + argc, [](const char* word) { return word[0] == '\''; }))
            printMessage("if your shell is the Command Prompt of Windows, write \"...\" in place of '...'");
        return 2;
    } catch (const std::ios::failure&) {
        std::cout.exceptions({});
        printMessage("cannot write to standard output");
    } catch (const std::bad_alloc&) {
        printMessage("not enough memory");
    } catch (const std::exception& error) {
        printMessage(error.what());
    }
    return 1;
}

} // namespace grundyscope
