#include "core/games/two_heaps/condition_table.h"

#include <algorithm>
#include <cmath>

namespace grundyscope {

namespace {

std::span<const std::int16_t> partWithin(const std::vector<std::int16_t>& rising, HeapRange range)
{
    return {std::ranges::lower_bound(rising, range.first), std::ranges::upper_bound(rising, range.last)};
}

} // namespace

ConditionTable::ConditionTable(const formulas::Expression& condition, const std::string& letters,
                               const ParameterValues& parameters, const Progress& progress)
    : batch_(letters), condition_(condition, batch_, parameters, progress)
{}

bool ConditionTable::learn(Heap first, HeapRange range)
{
    constexpr Heap farthest = 1 << 13; // With its room to grow, a range then stays within 16 bits.
    if (std::max({std::abs(first), -range.first, range.last}) > farthest || spareEntries_ < 0) return false;
    Row& row = rows_[first];
    if (!row.tried.contains(range.first) || !row.tried.contains(range.last)) {
        // With room to grow, as the range does with each row of the board.
        const Heap low = range.first < row.tried.first ? range.first - range.size() : row.tried.first;
        spareEntries_ += std::ssize(row.holds) + std::ssize(row.faults);
        row = rowOf(first, {low, std::max(range.last + range.size(), row.tried.last)});
        spareEntries_ -= std::ssize(row.holds) + std::ssize(row.faults);
    }
    return partWithin(row.faults, range).empty();
}

std::span<const std::int16_t> ConditionTable::holdsAt(Heap first, HeapRange range) const
{
    return partWithin(rows_.at(first).holds, range);
}

ConditionTable::Row ConditionTable::rowOf(Heap first, HeapRange range)
{
    Row row{range};
    LetterBatch::Numbers values;
    for (Heap start = range.first; start <= range.last; start += batch_.size) {
        const auto count = static_cast<int>(std::min<Heap>(condition_.capacity(), range.last + 1 - start));
        batch_.size = 0;
        batch_.write(0, count, first, 0);
        batch_.write(1, count, start, 1);
        batch_.size = count;
        condition_.read(values);
        for (int set = 0; set < count; ++set) {
            const auto second = static_cast<std::int16_t>(start + set);
            try {
                if (std::isnan(values[set]) ? condition_.slowlyAt(set) != 0 : values[set] != 0)
                    row.holds.push_back(second);
            } catch (const InputError&) {
                row.faults.push_back(second);
            }
        }
    }
    return row;
}

} // namespace grundyscope
