#include "core/sequence/series/series.h"

namespace grundyscope {

Term Series::at(Heap index) const
{
    Term term = 0;
    read(index, {&term, 1});
    return term;
}

} // namespace grundyscope
