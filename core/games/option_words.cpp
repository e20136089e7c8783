#include "core/games/option_words.h"

#include "core/base/whole_number.h"

#include <span>

namespace grundyscope {

std::string describeLeft(const Move& move, Heap size)
{
    const std::string rest = withCommas(size - move.take - move.splitOff);
    return move.splitOff > 0 ? withCommas(move.splitOff) + " + " + rest : rest;
}

std::string describeTakes(const OptionList& options, Heap size)
{
    constexpr std::size_t mostNamed = 6;
    const std::vector<HeapRange> stretches = takesOf(options, size);
    if (stretches.empty()) return "none";

    std::string text;
    for (const HeapRange& takes : std::span(stretches).first(std::min(mostNamed, stretches.size()))) {
        text += (text.empty() ? "" : ", ") + withCommas(takes.first);
        const bool isPairInList = takes.size() == 2 && stretches.size() > 1;
        if (takes.size() > 1) text += (isPairInList ? ", " : " to ") + withCommas(takes.last);
    }
    return options.hasMore || stretches.size() > mostNamed ? text + ", …" : text;
}

std::string describeAllowed(const OptionList& options, Heap size)
{
    OptionList taking = options;
    const bool splitsAlone = std::erase_if(taking.runs, [&](const OptionRun& run) { return run.splitOf == size; }) > 0;
    if (taking.empty()) return "split it";
    return "take " + describeTakes(taking, size) + (taking.splits() ? " from within it" : "") +
           (splitsAlone ? ", or split it" : "");
}

} // namespace grundyscope
