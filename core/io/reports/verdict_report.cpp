#include "core/io/reports/verdict_report.h"

namespace grundyscope {

JsonMembers membersOf(const ConjectureVerdict& verdict)
{
    const auto& at = verdict.at;
    return {{"holds", jsonOf(!verdict.counterexample)},
            {"counterexample", jsonOf(valueOrNull(verdict.counterexample))},
            {"tested", jsonOf(verdict.tested)},
            {"failures", verdict.countsAllFailures ? jsonOf(verdict.failureCount) : "null"},
            {"holds_from", jsonOf(valueOrNull(verdict.holdsFrom))},
            {"at", at ? jsonInLine({{std::string(1, at->first), jsonOf(at->second)}}) : "null"},
            {"certainty", jsonOf(verdict.certainty == Certainty::Proved ? "proved" : "observed")},
            {"proof", "null"}};
}

} // namespace grundyscope
