#pragma once

#include <fstream>
#include <sstream>
#include <string>

/// A study as an earlier release wrote it. The file is never rewritten: it stands for those that users keep.
inline std::string studyFixture(const std::string& name)
{
    std::ostringstream text;
    text << std::ifstream(GRUNDYSCOPE_SOURCE_DIR "/tests/core/io/fixtures/" + name).rdbuf();
    return text.str();
}
