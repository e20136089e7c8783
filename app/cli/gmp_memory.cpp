#include "app/cli/gmp_memory.h"

#include <gmp.h>

#include <cstdio>
#include <cstdlib>

namespace grundyscope {
namespace {

void* grantedOrExit(void* block)
{
    if (block != nullptr) return block;
    std::fputs("grundyscope: not enough memory for exact arithmetic\n", stderr);
    std::_Exit(1);
}

} // namespace

void exitWhenExactNumbersLackMemory()
{
    mp_set_memory_functions(
        [](std::size_t bytes) { return grantedOrExit(std::malloc(bytes)); },
        [](void* block, std::size_t, std::size_t bytes) { return grantedOrExit(std::realloc(block, bytes)); }, nullptr);
}

} // namespace grundyscope
