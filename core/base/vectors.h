#pragma once

#include <type_traits>

namespace grundyscope {

enum class VectorLevel { Baseline, Avx2, Avx512 };

/// The widest vector instructions that this processor has.
/// The environment variable GRUNDYSCOPE_VECTORS, set to "baseline" or "avx2", holds it lower.
VectorLevel vectorLevel();

// Tags by which a function that has a version in AVX-512 intrinsics is overloaded.
struct AnyVectors {};
struct Avx512Vectors : AnyVectors {};

template <class Loop, class Vectors> auto runLoop(Loop& loop, Vectors vectors)
{
    if constexpr (std::is_invocable_v<Loop&>)
        return loop();
    else
        return loop(vectors);
}

#ifdef __x86_64__
#define GRUNDYSCOPE_AVX512 gnu::target("avx512f,avx512vl,avx512dq,avx512bw,fma,bmi,bmi2,popcnt")

template <class Loop> [[gnu::flatten, gnu::target("avx2,fma,bmi,bmi2,popcnt")]] auto runWithAvx2(Loop loop)
{
    return runLoop(loop, AnyVectors());
}

template <class Loop> [[gnu::flatten, GRUNDYSCOPE_AVX512]] auto runWithAvx512(Loop loop)
{
    return runLoop(loop, Avx512Vectors());
}
#endif

/// Runs loop(), or loop(tag), which is compiled once for each VectorLevel with all that it calls: keep it small.
/// It should capture by value, or the compiler must fear that its stores change its bounds.
template <class Loop> auto withBestVectors(Loop loop)
{
#ifdef __x86_64__
    const VectorLevel level = vectorLevel();
    if (level == VectorLevel::Avx512) return runWithAvx512(loop);
    if (level == VectorLevel::Avx2) return runWithAvx2(loop);
#endif
    return runLoop(loop, AnyVectors());
}

} // namespace grundyscope
