#include "core/grundy/terms_in_progress.h"

#include "core/base/vectors.h"

namespace grundyscope::engine {

Term largestOf(const Term* g, HeapRange range)
{
    return withBestVectors([=] {
        Term largest = 0;
        for (Heap heap = range.first; heap <= range.last; ++heap) largest = std::max(largest, g[heap]);
        return largest;
    });
}

} // namespace grundyscope::engine
