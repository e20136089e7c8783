#pragma once

#include "core/base/vectors.h"
#include "core/formula/exact/prime_table.h"
#include "core/formula/exact/totient.h"
#include "core/formula/fast/enclosure.h"

#include <map>

namespace grundyscope::formulas {

constexpr double noLane = std::numeric_limits<double>::quiet_NaN();

/// The doubles of one step, one for each heap of a block, and what is proved about them.
struct Lanes {
    double* values;
    const Enclosure& enclosure;
};

/// What the functions of whole numbers keep from block to block. For one thread.
struct LaneMemory {
    /// argument! % modulus = value.
    struct Factorial {
        std::int64_t argument = 0;
        std::int64_t modulus = 0;
        std::int64_t value = 0;
    };

    PrimeTable& primes;
    Progress progress;
    TotientSieve totients{};
    std::map<const double*, Factorial> factorials{}; ///< The last of each step, by the place of its lanes.
};

/// One step over one block, with its first, second and last operand. With one operand, all three are that one.
struct LaneStep {
    HeapRange heaps;
    Lanes result;
    Lanes x;
    Lanes y;
    Lanes z;
    LaneMemory& memory;

    /// Applies a function of one, two or three doubles to each lane.
    template <class Function> void scalar(Function function) const
    {
        loop(heaps.size(), result.values, x.values, y.values, z.values, function);
    }

    template <class Function> void vector(Function function) const
    {
        withBestVectors([&] { scalar(function); });
    }

    template <class Function>
    static void loop(std::size_t lanes, double* __restrict out, const double* a, const double* b, const double* c,
                     Function function)
    {
        for (std::size_t i = 0; i < lanes; ++i) {
            if constexpr (std::is_invocable_v<Function, double>)
                out[i] = function(a[i]);
            else if constexpr (std::is_invocable_v<Function, double, double>)
                out[i] = function(a[i], b[i]);
            else
                out[i] = function(a[i], b[i], c[i]);
        }
    }
};

/// A function of two whole numbers as one of lanes.
template <class Function> auto onWholeLanes(Function function)
{
    return [function](double x, double y) {
        if (std::isnan(x + y)) return noLane;
        return static_cast<double>(function(static_cast<std::int64_t>(x), static_cast<std::int64_t>(y)));
    };
}

/// Works out an operation that needs nothing but its operands, within the error that the result's enclosure states.
void computeLanes(Operation operation, const LaneStep& step);

// In whole_lanes.cpp: the functions of whole numbers that draw on a sieve or on the lanes before, or that climb the
// bits of an index. A lane that they cannot do quickly is NaN.
void primeCountLanes(const LaneStep& step, bool onlyTests);
void primeLanes(const LaneStep& step);
void totientLanes(const LaneStep& step);
void powerRemainderLanes(const LaneStep& step); ///< Requires bases within the modulus.
void factorialRemainderLanes(const LaneStep& step);
void fibonacciRemainderLanes(const LaneStep& step);

} // namespace grundyscope::formulas
