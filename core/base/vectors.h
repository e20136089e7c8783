#pragma once

namespace grundyscope {

enum class VectorLevel { Baseline, Avx2, Avx512 };

/// The widest vector instructions that this processor has.
/// The environment variable GRUNDYSCOPE_VECTORS, set to "baseline" or "avx2", holds it lower.
VectorLevel vectorLevel();

#ifdef __x86_64__
template <class Loop> [[gnu::flatten, gnu::target("avx2,fma,bmi,bmi2,popcnt")]] auto runWithAvx2(const Loop& loop)
{
    return loop();
}

template <class Loop>
[[gnu::flatten, gnu::target("avx512f,avx512vl,avx512dq,avx512bw,fma,bmi,bmi2,popcnt")]] auto
runWithAvx512(const Loop& loop)
{
    return loop();
}
#endif

/// Runs `loop`, which is compiled once for each VectorLevel with all that it calls: keep it small.
template <class Loop> auto withBestVectors(const Loop& loop)
{
#ifdef __x86_64__
    const VectorLevel level = vectorLevel();
    if (level == VectorLevel::Avx512) return runWithAvx512(loop);
    if (level == VectorLevel::Avx2) return runWithAvx2(loop);
#endif
    return loop();
}

} // namespace grundyscope
