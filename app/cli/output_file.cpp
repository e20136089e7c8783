#include "app/cli/output_file.h"

#include "app/cli/terminal.h"
#include "core/base/input_error.h"
#include "core/base/text.h"
#include "ui/files/files.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <iostream>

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

std::string_view nameOfKind(FileKind kind)
{
    const auto* found = std::ranges::find(kindsOfEndings, kind, &KindOfEnding::kind);
    return found == kindsOfEndings.end() ? "plain text" : found->name;
}

} // namespace

FileKind kindByEnding(const std::string& path)
{
    const std::string ending = lowerCase(std::filesystem::path(path).extension().string());
    const auto* found = std::ranges::find(kindsOfEndings, ending, &KindOfEnding::ending);
    return found == kindsOfEndings.end() ? FileKind::Text : found->kind;
}

FileKind kindToWrite(std::string_view command, const OptionText& output, const std::vector<FileKind>& offered,
                     std::optional<FileKind> asked)
{
    const FileKind promised = kindByEnding(output.value_or(""));
    const FileKind written = asked.value_or(offered.front());
    if (promised == FileKind::Text || promised == written || (promised == FileKind::Json && written == FileKind::Study))
        return written;

    const Place place{.source = *output};
    if (std::ranges::count(offered, promised) == 0)
        throw InputError(fmt::format("{} cannot write {}: give the file another ending", command, nameOfKind(promised)),
                         place);
    if (!asked) return promised;
    printNotices({{fmt::format("written as {}, as the options ask, though its name says {}", nameOfKind(written),
                               nameOfKind(promised)),
                   place}});
    return written;
}

void writeOutput(const OptionText& output, const std::function<void(std::ostream&)>& write)
{
    output.value_or("-") == "-" ? write(std::cout) : writeFile(pathFromBytes(*output), write);
}

} // namespace grundyscope
