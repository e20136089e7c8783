#include "core/analysis/conjecture/scope.h"

#include "core/analysis/findings/findings.h"
#include "core/base/large_array.h"
#include "core/base/whole_number.h"
#include "core/sequence/series/derived_series.h"
#include "core/sequence/series/summary.h"

#include <cmath>
#include <functional>

namespace grundyscope {
namespace {

/// Entries pass through doubles.
constexpr Heap largestEntry = Heap{1} << 52;

/// Looks up a block of indices with one read where they lie close together, as those of g(2n+1) do.
template <class Entry, class Read>
void lookUpWith(const Read& read, HeapRange all, std::span<const double> indices, double* entries)
{
    const auto isInside = [all](double index) {
        return index >= static_cast<double>(all.first) && index <= static_cast<double>(all.last);
    };
    HeapRange span{all.last + 1, all.first - 1};
    for (const double index : indices)
        if (isInside(index))
            span = {std::min(span.first, static_cast<Heap>(index)), std::max(span.last, static_cast<Heap>(index))};
    constexpr Heap readForEachIndex = 16;
    const bool areClose = span.size() <= readForEachIndex * std::ssize(indices);
    std::vector<Entry> stretch(areClose ? span.size() : 1);
    if (areClose && !span.empty()) read(span.first, std::span(stretch));

    for (const double index : indices) {
        if (!isInside(index)) {
            *entries++ = std::isnan(index) ? index : 0;
            continue;
        }
        if (!areClose) read(static_cast<Heap>(index), std::span(stretch));
        *entries++ = static_cast<double>(stretch[areClose ? static_cast<Heap>(index) - span.first : 0]);
    }
}

formulas::LookupTable seriesTable(const SeriesPointer& series, const Progress& progress)
{
    const auto read = [series](Heap first, std::span<Term> out) { series->read(first, out); };
    return {series->indices(),
            {0, summarize(*series, series->indices(), progress).largest},
            std::bind_front(lookUpWith<Term, decltype(read)>, read, series->indices())};
}

/// The min or the max of each heap. One above the largest entry, such as a min of inf, is a hole.
formulas::LookupTable boundTable(const Rule& rule, Bound bound, Heap size)
{
    const auto read = [rule, bound](Heap first, std::span<Heap> out) {
        std::vector<Bounds> rows(out.size());
        rule.read(first, rows, {});
        std::ranges::transform(rows, out.begin(), [&](const Bounds& row) {
            const Heap entry = bound == Bound::Min ? row.min : row.max;
            return entry > largestEntry ? -1 : entry;
        });
    };
    const HeapRange heaps{0, size - 1};
    return {
        heaps, {-1, largestEntry}, std::bind_front(lookUpWith<Heap, decltype(read)>, read, heaps), bound == Bound::Min};
}

/// Of numbers that stay in memory for as long as `owner` does, the first of them at the index `offset`.
formulas::LookupTable listTable(const std::shared_ptr<const void>& owner, std::span<const Heap> numbers, Heap offset)
{
    const auto read = [owner, numbers, offset](Heap first, std::span<Heap> out) {
        std::ranges::copy(numbers.subspan(first - offset, out.size()), out.begin());
    };
    HeapRange entries{0, 0};
    for (const Heap number : numbers) entries = {std::min(entries.first, number), std::max(entries.last, number)};
    const HeapRange indices{offset, offset + std::ssize(numbers) - 1};
    return {indices, entries, std::bind_front(lookUpWith<Heap, decltype(read)>, read, indices)};
}

/// It ends before the first term that a double cannot hold.
formulas::LookupTable fileTable(const std::shared_ptr<const Sequence>& file)
{
    if (!file) throw InputError("no file is being compared");
    if (std::abs(file->offset) > largestEntry) throw InputError("the indices of the file are too large");
    const auto end = std::ranges::find_if(file->terms, [](Heap term) { return std::abs(term) > largestEntry; });
    return listTable(file, {file->terms.begin(), end}, file->offset);
}

/// Values need not first occur in their order, so it may have holes.
formulas::LookupTable firstHeapsTable(const Series& g, const Progress& progress)
{
    const auto heaps =
        std::make_shared<LargeArray<Heap>>(summarize(g, g.indices(), progress).largest + 1, "the first heaps");
    std::ranges::fill(heaps->span(), -1);
    forEachBlock(g, g.indices(), progress, [&](Heap heap, std::span<const Term> values) {
        for (const Term value : values) {
            if ((*heaps)[value] < 0) (*heaps)[value] = heap;
            ++heap;
        }
    });
    formulas::LookupTable table = listTable(heaps, heaps->span(), 0);
    table.hasHoles = table.entries.first < 0;
    return table;
}

} // namespace

Scope::Scope(ResultsPointer results, Surroundings surroundings, const Scope* earlier)
    : results_(std::move(results)), surroundings_(std::move(surroundings))
{
    const bool reuses = earlier != nullptr && earlier->results_->lastHeap() == results_->lastHeap();
    const std::span known = reuses ? std::span(earlier->surroundings_.pinned) : std::span<const RuleInput>();
    for (const RuleInput& rule : surroundings_.pinned) {
        const auto found = std::ranges::find(known, rule);
        pinned_.push_back(found != known.end() ? earlier->pinned_[found - known.begin()]
                                               : std::make_shared<OnDemand<ResultsPointer>>());
    }
}

ResultsPointer Scope::pinnedResults(std::size_t index, const Progress& progress) const
{
    const RuleInput& rule = surroundings_.pinned[index];
    try {
        return pinned_[index]->get(
            progress, [&] { return computeResults(rule, results_->lastHeap(), surroundings_.runScript, progress); });
    } catch (const InputError& error) {
        throw InputError("in the pinned rule " + quote(describe(rule)) + ": " + error.what());
    }
}

std::vector<PinnedResults> Scope::comparePinned(const Progress& progress) const
{
    std::vector<PinnedResults> comparisons;
    for (std::size_t index = 0; index < pinned_.size(); ++index) {
        const ResultsPointer pinned = pinnedResults(index, progress);
        comparisons.push_back({pinned, firstDifference(results_->g(), pinned->g(), progress)});
    }
    return comparisons;
}

const Theorems& Scope::theorems(const Progress& progress) const
{
    return theorems_.get(progress, [&] { return periodTheoremsOf(*results_, progress); });
}

const std::optional<Period>& Scope::period(const Progress& progress) const
{
    return period_.get(progress, [&] { return findPeriod(*results_, theorems(progress), progress).period; });
}

formulas::LookupTable Scope::makeTable(std::string_view name, const Progress& progress) const
{
    const SeriesPointer& g = results_->g();
    if (name == "a") return fileTable(surroundings_.file);
    if (name == "g") return seriesTable(g, progress);
    if (name == "generation") return seriesTable(generationsOf(*g, progress), progress);
    if (name == "zeros") return seriesTable(zerosOf(*g, 0, progress), progress);
    if (name == "first") return firstHeapsTable(*g, progress);
    if (name == "unedited")
        return seriesTable(editsInForce(results_->input()).empty() ? g : uneditedValuesOf(*results_, progress),
                           progress);
    if (const auto variant = std::ranges::find(variantKeys, name); variant != variantKeys.end())
        return seriesTable(results_->valuesIn(static_cast<Variant>(variant - variantKeys.begin()), progress), progress);
    if (name.starts_with("pin")) {
        const auto number = static_cast<std::size_t>(name.back() - '0');
        if (number <= pinned_.size()) return seriesTable(pinnedResults(number - 1, progress)->g(), progress);
        throw InputError(pinned_.empty() ? "no rule is pinned"
                                         : "only " + counted(std::ssize(pinned_), "rule") +
                                               (pinned_.size() == 1 ? " is pinned" : " are pinned"));
    }
    const Rule* rule = results_->game()->offers().bounds;
    if (rule == nullptr) throw InputError("this game has no min(n) and max(n)");
    return boundTable(*rule, name == "min" ? Bound::Min : Bound::Max, g->size());
}

std::shared_ptr<const formulas::LookupTable> Scope::table(std::string_view name, const Progress& progress) const
{
    const auto index =
        static_cast<std::size_t>(std::ranges::find(formulas::tableNames, name) - formulas::tableNames.begin());
    return tables_.at(index).get(
        progress, [&] { return std::make_shared<const formulas::LookupTable>(makeTable(name, progress)); });
}

} // namespace grundyscope
