#include "app/cli/command.h"
#include "core/games/families.h"
#include "ui/files/built_in.h"

#include <fmt/format.h>

#include <iostream>

namespace grundyscope {
namespace {

void listPresets(const Options&)
{
    std::string group;
    for (const Preset& preset : builtInPresets()) {
        if (preset.group != group) std::cout << (group.empty() ? "" : "\n") << preset.group << '\n';
        group = preset.group;
        std::cout << fmt::format("  {:<17}{}{}\n  {:<17}{}\n", preset.id, describe(preset.rule),
                                 preset.oeis.empty() ? "" : "  (OEIS " + preset.oeis + ")", "", preset.sentence);
    }
}

} // namespace

const Command presetsCommand{.name = "presets",
                             .summary = "List the ready rules",
                             .examples = {"presets"},
                             .declare = declareCommand<Options, listPresets>};

} // namespace grundyscope
