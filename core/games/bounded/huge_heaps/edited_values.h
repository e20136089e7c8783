#pragma once

#include "core/grundy/grundy.h"
#include "core/sequence/series/stored_series.h"

namespace grundyscope {

/// g(0)..g(last edit): the part of a rule that no shortcut covers. With no edits it is g(0) alone.
inline SeriesPointer editedValues(const Rule& rule, const Progress& progress)
{
    // A position may have 10⁵ rules, and a table for each would cost more than all the rest.
    static const SeriesPointer emptyHeapAlone = makeSeries(std::vector<Term>{0});
    return rule.edits().empty() ? emptyHeapAlone : computeGrundy(rule, rule.edits().lastHeap(), progress).terms;
}

} // namespace grundyscope
