#include "core/sequence/patterns/recurrence.h"

#include <fmt/format.h>

namespace grundyscope {
namespace {

std::string rightSide(const Recurrence& recurrence)
{
    if (recurrence.factor == 0) return describe(recurrence.added);
    const Nimber size = std::abs(recurrence.factor);
    const Nimber constant = recurrence.added.offset;
    const std::string term = fmt::format("{}g({})", size == 1 ? "" : std::to_string(size), describe(recurrence.source));
    if (recurrence.factor < 0) return fmt::format("{} - {}", constant, term);
    return constant == 0 ? term : fmt::format("{} {} {}", term, constant < 0 ? '-' : '+', std::abs(constant));
}

} // namespace

std::string describe(LinearForm form)
{
    if (form.slope == 0) return std::to_string(form.offset);
    const std::string multiple = form.slope == 1 ? "n" : form.slope == -1 ? "-n" : fmt::format("{}n", form.slope);
    return form.offset == 0 ? multiple : fmt::format("{}{:+}", multiple, form.offset);
}

std::string describe(const Recurrence& recurrence)
{
    return fmt::format("g({}) = {}{}", describe(recurrence.target), rightSide(recurrence),
                       recurrence.from == 0 ? "" : fmt::format(" for n ≥ {}", recurrence.from));
}

std::vector<std::string> Recurrences::lines() const
{
    std::vector<std::string> all;
    all.reserve(byClass.size() + 1);
    for (const Recurrence& recurrence : byClass) all.push_back(describe(recurrence));
    if (inOneLine) all.push_back(inOneLine->text);
    return all;
}

std::optional<Heap> Recurrences::sourceOf(Heap heap) const
{
    for (const Recurrence& recurrence : byClass)
        if (recurrence.covers(heap) && recurrence.factor != 0) return recurrence.source(heap / recurrence.target.slope);
    if (!inOneLine || heap < inOneLine->from) return std::nullopt;

    const WideHeap source = inOneLine->source(heap);
    if (inOneLine->hasNewValues && source == inOneLine->source(heap - 1)) return std::nullopt;
    return static_cast<Heap>(source);
}

} // namespace grundyscope
