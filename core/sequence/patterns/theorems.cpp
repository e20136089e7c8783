#include "core/sequence/patterns/theorems.h"

#include "core/sequence/patterns/recurrence_search.h"

#include <algorithm>
#include <utility>

namespace grundyscope {

bool Theorems::hasStatementOn(Statement::Topic topic) const
{
    return std::ranges::count(statements, topic, &Statement::topic) > 0;
}

void Theorems::boundValues()
{
    newValuesEnd = true;
    repeatsEnd = false;
}

void Theorems::addPeriod(const Period& proved, std::function<Nimber(Heap)> g, Sentence reason, const Progress& progress)
{
    valueOf = std::move(g);
    newValuesEnd = proved.saltus == 0;
    if (proved.saltus < proved.length) repeatsEnd = false;

    Recurrences closedForms{.certainty = Certainty::Proved};
    closedForms.byClass = closedFormsOf(proved, valueOf, progress);
    recurrences = {{std::move(closedForms), "Each holds through one whole period, and so through all."}};
    period = {{proved, std::move(reason)}};
}

} // namespace grundyscope
