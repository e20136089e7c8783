#include "core/games/takes/take_switch.h"

#include "core/games/takes/allowed_takes.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace grundyscope {
namespace {

/// The takes of an item such as 3, 1..4 or 5..n.
std::optional<HeapRange> plainRangeOf(const TakeItem& item)
{
    if (!item.isSingleOrRange()) return std::nullopt;
    const std::optional<Heap> first = item.formulas().front()->plainTake();
    if (!first) return std::nullopt;
    if (item.kind == TakeItem::Kind::Single) return HeapRange{*first, *first};
    const auto endsAt = [&](formulas::Operation end) { return item.to->root().operation == end; };
    const bool isEndless = !item.to || endsAt(formulas::Operation::Variable) || endsAt(formulas::Operation::Infinity);
    const std::optional<Heap> last = isEndless ? largestTake : item.to->plainTake();
    return last ? std::optional(HeapRange{*first, *last}) : std::nullopt;
}

/// A list of items, of which the plain numbers can be changed.
struct EditableList {
    std::vector<std::string> formulas;
    TakeRuns numbers;

    explicit EditableList(const std::vector<TakeItem>& items)
    {
        for (const TakeItem& item : items) {
            if (const auto range = plainRangeOf(item))
                numbers.push_back(*range);
            else
                formulas.push_back(item.text);
        }
        normalize(numbers);
    }

    bool empty() const { return formulas.empty() && numbers.empty(); }

    std::string text(std::string_view endless) const
    {
        std::vector<std::string> items = formulas;
        if (!numbers.empty()) items.push_back(textOfRuns(numbers, endless));
        return empty() ? "{}" : fmt::format("{}", fmt::join(items, ", "));
    }
};

Switches smallTakes(const std::string& text, const ParameterValues& parameters, const Progress& progress)
{
    constexpr Heap count = 24;
    const AllowedTakes takes(TakeSet(text), parameters, progress);
    Switches strip;
    if (!takes.isFixed()) return strip;
    for (Heap take = 1; take <= count; ++take) strip.boxes.push_back({fmt::format("take {}", take)});
    for (const HeapRange run : takes.fixedWithin({1, count}, progress))
        for (Heap take = run.first; take <= run.last; ++take) strip.boxes[take - 1].isOn = true;
    return strip;
}

std::string withTakeSwitched(const std::string& text, const ParameterValues& parameters, std::size_t box, bool isOn,
                             const Progress& progress)
{
    const auto take = static_cast<Heap>(box + 1);
    const TakeSet set(text);
    EditableList items(set.items());
    EditableList exceptions(set.exceptions());
    const TakeRuns switched{{take, take}};
    const auto written = [&] {
        return items.text("n") + (exceptions.empty() ? "" : " except " + exceptions.text("inf"));
    };
    const auto current = [&] { return AllowedTakes(TakeSet(written()), parameters, progress); };

    if (isOn) {
        exceptions.numbers = without(exceptions.numbers, switched);
        if (const TakeRuns barred = current().exceptions(); without(switched, barred).empty()) {
            exceptions.formulas.clear(); // One of them bars the take, so their values stand in for them.
            exceptions.numbers = without(barred, switched);
        }
        if (current().fixedWithin({take, take}, progress).empty()) items.numbers = unionOf(items.numbers, switched);
    } else {
        items.numbers = without(items.numbers, switched);
        if (const AllowedTakes rest = current(); !rest.isFixed() || !rest.fixedWithin({take, take}, progress).empty())
            exceptions.numbers = unionOf(exceptions.numbers, switched);
    }
    return written();
}

} // namespace

SwitchRules takeSwitches()
{
    return {smallTakes, withTakeSwitched};
}

} // namespace grundyscope
