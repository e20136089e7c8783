#pragma once

#include "core/base/notice.h"
#include "core/base/progress.h"
#include "core/rules/edits.h"

#include <ostream>
#include <string_view>

namespace grundyscope {

struct RuleTable {
    Edits edits{};      ///< None at heap 0, which never has a move.
    Heap lastHeap = -1; ///< The largest heap that has a row, edited or not; −1 if there are no rows.
    Notices notices{};  ///< Of the other columns of numbers, in a table that has both min and max.
};

/// Reads CSV with a heap column and min, max or both, as docs/internals/formats.md describes it.
/// Throws InputError with the line and the text at fault. O(rows · log rows).
RuleTable parseRuleTable(std::string_view text, const Progress& progress = {});

/// Whether some line is a header with a heap column and min or max.
bool hasRuleTableHeader(std::string_view text);

/// Writes `n,min,max` and a row for each edited heap, with the values as typed.
void writeRuleTable(std::ostream& out, const Edits& edits);

} // namespace grundyscope
