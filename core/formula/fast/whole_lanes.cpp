#include "core/formula/fast/whole_lanes.h"

#include "core/base/limits.h"
#include "core/base/vectors.h"
#include "core/base/wide_heap.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <limits>
#include <span>
#include <utility>
#include <vector>

namespace grundyscope::formulas {
namespace {

constexpr double noLane = std::numeric_limits<double>::quiet_NaN();

/// Leaves room for the sums and small multiples that follow.
constexpr double largestLane = 0x1p50;
constexpr double largestModulus = 0x1p40;

constexpr auto smallFactorials = [] {
    std::array<double, 18> values{1};
    for (std::size_t i = 1; i < values.size(); ++i) values[i] = values[i - 1] * static_cast<double>(i);
    return values;
}();

constexpr auto smallFibonaccis = [] {
    std::array<double, 74> values{0, 1};
    for (std::size_t i = 2; i < values.size(); ++i) values[i] = values[i - 1] + values[i - 2];
    return values;
}();

/// For a table that never falls.
Enclosure encloseLookUp(std::span<const double> table, const Enclosure& x)
{
    const auto last = static_cast<double>(table.size() - 1);
    if (x.low > last || x.high < 0) return {};
    return wholeEnclosure(table[static_cast<std::size_t>(std::max(x.low, 0.0))],
                          table[static_cast<std::size_t>(std::min(x.high, last))],
                          x.isTotal && x.low >= 0 && x.high <= last);
}

double lookUpLane(std::span<const double> table, std::int64_t index)
{
    return index >= 0 && index < std::ssize(table) ? table[index] : noLane;
}

double logIntLane(std::int64_t x, std::int64_t base)
{
    if (x < 1 || base < 2) return noLane;
    int exponent = 0;
    for (WideHeap power = base; power <= x; power *= base) ++exponent;
    return exponent;
}

double bitLengthLane(std::int64_t x, std::int64_t /*same*/)
{
    return x >= 0 ? static_cast<double>(std::bit_width(static_cast<std::uint64_t>(x))) : noLane;
}

double binomialLane(std::int64_t x, std::int64_t k)
{
    if (x < 0) return noLane;
    if (k < 0 || k > x) return 0;
    WideHeap value = 1;
    for (std::int64_t i = 1; i <= std::min(k, x - k); ++i) {
        value = value * (x + 1 - i) / i;
        if (value > static_cast<std::int64_t>(largestLane)) return noLane;
    }
    return static_cast<double>(value);
}

template <class Function> void forEachLane(Heap count, double* out, Lanes x, Lanes y, Function function)
{
    for (Heap i = 0; i < count; ++i)
        out[i] = std::isnan(x.values[i] + y.values[i])
                     ? noLane
                     : function(static_cast<std::int64_t>(x.values[i]), static_cast<std::int64_t>(y.values[i]));
}

/// x·y less the nearest multiple of the modulus. The fused operations keep the low bits of the product.
inline double centredProduct(double x, double y, double modulus, double reciprocal)
{
    const double product = x * y;
    return std::fma(-std::rint(product * reciprocal), modulus, product) + std::fma(x, y, -product);
}

/// Lanes that climb the bits of an index side by side, from the top, so that a step of all is one vector loop.
/// `step` takes a pair of values from index k to 2k, or to 2k + 1 where `isOdd`.
template <class Step>
void climbLanes(Heap count, double* out, Lanes index, const double* moduli, double start, const double* seconds,
                Step step)
{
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
            step(a[i], b[i], isOdd, m[i], reciprocal[i]);
        }
    };
    for (int bit = std::ilogb(std::max(index.enclosure.high, 1.0)); bit >= 0; --bit)
        withBestVectors(
            [&] { climb(out, second.data(), index.values, moduli, reciprocals.data(), std::ldexp(1.0, -bit)); });
    withBestVectors([=] {
        for (Heap i = 0; i < count; ++i) out[i] -= moduli[i] * std::floor(out[i] / moduli[i]);
    });
}

