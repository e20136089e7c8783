#include "core/sequence/patterns/recurrence.h"

#include "core/formula/forms/line.h"

#include <fmt/format.h>

namespace grundyscope {

Sentence lineOf(const Shape::Linear& line, std::string_view variable)
{
    const auto [slope, offset, divisor] = line;
    if (divisor != 1) return say("$floor({}/{})$", numeratorOf(line, variable), divisor);
    if (slope == 0) return mathOf(fmt::to_string(offset));
    const std::string times = slope == 1 ? "" : slope == -1 ? "-" : std::to_string(slope);
    // In pieces, since 2e+1 would be read as one number.
    return say("${}{}{}$", mathOf(times), mathOf(variable), mathOf(offset == 0 ? "" : fmt::format("{:+}", offset)));
}

Sentence numeratorOf(const Shape::Linear& line, std::string_view variable)
{
    return say(line.offset == 0 ? "{}" : "$({})$", lineOf({line.slope, line.offset}, variable));
}

Sentence plusConstant(const Sentence& term, Nimber constant)
{
    return constant == 0 ? term : say(constant < 0 ? "${} - {}$" : "${} + {}$", term, std::abs(constant));
}

Sentence domainFrom(Heap least, std::string_view variable)
{
    return least == 0 ? "" : say(" for ${} ≥ {}$", mathOf(variable), least);
}

Sentence describe(const Recurrence& recurrence, char name)
{
    const auto& [target, factor, source, added, from] = recurrence;
    const std::string letter(1, name);
    const Sentence term = say((std::abs(factor) == 1 ? "$" : "${0}") + letter + "({1})$", std::abs(factor),
                              lineOf({source.slope, source.offset}));
    const Sentence value = factor == 0  ? lineOf({added.slope, added.offset})
                           : factor < 0 ? say("${} - {}$", added.offset, term)
                                        : plusConstant(term, added.offset);
    return say("$" + letter + "({}) = {}${}", lineOf({target.slope, target.offset}), value, domainFrom(from));
}

std::vector<Sentence> Recurrences::sentences(char name) const
{
    std::vector<Sentence> all;
    all.reserve(byClass.size() + 1);
    for (const Recurrence& recurrence : byClass) all.push_back(describe(recurrence, name));
    if (inOneLine) all.push_back(inOneLine->text);
    return all;
}

std::vector<std::string> Recurrences::lines(char name) const
{
    std::vector<std::string> all;
    for (const Sentence& sentence : sentences(name)) all.push_back(sentence.plain());
    return all;
}

std::optional<Heap> Recurrences::sourceOf(Heap heap) const
{
    for (const Recurrence& recurrence : byClass)
        if (recurrence.covers(heap) && recurrence.factor != 0) return recurrence.source(heap / recurrence.target.slope);
    if (!inOneLine || heap < inOneLine->from) return std::nullopt;

    const WideHeap source = heightAt(inOneLine->source, heap);
    if (inOneLine->hasNewValues && source == heightAt(inOneLine->source, heap - 1)) return std::nullopt;
    return static_cast<Heap>(source);
}

} // namespace grundyscope
