#pragma once

#include "ui/document/document.h"

#include <vector>

/// g(0)..g(N) as the document's views are given them; none if it has no results.
inline std::vector<grundyscope::Term> shownTerms(const grundyscope::Document& document)
{
    if (!document.results()) return {};
    std::vector<grundyscope::Term> terms(document.results()->g()->size());
    document.results()->g()->read(0, terms);
    return terms;
}
