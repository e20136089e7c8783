#include "core/games/octal/code_words.h"

#include "core/base/word_list.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <utility>

namespace grundyscope {
namespace {

std::string whatIsLeft(OctalDigit digit)
{
    std::vector<std::string> words;
    if (digit.nothing) words.emplace_back("nothing");
    if (digit.oneHeap) words.emplace_back("one heap");
    if (digit.twoHeaps) words.emplace_back("two heaps");
    return wordList(words, "or");
}

/// The takes that have `digit`: "1 counter", "1 to 4 or 7 counters", "2, 4, 6, … counters".
std::string takesWith(const OctalCode& code, OctalDigit digit)
{
    const Heap fixed = std::ssize(code.digits);
    const Heap cycle = std::ssize(code.repeating);
    std::vector<std::string> words;
    for (Heap take = 1; take <= fixed; ++take) {
        if (code.digitOf(take) != digit) continue;
        Heap last = take;
        while (last < fixed && code.digitOf(last + 1) == digit) ++last;
        if (last < take + 2) last = take;
        words.push_back(last > take ? fmt::format("{} to {}", take, last) : std::to_string(take));
        take = last;
    }
    for (Heap take = fixed + 1; take <= fixed + cycle; ++take) {
        if (code.digitOf(take) != digit) continue;
        words.push_back(cycle == 1 ? fmt::format("{} or more", take)
                                   : fmt::format("{}, {}, {}, …", take, take + cycle, take + 2 * cycle));
    }
    return words == std::vector<std::string>{"1"} ? "1 counter" : wordList(words, "or") + " counters";
}

} // namespace

std::string sentenceOf(const OctalCode& code)
{
    const OctalCode shortest = shortestForm(code);
    std::vector<std::string> moves;
    if (code.freeSplit == FreeSplit::Any) moves.emplace_back("splits a heap in two");
    if (code.freeSplit == FreeSplit::Unequal) moves.emplace_back("splits a heap into two of different sizes");

    std::array<bool, 8> said{true};
    for (Heap take = 1; take <= std::ssize(shortest.digits) + std::ssize(shortest.repeating); ++take) {
        const OctalDigit digit = shortest.digitOf(take);
        if (std::exchange(said[digit.number()], true)) continue;
        moves.push_back(fmt::format("takes {} and leaves {}", takesWith(shortest, digit), whatIsLeft(digit)));
    }
    if (moves.empty()) return "No move is allowed.";
    return fmt::format("A move {}.", fmt::join(moves, "; or "));
}

} // namespace grundyscope
