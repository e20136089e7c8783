#pragma once

#include "core/graph/graph_analysis.h"

#include <ostream>

namespace grundyscope {

/// The verdict in words, then a table of the first Grundy function, or else the whole kernel.
/// `remark`, unless empty, is one more line of the verdict.
void writeGraphText(std::ostream& out, const Drawing& drawing, const GraphAnalysis& analysis,
                    const std::string& remark = {});

/// One object, written as it goes: a million vertices need no tree in memory.
void writeGraphJson(std::ostream& out, const Drawing& drawing, const GraphAnalysis& analysis);

} // namespace grundyscope
