#include "core/rules/rule.h"

#include "core/base/input_error.h"
#include "core/formula/forms/line.h"
#include "core/rules/bound_reader.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace grundyscope {
namespace {

RoundedFormula boundFormula(Bound bound, const Formula& formula, const ParameterValues& parameters,
                            const Progress& progress)
{
    try {
        return {formula, parameters, bound == Bound::Min ? Rounding::Up : Rounding::Down, progress};
    } catch (const InputError& error) {
        throw error.in(fieldOf(bound));
    }
}

/// A min past 2⁶³ − 1 reads as that, and so would allow the move that takes all of the very largest heap.
bool hasMinPastLargestHeap(const Rule& rule, Heap heap)
{
    if (heap < std::numeric_limits<Heap>::max() || rule.edits().at(Bound::Min, heap)) return false;
    const std::optional<Shape::Linear> min = rule.shape(Bound::Min).linear;
    return min && heightAt(*min, heap) > heap;
}

Bounds clampedBounds(const Rule& rule, BoundReader& reader, Heap heap)
{
    if (heap == 0) return {};
    if (hasMinPastLargestHeap(rule, heap)) return {heap, 0};
    return {std::max<Heap>(reader.unclampedAt(Bound::Min, heap), 1),
            std::clamp<Heap>(reader.unclampedAt(Bound::Max, heap), 0, heap)};
}

} // namespace

Rule::Rule(const Formula& min, const Formula& max, const ParameterValues& parameters, const Progress& progress)
    : formulas_(std::array{boundFormula(Bound::Min, min, parameters, progress),
                           boundFormula(Bound::Max, max, parameters, progress)})
{}

Rule::Rule(BoundTables tables) : tables_(std::make_shared<const BoundTables>(std::move(tables))) {}

Rule Rule::withEdits(Edits edits) const
{
    Rule edited = *this;
    edited.edits_ = std::move(edits);
    return edited;
}

Heap Rule::lastHeap() const
{
    return tables_ ? std::min(std::ssize(tables_->min), std::ssize(tables_->max)) - 1
                   : std::numeric_limits<Heap>::max();
}

Heap Rule::unclampedAt(Bound bound, Heap heap, const Progress& progress) const
{
    return BoundReader(*this, progress).unclampedAt(bound, heap);
}

Bounds Rule::at(Heap heap, const Progress& progress) const
{
    BoundReader reader(*this, progress);
    return clampedBounds(*this, reader, heap);
}

void Rule::read(Heap first, std::span<Bounds> out, const Progress& progress) const
{
    constexpr Heap heapsAtOnce = 2048;
    BoundReader reader(*this, progress);
    std::array<std::int32_t, heapsAtOnce> min;
    std::array<std::int32_t, heapsAtOnce> max;

    for (Heap done = 0; done < std::ssize(out);) {
        const Heap heap = first + done;
        if (heap == 0 || heap >= FormulaReader::cap) {
            out[done++] = clampedBounds(*this, reader, heap);
            continue;
        }
        const Heap count = std::min({heapsAtOnce, std::ssize(out) - done, FormulaReader::cap - heap});
        reader.read(heap, std::span(min).first(count), std::span(max).first(count));
        for (Heap i = 0; i < count; ++i)
            out[done++] = {min[i] < FormulaReader::cap ? min[i] : reader.unclampedAt(Bound::Min, heap + i), max[i]};
    }
}

} // namespace grundyscope