/// Requires bases within the modulus.
void powerRemainderLanes(Heap count, double* out, Lanes base, Lanes exponent, Lanes modulus)
{
    climbLanes(count, out, exponent, modulus.values, 1, base.values,
               [](double& power, const double& factor, bool isOdd, double m, double reciprocal) {
                   const double square = centredProduct(power, power, m, reciprocal);
                   power = centredProduct(square, isOdd ? factor : 1, m, reciprocal);
               });
}

/// F(2k) = F(k)·(2F(k+1) − F(k)), and F(2k+1) = F(k)² + F(k+1)².
void fibonacciRemainderLanes(Heap count, double* out, Lanes index, Lanes modulus)
{
    const std::vector<double> ones(count, 1);
    climbLanes(count, out, index, modulus.values, 0, ones.data(),
               [](double& value, double& next, bool isOdd, double m, double reciprocal) {
                   const double even = centredProduct(value, 2 * next - value, m, reciprocal);
                   const double odd =
                       centredProduct(value, value, m, reciprocal) + centredProduct(next, next, m, reciprocal);
                   value = isOdd ? odd : even;
                   next = isOdd ? even + odd : odd;
               });
}

} // namespace

Enclosure encloseOfSequences(Instruction instruction, const Enclosure& x, const Enclosure& y, const Enclosure& z)
{
    const bool isTotal = x.isTotal && y.isTotal && z.isTotal;
    const auto whole = [](double end, double least) { return static_cast<std::int64_t>(std::max(end, least)); };
    switch (instruction) {
    case Instruction::Totient: return wholeEnclosure(1, std::max(x.high, 1.0), isTotal && x.low >= 1);
    case Instruction::Prime:
        if (x.high > limits::primeIndex) return {};
        return wholeEnclosure(2, boundOnPrime(x.high), isTotal && x.low >= 1);
    case Instruction::BitLength:
        return wholeEnclosure(bitLengthLane(whole(x.low, 0), 0), bitLengthLane(whole(x.high, 0), 0),
                              isTotal && x.low >= 0);
    case Instruction::LogInt:
        return wholeEnclosure(logIntLane(whole(x.low, 1), whole(y.high, 2)),
                              logIntLane(whole(x.high, 1), whole(y.low, 2)), isTotal && x.low >= 1 && y.low >= 2);
    case Instruction::Binomial: {
        const double most = std::min(std::exp2(x.size()), std::pow(x.size() + 1, std::max(y.high, 0.0)));
        return wholeEnclosure(0, std::min(std::ceil(most), largestLane), isTotal && x.low >= 0 && most < largestLane);
    }
    case Instruction::Factorial: return encloseLookUp(smallFactorials, x);
    case Instruction::Fibonacci: return encloseLookUp(smallFibonaccis, x);
    default: {
        const Enclosure& index = instruction == Instruction::PowerRemainder ? y : x;
        if (z.high < 1 || z.high > largestModulus) return {};
        const bool isWithinLimit = instruction != Instruction::FactorialRemainder ||
                                   std::min(x.high, z.high) <= limits::factorialUnderRemainder;
        return wholeEnclosure(0, z.high - 1, isTotal && index.low >= 0 && z.low >= 1 && isWithinLimit);
    }
    }
}

WholeLanes::WholeLanes(PrimeTable& primes, Progress progress) : primes_(primes), progress_(std::move(progress)) {}

void WholeLanes::compute(Instruction instruction, HeapRange heaps, Lanes result, Lanes x, Lanes y, Lanes z)
{
    const Heap count = heaps.size();
    double* out = result.values;
    switch (instruction) {
    case Instruction::Totient: return listTotients(count, out, x);
    case Instruction::Prime: return listPrimes(count, out, x);
    case Instruction::BitLength: return forEachLane(count, out, x, y, bitLengthLane);
    case Instruction::LogInt: return forEachLane(count, out, x, y, logIntLane);
    case Instruction::Binomial: return forEachLane(count, out, x, y, binomialLane);
    case Instruction::Factorial:
        return forEachLane(count, out, x, y, [](auto index, auto) { return lookUpLane(smallFactorials, index); });
    case Instruction::Fibonacci:
        return forEachLane(count, out, x, y, [](auto index, auto) { return lookUpLane(smallFibonaccis, index); });
    case Instruction::PowerRemainder: return powerRemainderLanes(count, out, x, y, z);
    case Instruction::FibonacciRemainder: return fibonacciRemainderLanes(count, out, x, z);
    case Instruction::FactorialRemainder:
        return forEachLane(count, out, x, z, [this, &known = factorials_[out]](auto argument, auto modulus) {
            return factorialRemainder(known, argument, modulus);
        });
    default: return countPrimes(instruction == Instruction::IsPrime, heaps, out, x);
    }
}

