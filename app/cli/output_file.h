#pragma once

#include "app/cli/command.h"

#include <ostream>

namespace grundyscope {

FileKind kindByEnding(const std::string& path);

/// The kind that the options have `asked` for, else the one that the ending of -o names, else the first that the
/// command offers. Where options and ending differ, that draws a notice. Throws InputError for an ending that is not
/// offered.
FileKind kindToWrite(std::string_view command, const OptionText& output, const std::vector<FileKind>& offered,
                     std::optional<FileKind> asked = {});

/// Writes to the file named by -o, whole or not at all, or else to standard output.
void writeOutput(const OptionText& output, const std::function<void(std::ostream&)>& write);

} // namespace grundyscope
