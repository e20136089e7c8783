#pragma once

#include "core/base/heap.h"

#include <string>
#include <string_view>
#include <vector>

namespace grundyscope {

/// What a take may leave of the heap. As an octal digit these count 1, 2 and 4.
struct OctalDigit {
    bool nothing = false;
    bool oneHeap = false;
    bool twoHeaps = false;

    int number() const { return (nothing ? 1 : 0) + (oneHeap ? 2 : 0) + (twoHeaps ? 4 : 0); }
    bool operator==(const OctalDigit&) const = default;
};

/// Whether a heap may be split in two with nothing taken: 0, 4 or 4! before the point.
enum class FreeSplit { None, Any, Unequal };

/// The rule of an octal game. It is plain data, so a table of check boxes can edit it and write it back with textOf().
struct OctalCode {
    FreeSplit freeSplit = FreeSplit::None;
    std::vector<OctalDigit> digits{};    ///< For the takes 1, 2, ...
    std::vector<OctalDigit> repeating{}; ///< For the takes after those, over and over.

    /// The digit of any take from 0 on.
    OctalDigit digitOf(Heap take) const;

    /// The largest that the smaller part can be, where a take leaves `rest` counters in two heaps.
    Heap largestSmallerPart(Heap take, Heap rest) const
    {
        return (take == 0 && freeSplit == FreeSplit::Unequal ? rest - 1 : rest) / 2;
    }

    bool operator==(const OctalCode&) const = default;
};

/// The most digits after the point, repeating ones included.
constexpr std::size_t mostOctalDigits = 200;

/// Reads `0.77`, `.77`, `4.7`, `0.3(12)`, `0.3[12]`, `4!.0` or `grundy`. Throws InputError with the place of a fault.
OctalCode parseOctalCode(std::string_view text);

/// Text that parseOctalCode() reads as the same game, with the digits as they stand: "0.3(12)".
std::string textOf(const OctalCode& code);

/// The same game in the fewest digits, so that equal games have equal codes: 0.770 is 0.77, and 0.3(33) is 0.(3).
OctalCode shortestForm(OctalCode code);

} // namespace grundyscope
