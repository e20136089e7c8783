#include "app/cli/output_file.h"

#include "app/cli/rule_options.h"
#include "app/cli/terminal.h"
#include "core/base/input_error.h"
#include "core/base/text.h"
#include "ui/files/file_name.h"
#include "ui/files/same_file.h"
#include "ui/files/study_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>

namespace grundyscope {
namespace {

struct KindOfEnding {
    std::string_view ending;
    FileKind kind;
    std::string_view name;
};

constexpr std::array<KindOfEnding, 10> kindsOfEndings{{{".json", FileKind::Json, "JSON"},
                                                       {".csv", FileKind::Csv, "CSV"},
                                                       {".tex", FileKind::Latex, "LaTeX"},
                                                       {".latex", FileKind::Latex, "LaTeX"},
                                                       {".dot", FileKind::Dot, "DOT"},
                                                       {".gv", FileKind::Dot, "DOT"},
                                                       {".grundy", FileKind::Study, "a study"},
                                                       {".png", FileKind::Png, "PNG"},
                                                       {".pdf", FileKind::Pdf, "PDF"},
                                                       {".svg", FileKind::Svg, "SVG"}}};

FileKind kindByEnding(const std::string& path)
{
    const std::string ending = lowerCase(std::filesystem::path(path).extension().string());
    const auto* found = std::ranges::find(kindsOfEndings, ending, &KindOfEnding::ending);
    return found == kindsOfEndings.end() ? FileKind::Text : found->kind;
}

std::string_view nameOfKind(FileKind kind)
{
    const auto* found = std::ranges::find(kindsOfEndings, kind, &KindOfEnding::kind);
    return found == kindsOfEndings.end() ? "plain text" : found->name;
}

bool isAskedFor(const OutputForm& form, const Arguments& arguments)
{
    return arguments.has(form.option) && (form.value.empty() || arguments.value(form.option) == form.value);
}

/// The command writes the same study again, in the same kind of file.
bool rewritesStudy(const Command& command, const std::string& input, const std::string& output)
{
    if (isPngFile(pathFromBytes(input))) return command.outputs.empty() && kindByEnding(output) == FileKind::Png;
    return !command.outputs.empty() && command.outputs.front().kind == FileKind::Study;
}

/// Curves may be added. A parameter, an edit or N that is changed is lost.
bool keepsInputs(Inputs before, const Inputs& after)
{
    std::vector<std::string>& texts = before.conjectures.texts;
    if (after.conjectures.texts.size() > texts.size())
        texts.insert(texts.end(), after.conjectures.texts.begin() + std::ssize(texts), after.conjectures.texts.end());
    before.graph = after.graph; // No option changes it, and it is compared by identity.
    return before == after;
}

} // namespace

void chooseFormByEnding(const Command& command, Arguments& arguments)
{
    const std::string path = arguments.value("-o").value_or("");
    const FileKind promised = kindByEnding(path);
    const std::vector<OutputForm>& forms = command.outputs;
    if (promised == FileKind::Text || forms.empty()) return;

    const auto asked = std::ranges::find_if(forms, [&](const OutputForm& form) { return isAskedFor(form, arguments); });
    const FileKind written = asked == forms.end() ? forms.front().kind : asked->kind;
    if (promised == written || (promised == FileKind::Json && written == FileKind::Study)) return;

    const auto form = std::ranges::find(forms, promised, &OutputForm::kind);
    if (form == forms.end())
        throw InputError(
            fmt::format("{} cannot write {}: give the file another ending", command.name, nameOfKind(promised)),
            {.source = path});
    if (asked == forms.end() && !arguments.has(form->option) && !arguments.isSwitchedOff(form->option))
        return arguments.set(form->option, {form->value});
    printNotices({{fmt::format("written as {}, as the options ask, though its name says {}", nameOfKind(written),
                               nameOfKind(promised)),
                   {.source = path}}});
}

void refuseReplacingInput(const Command& command, const Arguments& arguments)
{
    const std::optional<std::string> output = arguments.value("-o");
    std::error_code missing;
    if (!output || !std::filesystem::is_regular_file(*output, missing)) return;

    for (const Option& option : optionsOf(command)) {
        if (option.value != "FILE" || option.name.starts_with("-o,")) continue;
        for (const std::string& input : arguments.all(option.name)) {
            if (!std::filesystem::equivalent(input, *output, missing)) continue;
            if (option.name == "--study" && rewritesStudy(command, input, *output)) continue;
            throw InputError(fmt::format("-o {} would replace the input {}{}; give -o another name", *output,
                                         option.name.starts_with('-') ? option.name + " " : "", input));
        }
    }
}

void refuseLosingStudy(const Arguments& arguments, const Study& drawn)
{
    const std::string output = arguments.value("-o").value_or("");
    const QString input = pathFromBytes(arguments.value("--study").value_or(""));
    if (!isSameFile(input, pathFromBytes(output))) return;

    const Study before = readStudyFile(input);
    const std::vector<SweptLetter>& swept = before.view.map.swept;
    if (!keepsInputs(before.inputs, drawn.inputs) || (!swept.empty() && swept != drawn.view.map.swept))
        throw InputError(fmt::format("-o {} would replace the input --study with a figure of another rule, N or sweep, "
                                     "and its study would be lost; give -o another name",
                                     output));
}

} // namespace grundyscope
