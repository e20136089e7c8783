#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace grundyscope {

struct Option {
    enum class Count { Optional, Required, Many, AtLeastOne };

    std::string name;  ///< "--format", "-o,--output", or a positional argument's "HEAP".
    std::string value; ///< What the help calls its value, or empty for a flag.
    std::string help;
    Count count = Count::Optional;
    std::vector<std::string> choices{};
    std::vector<std::string> excludes{}; ///< The options that contradict it, unless one of the two is switched off.
};

inline Option flagExcluding(std::string name, std::string help, std::vector<std::string> others)
{
    return {.name = std::move(name), .value = {}, .help = std::move(help), .excludes = std::move(others)};
}

/// What was typed, under the first name of each option: "--format", "-o", "HEAP".
class Arguments {
public:
    void set(const std::string& name, std::vector<std::string> values) { values_[name] = std::move(values); }

    bool has(const std::string& name) const { return values_.contains(name); }
    std::vector<std::string> all(const std::string& name) const
    {
        return has(name) ? values_.at(name) : std::vector<std::string>();
    }
    std::optional<std::string> value(const std::string& name) const
    {
        return has(name) ? std::optional(values_.at(name).back()) : std::nullopt;
    }

    /// A flag that was given as `--flag=false`. has() is false for it.
    void switchOff(const std::string& flag) { switchedOff_.insert(flag); }
    bool isSwitchedOff(const std::string& flag) const { return switchedOff_.contains(flag); }

    /// What a flag makes of a setting that it switches on or off.
    bool switched(const std::string& flag, bool setting) const
    {
        return has(flag) || (setting && !isSwitchedOff(flag));
    }

private:
    std::map<std::string, std::vector<std::string>> values_;
    std::set<std::string> switchedOff_;
};

enum class FileKind { Text, Json, Csv, Latex, Dot, Study, Png, Pdf, Svg };

/// A kind of file that a command writes, and the option that asks for it: "--format" with "csv", or "--dot".
struct OutputForm {
    FileKind kind;
    std::string option{};
    std::string value{};
};

/// `run` prints results to std::cout. It throws InputError for exit code 2, and anything else for 1.
struct Command {
    std::string name;
    std::string summary;
    std::vector<std::string> examples; ///< Each without the program's name.
    bool takesRule = false;            ///< Whether it has the options of rule_options.h too.
    std::vector<Option> options;
    std::vector<OutputForm> outputs{}; ///< For -o, the default first. None if the command reads the ending itself.
    void (*run)(const Arguments&) = nullptr;
};

// Each stands in a file of its own.
Command termsCommand();
Command plotCommand();
Command analyzeCommand();
Command testCommand();
Command mapCommand();
Command solveCommand();
Command graphCommand();
Command inferCommand();
Command saveCommand();
Command presetsCommand();

} // namespace grundyscope
