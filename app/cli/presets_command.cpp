#include "app/cli/command.h"
#include "core/games/families.h"
#include "ui/files/presets.h"

#include <fmt/format.h>

#include <iostream>

namespace grundyscope {
namespace {

void listPresets(const Arguments&)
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

Command presetsCommand()
{
    return {.name = "presets",
            .summary = "List the ready rules",
            .examples = {"presets"},
            .options = {},
            .run = listPresets};
}

} // namespace grundyscope
