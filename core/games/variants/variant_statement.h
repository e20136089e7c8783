#pragma once

#include "core/games/variant.h"
#include "core/sequence/patterns/statement.h"

namespace grundyscope {

/// Tells the reader of the findings what g stands for. Requires a variant other than the normal one.
inline Statement variantStatement(Variant variant)
{
    if (variant == Variant::Misere)
        return {
            Statement::Topic::Variant, "Misère values",
            say("$g$ is the mex, but 1 for a heap with no move. 0 means that the mover loses this heap alone when the "
                "last move loses. Misère values do not add by xor. In a tame game they and the normal values "
                "decide who wins several heaps; Play and solve test for that.")};
    return {Statement::Topic::Variant, "Values with one pass",
            say("Once in the game either player may pass, but not from a heap with no move. $g$ is the value while the "
                "pass is still there. Heaps that share one pass do not add by xor.")};
}

} // namespace grundyscope
