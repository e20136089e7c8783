#include "core/analysis/findings/scale_and_rays.h"

#include "core/analysis/findings/findings.h"

namespace grundyscope {

std::optional<FractalScale> findScale(const Results& results, const Progress& progress)
{
    if (const auto proof = results.game()->theory().quickTheorems().scale) return proof->fact;
    return findStructure(results, {}, progress).scale;
}

std::vector<Ray> findRays(const Results& results)
{
    return results.game()->theory().quickTheorems().rays;
}

} // namespace grundyscope
