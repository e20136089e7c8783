#pragma once

#include "core/analysis/sweep/sweep_run.h"
#include "core/io/reports/findings_table.h"
#include "core/study/study.h"
#include "ui/theme/palette.h"

#include <QImage>

namespace grundyscope {

/// Everything that the outcome of a sweep depends on.
struct SweepRequest {
    SweptRules rules;
    View view;
    const Colors* colors = nullptr;
    double pixelRatio = 1;

    bool operator==(const SweepRequest&) const = default;
};

struct SweepOutcome {
    static constexpr QSize plotSize{190, 120};

    FindingsTable table;
    std::vector<QImage> plots; ///< Of the first values, up to the limit; a null one for a value with no terms.
};

/// On all cores. A value that gives no terms gets a row that says why.
SweepOutcome performSweep(const SweepRequest& request, const Progress& progress);

} // namespace grundyscope
