#include "core/base/input_error.h"
#include "core/games/families.h"
#include "core/games/pair_board.h"
#include "core/games/two_heaps/move_list.h"

#include <cassert>
#include <condition_variable>
#include <thread>

using namespace grundyscope;

/// Any text is refused with a reason, or is a game whose moves lower the heaps and whose values are their mex.
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size)
{
    constexpr int last = 4;
    try {
        RuleInput rule{.kind = movesKind, .texts = {{"moves", {bytes, size}}}};
        for (const char letter : parametersOf(parseMoves({bytes, size}))) rule.parameters[letter] = {"3"};
        // Ranges may run through billions of values, which is allowed, but takes too long here.
        std::stop_source stop;
        const std::jthread timer([&](const std::stop_token& done) {
            std::mutex mutex;
            std::unique_lock lock(mutex);
            std::condition_variable_any().wait_for(lock, done, std::chrono::milliseconds(200), [] { return false; });
            stop.request_stop();
        });
        const Progress progress(stop.get_token());
        const BoardPointer board = pairBoardOf(makeGame({rule, last}), {last, last}, progress);
        for (const BoardCell cell : {BoardCell{last, last}, {1, last}, {last - 1, 0}}) {
            const CellAdvice advice = adviseOn(*board, cell, progress);
            std::set<Nimber> reached;
            for (const BoardCell option : advice.options) {
                assert(board->knows(option) && option.x <= cell.x && option.y <= cell.y && option != cell);
                reached.insert(board->valueOf(option));
            }
            for (Nimber value = 0; value <= advice.value; ++value)
                assert(reached.contains(value) == (value < advice.value));
        }
    } catch (const InputError& error) {
        assert(!error.reason().empty());
    } catch (const Cancelled&) {
        return 0;
    }
    return 0;
}
