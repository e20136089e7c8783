#include "core/display/words/advice_words.h"

#include "core/base/whole_number.h"
#include "core/games/option_words.h"

#include <fmt/format.h>

#include <limits>
#include <optional>

namespace grundyscope {
namespace {

/// In characters. A longer one is harder to read than the table beside it.
constexpr std::size_t longestXor = 44;

/// The xor of the values, after `move` if there is one.
std::string xorWrittenOut(const Advice& advice, const std::optional<WinningMove>& move)
{
    const Nimber sum = advice.nimSum ^ (move ? advice.heaps[move->heap].value ^ move->valueLeft : 0);
    std::string text;
    for (std::size_t index = 0; index < advice.heaps.size() && text.size() <= longestXor; ++index) {
        const Nimber value = move && move->heap == index ? move->valueLeft : advice.heaps[index].value;
        text += (index == 0 ? "" : " xor ") + withCommas(value);
    }
    if (advice.heaps.size() > 1 && text.size() <= longestXor) return text + " = " + withCommas(sum);
    return (move ? "the nim-sum is then " : "The nim-sum is ") + withCommas(sum);
}

bool hasLoneHeap(const Advice& advice)
{
    return std::ranges::count_if(advice.heaps, &AdvisedHeap::hasMove) == 1;
}

/// A theorem's own way to play, if only one heap has a move and there is such a theorem; else the binary columns.
std::string normalReason(const Advice& advice)
{
    if (hasLoneHeap(advice)) {
        const AdvisedHeap& heap = *std::ranges::find_if(advice.heaps, &AdvisedHeap::hasMove);
        if (std::string strategy = heap.game->theory().strategyFor(heap.size); !strategy.empty()) return strategy;
    }
    if (advice.nimSum == 0)
        return "Every binary column has an even number of ones. Any move changes one value and so makes some column "
               "odd, and the other player can always make them all even again.";
    return "Some binary column has an odd number of ones. A move that makes every column even wins, since the other "
           "player must then make one odd again.";
}

std::string boutonReason(const Advice& advice)
{
    const std::string rule = "Bouton's misère rule holds here. ";
    const auto large = std::ranges::count(advice.heaps, false, &AdvisedHeap::isSwapped);
    if (large == 0)
        return rule + fmt::format("No value is above 1, so the aim is reversed: leave an odd number of ones. "
                                  "Their number is {} now.",
                                  advice.nimSum == 1 ? "odd" : "even");
    if (large == 1)
        return rule + "Just one value is above 1, and this is where misère parts from normal play: "
                      "bring it to 0 or 1, so as to leave an odd number of ones.";
    return rule + "While two or more values are above 1, play as in normal play: leave a nim-sum of 0.";
}

std::string passReason(const Advice& advice)
{
    if (advice.passWins)
        return "Those are the values without the pass. So passing wins: it leaves the other player that nim-sum, and "
               "no pass.";
    return std::string("Those are the values without the pass. So passing loses. While the pass is left the nim-sum "
                       "decides no more than that, and ") +
           (advice.winner == Winner::Unknown ? "a search of the game would pass its limit."
                                             : "the answer comes from a search of the game.");
}

std::string tameReason(const Advice& advice)
{
    const bool areSwapped = std::ranges::all_of(advice.heaps, &AdvisedHeap::isSwapped);
    return fmt::format("Bouton's misère rule fails for these heaps, but they are tame: a heap's misère value is its "
                       "normal one, or has 0 and 1 swapped. {}, so the player to move loses just when the nim-sum "
                       "is {}.",
                       areSwapped ? "Every heap here is swapped" : "Some heap here is not swapped", areSwapped ? 1 : 0);
}

} // namespace

std::string verdictOf(const Advice& advice)
{
    if (advice.winner == Winner::First) return "N-position: the next player, the one to move, wins";
    if (advice.winner == Winner::Second) return "P-position: the previous player wins, and the one to move loses";
    return "Unknown: this position is too large to search";
}

std::string nimSumOf(const Advice& advice)
{
    return xorWrittenOut(advice, std::nullopt);
}

std::string reasonOf(const Advice& advice)
{
    if (advice.isOver())
        return describeEnd(advice) +
               (advice.misere ? ". In misère play the one who cannot move wins." : ". The one who cannot move loses.");
    if (advice.method == WinningRule::NimSum) return normalReason(advice);
    if (advice.method == WinningRule::Bouton) return boutonReason(advice);
    if (advice.method == WinningRule::Tame) return tameReason(advice);
    if (advice.method == WinningRule::Pass) return passReason(advice);
    if (advice.method == WinningRule::Serial)
        return std::string(
                   "In Serial Nim the nim-sum decides nothing, as only the leftmost heap that has a move may be "
                   "played. Work from the right: whoever finishes a heap makes the other player start on the next. So "
                   "finish it if starting there loses, and else make the other player finish it.") +
               (advice.winner == Winner::Unknown ? " Here a heap is too large to search." : "");
    const std::string noRule =
        "Neither Bouton's misère rule nor tameness could be shown for these heaps, so the nim-sum decides nothing";
    if (advice.winner == Winner::Unknown) return noRule + ", and a search of the game would pass its limit.";
    if (!hasLoneHeap(advice)) return noRule + ". The answer comes from a search of the game.";
    return noRule + ". The answer comes from the misère value of the one heap that has a move, which is " +
           (advice.winner == Winner::First ? "not 0." : "0.");
}

std::string describeSize(const AdvisedHeap& heap)
{
    return withCommas(heap.size) + (heap.state > 0 ? "@" + withCommas(heap.state) : "");
}

std::string lettersOfHeap(std::size_t place)
{
    constexpr std::size_t alphabet = 26;
    std::string letters;
    for (std::size_t rest = place + 1; rest > 0; rest = (rest - 1) / alphabet)
        letters.insert(letters.begin(), static_cast<char>('A' + (rest - 1) % alphabet));
    return letters;
}

std::string describeMove(const Move& move, const Advice& advice, const std::string& heapName)
{
    const AdvisedHeap& heap = advice.heaps[move.heap];
    const Heap state = heap.game ? heap.game->stateAfter(move) : 0;
    const std::string left = describeLeft(move, heap.size) + (state > 0 ? "@" + withCommas(state) : "");
    if (move.take == 0) return fmt::format("Split heap {} into {}", heapName, left);
    return fmt::format("Take {} from heap {}, leaving {}", withCommas(move.take), heapName, left);
}

std::string whyItWins(const WinningMove& move, const Advice& advice)
{
    if (advice.method == WinningRule::Search && hasLoneHeap(advice))
        return "in misère play that loses for the other player";
    if (advice.method == WinningRule::Search || advice.method == WinningRule::Pass)
        return "the search finds no winning reply";
    if (advice.method == WinningRule::Serial) return "that row loses for the other player";

    const Nimber value = advice.heaps[move.heap].value;
    const std::string change = value == move.valueLeft ? "its value stays " + withCommas(value)
                                                       : fmt::format("its value goes from {} to {}", withCommas(value),
                                                                     withCommas(move.valueLeft));
    const std::string sum = xorWrittenOut(advice, move);
    if ((advice.nimSum ^ value) == move.valueLeft) return fmt::format("{}, and {}", change, sum);
    return fmt::format("{}, {}, and {}", change,
                       advice.method == WinningRule::Bouton ? "none is above 1" : "every heap is swapped", sum);
}

std::string describeEnd(const Advice& advice)
{
    Heap left = 0;
    for (const AdvisedHeap& heap : advice.heaps) {
        if (heap.size > std::numeric_limits<Heap>::max() - left) return "No heap has a move, though counters remain";
        left += heap.size;
    }
    if (left == 0) return "No counters are left";
    return fmt::format("No heap has a move, though {} remain{}", counted(left, "counter"), left == 1 ? "s" : "");
}

} // namespace grundyscope
