#pragma once

#include "core/sequence/patterns/relabelling.h"
#include "core/sequence/patterns/statement.h"
#include "core/study/results.h"

namespace grundyscope {

/// That g is the values of a plainer rule under other names.
struct RelabelledValues {
    enum class Source { Normal, Unedited };

    Source of = Source::Normal;
    Relabelling relabelling{};
};

/// Compares a variant with normal play, and failing that an edited rule with the unedited one. That may take as long
/// as the terms did. A rule with neither costs nothing.
std::optional<RelabelledValues> findRelabelledValues(const Results& results, const Progress& progress = {});

Statement statementOf(const RelabelledValues& values, Heap lastHeap);

} // namespace grundyscope
