#include "core/games/bounded/bounded_families.h"
#include "core/games/families.h"
#include "core/games/last_take/last_take_family.h"
#include "core/games/octal/octal_family.h"
#include "core/games/takes/takes_family.h"
#include "core/games/two_heaps/moves_family.h"

namespace grundyscope {

std::deque<Family>& families()
{
    static std::deque<Family> all{
        formulaFamily(), scriptFamily(), takesFamily(), lastTakeFamily(), octalFamily(), movesFamily(),
    };
    return all;
}

} // namespace grundyscope
