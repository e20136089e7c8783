#pragma once

#include "core/rules/rule.h"

#include <string>
#include <vector>

namespace grundyscope {

/// Theory::heapsByTheorem() where the bounds follow lines: the heaps of any value and the first occurrences in
/// Maximum Nim, the first occurrences in Minimum Nim, and the runs of losing heaps between two lines.
std::optional<std::vector<std::string>> heapsOfLinearRule(const Rule& rule, std::optional<Nimber> value, Heap count,
                                                          const Progress& progress);

} // namespace grundyscope
