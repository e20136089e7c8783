#pragma once

#include <cstdint>
#include <vector>

namespace grundyscope {

/// A sequence that the user brings: a(offset), a(offset + 1), ...
struct Sequence {
    /// Stands, with its sign, for any term of this size or more. No Grundy value comes near it.
    static constexpr std::int64_t huge = 1'000'000'000'000'000'000;

    std::int64_t offset = 0;
    std::vector<std::int64_t> terms{};

    static bool isHuge(std::int64_t term) { return term >= huge || term <= -huge; }
    bool operator==(const Sequence&) const = default;
};

} // namespace grundyscope
