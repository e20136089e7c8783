#include "app/cli/command_line.h"

#include "app/cli/gmp_memory.h"
#include "app/cli/output_file.h"
#include "app/cli/rule_options.h"
#include "app/cli/system_console.h"
#include "app/cli/terminal.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <iostream>
#include <span>

namespace grundyscope {
namespace {

void declare(CLI::App& parser, const Option& option, const std::string& group)
{
    if (option.value.empty()) {
        parser.add_flag(option.name)->description(option.help)->group(group);
        return;
    }

    CLI::Option* declared = parser.add_option(option.name)->description(option.help)->type_name(option.value);
    if (declared->nonpositional()) declared->group(group);
    declared->required(option.count == Option::Count::Required || option.count == Option::Count::AtLeastOne);
    if (option.count == Option::Count::Many || option.count == Option::Count::AtLeastOne) {
        // A named option takes one value each time, or `--set k=3 4 5` would swallow the heaps.
        if (declared->get_positional()) declared->expected(1, -1)->allow_extra_args();
        declared->take_all();
    }
    if (!option.choices.empty()) declared->transform(CLI::IsMember(option.choices, CLI::ignore_case));
}

void declare(CLI::App& parser, const Command& command)
{
    for (const Option& option : command.options) declare(parser, option, "Options");
    if (command.takesRule)
        for (const Option& option : ruleOptions()) declare(parser, option, "Rule");

    std::string footer = "Examples:";
    for (const std::string& example : command.examples) footer += "\n  grundyscope " + example;
    parser.footer(footer);
}

/// A flag may carry a value, as in --misere=false.
bool isSwitchedOn(const CLI::Option& flag)
{
    std::vector<bool> states;
    for (const std::string& typed : flag.results()) {
        bool isOn = false;
        if (!CLI::detail::lexical_cast(typed, isOn))
            throw InputError(flag.get_name() + " takes true, false or no value, not " + quote(typed));
        states.push_back(isOn);
    }
    if (std::ranges::find(states, !states.back()) != states.end())
        throw InputError(flag.get_name() + " is switched both on and off: leave one out");
    return states.back();
}

/// CLI11's own `excludes` would count --linear=false as given.
void refuseContradictions(const Command& command, const Arguments& arguments)
{
    for (const Option& option : optionsOf(command))
        for (const std::string& other : option.excludes)
            if (arguments.has(option.name) && arguments.has(other))
                throw InputError(option.name + " and " + other + " contradict each other: leave one out");
}

Arguments argumentsOf(const CLI::App& parser, const Command& command)
{
    Arguments arguments;
    for (const CLI::Option* option : parser.get_options()) {
        if (option->count() == 0) continue;
        const std::vector<std::string>& shortNames = option->get_snames();
        const std::string name = shortNames.empty() ? option->get_name() : "-" + shortNames.front();
        for (const std::string& value : option->results())
            if (value.starts_with("--") && parser.get_option_no_throw(value) != nullptr)
                throw InputError(fmt::format("{} needs a value, and is followed by the option {}", name, value));
        if (option->get_expected_max() == 0 && !isSwitchedOn(*option))
            arguments.switchOff(name);
        else
            arguments.set(name, option->results());
    }
    refuseContradictions(command, arguments);
    return arguments;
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

Command windowCommand(const std::vector<Command>& commands)
{
    Command window{.name = "grundyscope",
                   .summary = "Grundyscope explores restricted Nim, where a move takes between min(n) and max(n) "
                              "counters from a heap of n.\nWith no command it opens the window.",
                   .examples = {"--preset wythoff"},
                   .takesRule = true,
                   .options = {{"STUDY", "FILE", "A study to open in the window"}}};
    for (const Command& command : commands)
        if (!command.examples.empty()) window.examples.push_back(command.examples.front());
    return window;
}

/// A first word that is neither a command nor a file would otherwise be blamed on the options after it.
void requireCommandOrFile(const std::string& word, const std::vector<Command>& commands)
{
    std::error_code unreadable;
    if (word.starts_with('-') || word.find_first_of("./") != std::string::npos ||
        std::filesystem::exists(word, unreadable))
        return;

    std::string names;
    for (const Command& command : commands) {
        if (command.name == word) return;
        names += (names.empty() ? "" : ", ") + command.name;
    }
    throw InputError(quote(word) + " is neither a command nor a study file; the commands are " + names +
                     "; see --help");
}

void runCommand(const Command& command, Arguments arguments)
{
    refuseReplacingInput(command, arguments);
    chooseFormByEnding(command, arguments);
    command.run(arguments);
}

void dispatch(int argc, char** argv, const std::function<void(const Arguments&)>& openWindow)
{
    const std::vector<Command> commands{termsCommand(), plotCommand(),   analyzeCommand(), testCommand(),
                                        mapCommand(),   solveCommand(),  graphCommand(),   inferCommand(),
                                        saveCommand(),  presetsCommand()};
    const Command window = windowCommand(commands);
    if (argc > 1) requireCommandOrFile(argv[1], commands);

    CLI::App parser(window.summary, window.name);
    parser.set_version_flag("--version", "Grundyscope " GRUNDYSCOPE_VERSION);
    parser.require_subcommand(0, 1);
    for (const Command& command : commands)
        declare(*parser.add_subcommand(command.name, command.summary)->group("Commands"), command);
    declare(parser, window);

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

    for (const Command& command : commands) {
        if (!parser.got_subcommand(command.name)) continue;
        for (const CLI::Option* stray : parser.get_options())
            if (stray->count() > 0) throw InputError(stray->get_name() + " must come after the command");
        runCommand(command, argumentsOf(*parser.get_subcommand(command.name), command));
        return;
    }
    openWindow(argumentsOf(parser, window));
}

} // namespace

const char* programVersion()
{
    return GRUNDYSCOPE_VERSION;
}

int runCommandLine(int argc, char** argv, const std::function<void(const Arguments&)>& openWindow)
{
    surviveFileSizeLimit();
    exitWhenExactNumbersLackMemory();
    try {
        std::cout.exceptions(std::ios::badbit);
        dispatch(argc, argv, openWindow);
        std::cout.flush();
        return 0;
    } catch (const InputError& error) {
        printError(error);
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
