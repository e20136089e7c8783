#pragma once

#include "app/cli/command.h"
#include "core/study/study.h"

namespace grundyscope {

/// Adds the option that the ending of -o asks for, such as --format json for x.json. Where an option already names
/// another kind of file, that draws a notice. Throws InputError for an ending that the command cannot write.
void chooseFormByEnding(const Command& command, Arguments& arguments);

/// Throws InputError if -o is one of the command's own input files under any name, but for a study that is saved again
/// and a PNG that is drawn again. The inputs are all options whose value is called FILE.
void refuseReplacingInput(const Command& command, const Arguments& arguments);

/// Throws InputError if -o is the PNG of --study, and a figure that carries `drawn` would lose part of its study.
void refuseLosingStudy(const Arguments& arguments, const Study& drawn);

} // namespace grundyscope
