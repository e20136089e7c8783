#include "core/base/limits.h"
#include "core/base/wide_heap.h"
#include "core/formula/fast/lane_arithmetic.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

namespace grundyscope::formulas {
namespace {

constexpr double largestModulus = 0x1p40;

/// x·y less the nearest multiple of the modulus. The fused operations keep the low bits of the product.
inline double centredProduct(double x, double y, double modulus, double reciprocal)
{
    const double product = x * y;
    return std::fma(-std::rint(product * reciprocal), modulus, product) + std::fma(x, y, -product);
}

/// Lanes that climb the bits of an index side by side, from the top, so that a step of all is one vector loop.
/// `twice` takes a pair of values from index k to 2k, or to 2k + 1 where `isOdd`.
template <class Twice>
void climbLanes(const LaneStep& step, Lanes index, double start, const double* seconds, Twice twice)
{
    const Heap count = step.heaps.size();
    double* out = step.result.values;
    const double* moduli = step.z.values;
    if (step.z.enclosure.high > largestModulus) return step.scalar([](double) { return noLane; });

    std::vector<double> second(seconds, seconds + count);
    std::vector<double> reciprocals(count);
    for (Heap i = 0; i < count; ++i) {
        reciprocals[i] = 1 / moduli[i];
        out[i] = index.values[i] >= 0 && moduli[i] >= 1 ? start + 0 * second[i] : noLane;
    }

    const auto climb = [&](double* __restrict a, double* __restrict b, const double* __restrict k,
                           const double* __restrict m, const double* __restrict reciprocal, double scale) {
        for (Heap i = 0; i < count; ++i) {
            const bool isOdd = std::floor(k[i] * scale) != 2 * std::floor(k[i] * scale * 0.5);
            twice(a[i], b[i], isOdd, m[i], reciprocal[i]);
        }
    };
    for (int bit = std::ilogb(std::max(index.enclosure.high, 1.0)); bit >= 0; --bit)
        withBestVectors(
            [&] { climb(out, second.data(), index.values, moduli, reciprocals.data(), std::ldexp(1.0, -bit)); });
    withBestVectors([=] {
        for (Heap i = 0; i < count; ++i) out[i] -= moduli[i] * std::floor(out[i] / moduli[i]);
    });
}

} // namespace

void powerRemainderLanes(const LaneStep& step)
{
    climbLanes(step, step.y, 1, step.x.values,
               [](double& power, const double& factor, bool isOdd, double m, double reciprocal) {
                   const double square = centredProduct(power, power, m, reciprocal);
                   power = centredProduct(square, isOdd ? factor : 1, m, reciprocal);
               });
}

/// F(2k) = F(k)·(2F(k+1) − F(k)), and F(2k+1) = F(k)² + F(k+1)².
void fibonacciRemainderLanes(const LaneStep& step)
{
    const std::vector<double> ones(step.heaps.size(), 1);
    climbLanes(step, step.x, 0, ones.data(), [](double& value, double& next, bool isOdd, double m, double reciprocal) {
        const double even = centredProduct(value, 2 * next - value, m, reciprocal);
        const double odd = centredProduct(value, value, m, reciprocal) + centredProduct(next, next, m, reciprocal);
        value = isOdd ? odd : even;
        next = isOdd ? even + odd : odd;
    });
}

void factorialRemainderLanes(const LaneStep& step)
{
    LaneMemory::Factorial& known = step.memory.factorials[step.result.values];
    step.scalar(onWholeLanes([&](std::int64_t argument, std::int64_t modulus) {
        if (argument < 0 || modulus < 1) return noLane;
        if (argument >= modulus) return 0.0;
        if (argument > limits::factorialUnderRemainder) return noLane;
        if (known.modulus != modulus || known.argument > argument) known = {0, modulus, 1 % modulus};
        while (known.argument < argument && known.value != 0) {
            if (known.argument % 65'536 == 0) step.memory.progress.check();
            known.value = static_cast<std::int64_t>(WideHeap{known.value} * ++known.argument % modulus);
        }
        return static_cast<double>(known.value);
    }));
}

void primeCountLanes(const LaneStep& step, bool onlyTests)
{
    // Sieving ahead pays only for numbers about as large as the heaps, of which many will be asked for.
    PrimeTable& primes = step.memory.primes;
    const double worthSieving = std::min<double>(16.0 * step.heaps.last + 1e6, limits::primeCountArgument);
    if (step.heaps.size() > 1 && step.x.enclosure.high <= worthSieving)
        primes.extendTo(static_cast<Heap>(step.x.enclosure.high), step.memory.progress);

    const auto end = static_cast<double>(std::min(primes.sievedEnd(), limits::primeCountArgument + 1));
    step.scalar([&primes, end, onlyTests](double x) {
        if (!(x < end)) return noLane;
        const auto number = static_cast<Heap>(x);
        return static_cast<double>(primes.countUpTo(number) - (onlyTests ? primes.countUpTo(number - 1) : 0));
    });
}

void primeLanes(const LaneStep& step)
{
    PrimeTable& primes = step.memory.primes;
    std::int64_t index = 1;
    std::int64_t prime = 2;
    std::int64_t sievedFor = 0;
    step.scalar(onWholeLanes([&](std::int64_t wanted, std::int64_t) {
        if (wanted < 1) return noLane;
        constexpr std::int64_t longestWalk = 16;
        if (wanted > sievedFor) {
            sievedFor = std::min(wanted + step.heaps.size(), limits::primeIndex);
            primes.extendTo(static_cast<Heap>(boundOnPrime(static_cast<double>(sievedFor))), step.memory.progress);
        }
        if (wanted < index || wanted > index + longestWalk) prime = primes.prime(index = wanted);
        for (; index < wanted; ++index) prime = primes.primeAfter(prime);
        return static_cast<double>(prime);
    }));
}

void totientLanes(const LaneStep& step)
{
    std::int64_t first = std::numeric_limits<std::int64_t>::max();
    std::int64_t last = 0;
    for (const double x : std::span(step.x.values, step.heaps.size())) {
        if (!(x >= 1)) continue;
        first = std::min(first, static_cast<std::int64_t>(x));
        last = std::max(last, static_cast<std::int64_t>(x));
    }

    // Factoring one number takes as long as sieving some hundreds.
    const double sieveWork = static_cast<double>(last - first) + std::sqrt(last) / 8;
    const bool sieves = first <= last && sieveWork < 128.0 * static_cast<double>(step.heaps.size());
    const std::int64_t* sieved = sieves ? step.memory.totients.totientsOf(first, last).data() : nullptr;
    step.scalar(onWholeLanes([&](std::int64_t number, std::int64_t) {
        if (number < 1) return noLane;
        if (sieves) return static_cast<double>(sieved[number - first]);
        step.memory.progress.check();
        return static_cast<double>(totientOf(number));
    }));
}

} // namespace grundyscope::formulas
