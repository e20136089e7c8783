#pragma once

#include "core/study/study.h"

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

// CLI11 is slow to compile, so only command_line.cpp includes it.
namespace CLI { // NOLINT(readability-identifier-naming)
class App;
class Option;
} // namespace CLI

namespace grundyscope {

using OptionText = std::optional<std::string>;
using OptionNumber = std::optional<std::int64_t>;

struct Flag {
    std::optional<bool> state{}; ///< False for `--flag=false`.

    explicit operator bool() const { return state == true; }
    bool isOff() const { return state == false; }

    /// What it makes of a setting that it switches on or off.
    bool over(bool setting) const { return state.value_or(setting); }
};

enum class Need { Optional, Required };
enum class FileKind { Text, Json, Csv, Latex, Dot, Study, Png, Pdf, Svg };

/// The options of one command, which derives from this with a field for each. The function that initialises a field
/// declares the option to CLI11, so --help lists them in the order of the fields.
/// A `name` is "--format", or a positional argument's "HEAP"; `value` is what the help calls its value.
class Options {
public:
    explicit Options(CLI::App& parser) : parser_(parser) {}

    /// `excludes` names the options that contradict it, unless one of the two is switched off.
    Flag& flag(const std::string& name, const char* help, std::vector<std::string> excludes = {});

    /// An option whose value is called FILE is an input, which -o must not replace.
    OptionText& text(const std::string& name, const std::string& value, const std::string& help,
                     Need need = Need::Optional);
    std::vector<std::string>& texts(const char* name, const char* value, const char* help);
    OptionNumber& number(const char* name, const char* value, const char* help, std::int64_t least, std::int64_t most);

    /// `keys` spell the enumeration's values in their order. The help lists them so, or as `listed`.
    template <class Enum>
    std::optional<Enum>& choice(const char* name, const char* value, const char* help,
                                std::span<const std::string_view> keys, std::vector<std::string> listed = {})
    {
        if (listed.empty()) listed = {keys.begin(), keys.end()};
        return bind<std::optional<Enum>>(declare(name, value, help, listed), [keys](auto& field, const auto& typed) {
            field = enumNamed<Enum>(typed, keys);
        });
    }

    /// -o. It may name the file of --study if that is of the kind in which the command writes the study again.
    OptionText& outputFile(const char* help, Need need = Need::Optional, FileKind keepsStudyIn = FileKind::Text);

    /// Sets the fields, once CLI11 has parsed. Throws InputError for a bad value, options that contradict each other,
    /// or an -o that is one of the input files under any name.
    void read();

    /// For a rule about several options. False for a flag that is switched off.
    bool isGiven(const std::string& name) const;

protected:
    /// Gives the options so far a heading of their own in the help.
    void groupAs(const char* heading);

private:
    struct Binding {
        CLI::Option* option;
        std::function<void(const std::string& typed)> take;
        std::vector<std::string> excludes{};
    };

    CLI::Option* declare(const std::string& name, const std::string& value, const std::string& help,
                         const std::vector<std::string>& choices = {});

    /// read() calls take(the field, what was typed) each time that the option is given.
    template <class Value, class Take> Value& bind(CLI::Option* option, Take take)
    {
        const auto field = std::make_shared<Value>();
        bindings_.push_back({option, [field, take](const std::string& typed) { take(*field, typed); }});
        return *field;
    }

    void refuseReplacingInput(const std::string& output) const;

    CLI::App& parser_;
    std::vector<Binding> bindings_;
    FileKind keepsStudyIn_ = FileKind::Text;
};

struct Command {
    std::string name;
    std::string summary;
    std::vector<std::string> examples; ///< Each without the program's name.

    /// Declares its options, and returns the function that runs it. That prints results to std::cout, and throws
    /// InputError for exit code 2 and anything else for 1.
    std::function<void()> (*declare)(CLI::App& parser);
};

template <class Fields, void (*Run)(const Fields&)> std::function<void()> declareCommand(CLI::App& parser)
{
    return [options = std::make_shared<Fields>(parser)] {
        options->read();
        Run(*options);
    };
}

// Each stands in a file of its own.
extern const Command termsCommand;
extern const Command plotCommand;
extern const Command analyzeCommand;
extern const Command testCommand;
extern const Command mapCommand;
extern const Command solveCommand;
extern const Command graphCommand;
extern const Command inferCommand;
extern const Command saveCommand;
extern const Command presetsCommand;

} // namespace grundyscope
