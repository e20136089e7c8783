#include "core/base/vectors.h"

#include <algorithm>
#include <cstdlib>
#include <string_view>

namespace grundyscope {
namespace {

VectorLevel levelOfProcessor()
{
#ifdef __x86_64__
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("fma") || !__builtin_cpu_supports("bmi2"))
        return VectorLevel::Baseline;
    const bool hasAvx512 =
        __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw");
    return hasAvx512 ? VectorLevel::Avx512 : VectorLevel::Avx2;
#else
    return VectorLevel::Baseline;
#endif
}

VectorLevel levelAllowed()
{
    const char* setting = std::getenv("GRUNDYSCOPE_VECTORS");
    const std::string_view name = setting != nullptr ? setting : "";
    if (name == "baseline") return VectorLevel::Baseline;
    return name == "avx2" ? VectorLevel::Avx2 : VectorLevel::Avx512;
}

} // namespace

VectorLevel vectorLevel()
{
    static const VectorLevel level = std::min(levelOfProcessor(), levelAllowed());
    return level;
}

} // namespace grundyscope