void WholeLanes::countPrimes(bool onlyTests, HeapRange heaps, double* out, Lanes x)
{
    // Sieving ahead pays only for numbers about as large as the heaps, of which many will be asked for.
    const double worthSieving = std::min<double>(16.0 * heaps.last + 1e6, limits::primeCountArgument);
    if (heaps.size() > 1 && x.enclosure.high <= worthSieving)
        primes_.extendTo(static_cast<Heap>(x.enclosure.high), progress_);

    const auto end = static_cast<double>(std::min(primes_.sievedEnd(), limits::primeCountArgument + 1));
    for (Heap i = 0; i < heaps.size(); ++i) {
        out[i] = noLane;
        if (!(x.values[i] < end)) continue;
        const auto number = static_cast<Heap>(x.values[i]);
        out[i] = static_cast<double>(primes_.countUpTo(number) - (onlyTests ? primes_.countUpTo(number - 1) : 0));
    }
}

void WholeLanes::listPrimes(Heap count, double* out, Lanes x)
{
    std::int64_t index = 1;
    std::int64_t prime = 2;
    std::int64_t sievedFor = 0;
    forEachLane(count, out, x, x, [&](std::int64_t wanted, auto) {
        if (wanted < 1) return noLane;
        constexpr std::int64_t longestWalk = 16;
        if (wanted > sievedFor) {
            sievedFor = std::min(wanted + count, limits::primeIndex);
            primes_.extendTo(static_cast<std::int64_t>(boundOnPrime(static_cast<double>(sievedFor))), progress_);
        }
        if (wanted < index || wanted > index + longestWalk) prime = primes_.prime(index = wanted);
        for (; index < wanted; ++index) prime = primes_.primeAfter(prime);
        return static_cast<double>(prime);
    });
}

void WholeLanes::listTotients(Heap count, double* out, Lanes x)
{
    std::int64_t first = std::numeric_limits<std::int64_t>::max();
    std::int64_t last = 0;
    for (Heap i = 0; i < count; ++i) {
        if (!(x.values[i] >= 1)) continue;
        first = std::min(first, static_cast<std::int64_t>(x.values[i]));
        last = std::max(last, static_cast<std::int64_t>(x.values[i]));
    }

    // Factoring one number takes as long as sieving some hundreds.
    const double sieveWork = static_cast<double>(last - first) + std::sqrt(last) / 8;
    const bool sieves = first <= last && sieveWork < 128.0 * static_cast<double>(count);
    const std::int64_t* sieved = sieves ? totients_.totientsOf(first, last).data() : nullptr;
    forEachLane(count, out, x, x, [&](std::int64_t number, auto) {
        if (number < 1) return noLane;
        if (sieves) return static_cast<double>(sieved[number - first]);
        progress_.check();
        return static_cast<double>(totientOf(number));
    });
}

double WholeLanes::factorialRemainder(KnownFactorial& known, std::int64_t argument, std::int64_t modulus) const
{
    if (argument < 0 || modulus < 1) return noLane;
    if (argument >= modulus) return 0;
    if (argument > limits::factorialUnderRemainder) return noLane;
    if (known.modulus != modulus || known.argument > argument) known = {0, modulus, 1 % modulus};
    while (known.argument < argument && known.value != 0) {
        if (known.argument % 65'536 == 0) progress_.check();
        known.value = static_cast<std::int64_t>(WideHeap{known.value} * ++known.argument % modulus);
    }
    return static_cast<double>(known.value);
}

} // namespace grundyscope::formulas
