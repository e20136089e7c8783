#pragma once

#include "core/base/heap.h"

#include <cstddef>
#include <optional>
#include <set>

namespace grundyscope::engine {

enum class Method { MaximumNim, MinimumNim, DirectScan, MovingWindow, RangeMex, RangeMexFiled, CopiedPeriod };

/// How the engine works, never what it finds. Tests and benchmarks change these.
struct Tuning {
    /// The methods that it may use. At least one must be right for any rule, as all are but MaximumNim and
    /// CopiedPeriod.
    std::set<Method> methods{Method::MaximumNim, Method::MinimumNim,    Method::DirectScan,  Method::MovingWindow,
                             Method::RangeMex,   Method::RangeMexFiled, Method::CopiedPeriod};

    /// Large enough to make handing a block between threads cheap, and small enough for the second-level cache.
    /// At most 2¹⁶.
    Heap blockSize = 1 << 13;

    /// Covers a min of up to √N beside a block.
    Heap undoDepth = 1 << 16;

    /// Threads that work out bounds; by default, as many as the cores allow.
    std::optional<std::size_t> helpers{};
};

} // namespace grundyscope::engine
