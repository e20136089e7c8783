#include "core/display/raster/shadows.h"

#include "core/study/option_values.h"

#include <algorithm>

namespace grundyscope {

namespace {

constexpr Heap mostShadowWork = 200'000'000;
constexpr std::size_t mostShadows = 200'000;

/// Builds the shadows column by column.
class ShadowCaster {
public:
    ShadowCaster(const Results& results, HeapRange values, const Progress& progress)
        : results_(results),
          values_(values),
          progress_(progress.quiet()),
          lastWith_(values.size(), Shadow::noHeap),
          column_(values.size()),
          open_(values.size())
    {}

    /// False once the work or the shadows are too much.
    bool addColumn(Heap heap)
    {
        progress_.check();
        bool hasMove = false;
        const auto addRun = [&](const OptionRun& run) {
            hasMove = true;
            const bool leavesPlainHeaps = !run.splits() && !results_.movesLeaveLine();
            if (leavesPlainHeaps && run.left.size() > values_.size())
                addLongRun(run.left);
            else
                addEach(run, heap, leavesPlainHeaps);
            constexpr Heap workOfARun = 20;
            work_ += workOfARun;
            return work_ <= mostShadowWork;
        };
        results_.game()->visitOptions(heap, addRun, progress_);
        if (const std::optional<Term> value = valueBesideMoves(results_, heap, hasMove)) reach(*value, Shadow::noHeap);
        closeColumn(heap);
        return work_ <= mostShadowWork && shadows_.size() <= mostShadows;
    }

    std::vector<Shadow> shadows() && { return std::move(shadows_); }

private:
    void reach(Term value, Heap source)
    {
        if (!values_.contains(value)) return;
        std::optional<Heap>& known = column_[value - values_.first];
        known = std::max(known.value_or(source), source);
    }

    void addEach(const OptionRun& run, Heap heap, bool leavesPlainHeaps)
    {
        work_ += 2 * run.left.size();
        if (work_ > mostShadowWork) return;
        visitValuesOf(run, results_, heap, [&](Heap left, std::span<const Term> values) {
            for (const Term value : values) reach(value, leavesPlainHeaps ? left++ : Shadow::noHeap);
        });
    }

    /// The runs of neighbouring heaps nearly coincide, so only the heaps that are new to this one are read.
    void addLongRun(HeapRange left)
    {
        if (left.last < read_.last || left.first > read_.last) {
            std::ranges::fill(lastWith_, Shadow::noHeap);
            read_ = {left.last + 1, left.last};
        }
        for (const HeapRange unread : {HeapRange{left.first, read_.first - 1}, HeapRange{read_.last + 1, left.last}}) {
            work_ += unread.size();
            if (work_ > mostShadowWork) return;
            forEachBlock(*results_.g(), unread, progress_, [&](Heap heap, std::span<const Term> terms) {
                for (const Term value : terms) {
                    if (values_.contains(value))
                        lastWith_[value - values_.first] = std::max(lastWith_[value - values_.first], heap);
                    ++heap;
                }
            });
        }
        read_ = {std::min(read_.first, left.first), left.last};
        work_ += values_.size();
        for (Heap row = 0; row < values_.size(); ++row)
            if (lastWith_[row] >= left.first) reach(static_cast<Term>(values_.first + row), lastWith_[row]);
    }

    void closeColumn(Heap heap)
    {
        work_ += values_.size();
        for (std::size_t row = 0; row < column_.size(); ++row) {
            const std::optional<Heap> source = std::exchange(column_[row], std::nullopt);
            if (!source) {
                open_[row].reset();
            } else if (open_[row] && shadows_[*open_[row]].source == *source) {
                shadows_[*open_[row]].heaps.last = heap;
            } else {
                open_[row] = shadows_.size();
                shadows_.push_back({static_cast<Term>(values_.first + row), {heap, heap}, *source});
            }
        }
    }

    const Results& results_;
    HeapRange values_;
    Progress progress_;
    Heap work_ = 0;
    HeapRange read_;
    // By row.
    std::vector<Heap> lastWith_; ///< Among the heaps of read_.
    std::vector<std::optional<Heap>> column_;
    std::vector<std::optional<std::size_t>> open_; ///< The shadow that covers the heap before.
    std::vector<Shadow> shadows_;
};

} // namespace

std::optional<std::vector<Shadow>> shadowsOf(const Results& results, HeapRange heaps, HeapRange values,
                                             const Progress& progress)
{
    if (values.size() > Heap{mostShadows} || heaps.size() * values.size() > mostShadowWork) return std::nullopt;
    ShadowCaster caster(results, values, progress);
    for (Heap heap = heaps.first; heap <= heaps.last; ++heap)
        if (!caster.addColumn(heap)) return std::nullopt;
    return std::move(caster).shadows();
}

std::vector<HeapRange> valuesReachedFrom(Heap heap, const Results& results, HeapRange values, const Progress& progress)
{
    constexpr Heap mostSlots = 1 << 14;
    int shift = 0;
    while ((values.size() >> shift) > mostSlots) ++shift;
    std::vector<char> isFilled(static_cast<std::size_t>(values.size() >> shift) + 1);
    const auto fill = [&](Heap, std::span<const Term> reached) {
        progress.check();
        for (const Term value : reached)
            if (values.contains(value)) isFilled[(value - values.first) >> shift] = 1;
    };
    bool hasMove = false;
    const auto fillRun = [&](const OptionRun& run) {
        visitValuesOf(run, results, heap, fill);
        return hasMove = true;
    };
    results.game()->visitOptions(heap, fillRun, progress.quiet());
    if (const std::optional<Term> value = valueBesideMoves(results, heap, hasMove)) fill(0, {&*value, 1});

    std::vector<HeapRange> stretches;
    const auto add = [&](HeapRange slot) {
        if (slot.empty()) return;
        if (stretches.empty() || stretches.back().last + 1 < slot.first) stretches.push_back(slot);
        stretches.back().last = slot.last;
    };
    const Heap gap = results.g()->at(heap);
    for (Heap slot = 0; slot < std::ssize(isFilled); ++slot) {
        if (isFilled[slot] == 0) continue;
        const Heap first = values.first + (slot << shift), last = std::min(first + (Heap{1} << shift) - 1, values.last);
        add({first, std::min(last, gap - 1)});
        add({std::max(first, gap + 1), last});
    }
    return stretches;
}

} // namespace grundyscope
