#include "core/sequence/patterns/recurrence_search.h"

#include "core/sequence/patterns/term_cursor.h"

#include <numeric>
#include <optional>

namespace grundyscope {
namespace {

/// Bounds the work on a series that fits many guesses nearly everywhere.
constexpr std::size_t mostGuessesTested = 8;

/// The search within one class of heaps, kn + r. Case n is the heap kn + r.
class ClassSearch {
public:
    ClassSearch(const Series& g, LinearForm target)
        : g_(g), target_(target), last_((g.size() - 1 - target.offset) / target.slope)
    {
        // The early cases are often exceptions, so guesses rest on the later ones: as with a period, on the last
        // three quarters, if those are enough.
        first_ = std::max(earliestCase, std::min(last_ / 4, last_ - casesForRecurrence()));
        const Heap step = std::max<Heap>(1, (last_ - first_) / 32);
        for (Heap n = first_; n <= last_; n += n < first_ + 8 ? 1 : step + n % 2) samples_.push_back(n);
        for (Heap n = std::max(first_, last_ - 3); n <= last_; ++n) samples_.push_back(n);
    }

    std::optional<Recurrence> find(RecurrenceSearch search, const Progress& progress) const
    {
        // Where values come in long runs, many guesses fit the samples. A case that refutes one refutes most.
        std::vector<Heap> hardCases;
        for (Recurrence guess : guesses(search)) {
            if (!std::ranges::all_of(hardCases, [&](Heap n) { return holdsAt(guess, n); })) continue;
            if (const std::optional<Heap> failure = firstFailure(guess, first_, progress)) {
                hardCases.push_back(*failure);
                if (hardCases.size() == mostGuessesTested) break;
                continue;
            }
            guess.from = leastStart(guess, progress);
            return guess;
        }
        return std::nullopt;
    }

    std::optional<Heap> firstFailure(const Recurrence& guess, Heap firstCase, const Progress& progress) const
    {
        std::optional<Heap> failure;
        forEachFailure(guess, {firstCase, last_}, progress, [&](Heap n) {
            failure = n;
            return false;
        });
        return failure;
    }

    /// Whether the guess holds in this class but for a handful of cases.
    bool nearlyHolds(const Recurrence& guess, const Progress& progress) const
    {
        if (guess.source(first_) < 0 || !g_.indices().contains(guess.source(last_))) return false;
        Heap allowed = std::min<Heap>(64, (last_ - first_) / 8);
        forEachFailure(guess, {first_, last_}, progress, [&](Heap) { return --allowed >= 0; });
        return allowed >= 0;
    }

private:
    static constexpr Heap earliestCase = 2;
    static constexpr Heap casesForClosedForm = 8;
    static constexpr Heap casesPerRead = 512;

    /// A larger base offers more forms, so it takes more cases to rule out chance.
    Heap casesForRecurrence() const { return casesForClosedForm + 2 * target_.slope; }

    Nimber valueAt(LinearForm form, Heap n) const { return g_.at(form(n)); }

    bool holdsAt(const Recurrence& guess, Heap n) const
    {
        return g_.indices().contains(guess.source(n)) &&
               valueAt(target_, n) == guess.factor * valueAt(guess.source, n) + guess.added(n);
    }

    Recurrence closedForm() const
    {
        const Nimber value = valueAt(target_, first_);
        const Nimber slope = valueAt(target_, first_ + 1) - value;
        return {.target = target_, .added = {slope, value - slope * first_}};
    }

    /// The factor and constant that two cases with different source terms call for.
    std::optional<Recurrence> fittedTo(LinearForm source) const
    {
        if (source(first_) < 0 || source(first_) >= target_(first_)) return std::nullopt;
        const Nimber firstSource = valueAt(source, first_);
        const Nimber firstTarget = valueAt(target_, first_);
        const auto other = std::ranges::find_if(samples_, [&](Heap n) { return valueAt(source, n) != firstSource; });
        if (other == samples_.end()) return std::nullopt;

        const Nimber factor = (valueAt(target_, *other) - firstTarget) / (valueAt(source, *other) - firstSource);
        if (factor == 0) return std::nullopt;
        return Recurrence{target_, factor, source, {0, firstTarget - factor * firstSource}};
    }

    /// Those that fit the samples, the simplest first.
    std::vector<Recurrence> guesses(RecurrenceSearch search) const
    {
        std::vector<Recurrence> fitting;
        const auto consider = [&](const std::optional<Recurrence>& guess) {
            if (guess && std::ranges::all_of(samples_, [&](Heap n) { return holdsAt(*guess, n); }))
                fitting.push_back(*guess);
        };

        if (last_ - first_ >= casesForClosedForm) consider(closedForm());
        if (last_ - first_ < casesForRecurrence() || search == RecurrenceSearch::ClosedForms) return fitting;

        constexpr Heap lowestOffset = -6;
        for (Heap slope = 1; slope < target_.slope; ++slope) {
            for (Heap offset = 0; offset <= target_.slope; ++offset) consider(fittedTo({slope, offset}));
            for (Heap offset = -1; offset >= lowestOffset; --offset) consider(fittedTo({slope, offset}));
        }
        return fitting;
    }

    /// Calls goOn(n) for each of the cases at which the guess fails, in order, until that returns false.
    template <class GoOn>
    void forEachFailure(const Recurrence& guess, HeapRange cases, const Progress& progress, GoOn goOn) const
    {
        std::vector<Term> targets;
        std::vector<Term> sources;
        const auto readCases = [&](LinearForm form, Heap first, Heap count, std::vector<Term>& terms) {
            terms.resize(static_cast<std::size_t>(form.slope * (count - 1) + 1));
            g_.read(form(first), terms);
        };

        for (Heap first = cases.first; first <= cases.last; first += casesPerRead) {
            progress.report(first, last_);
            const Heap count = std::min(casesPerRead, cases.last - first + 1);
            readCases(target_, first, count, targets);
            readCases(guess.source, first, count, sources);
            for (Heap i = 0; i < count; ++i) {
                const Nimber expected = guess.factor * sources[i * guess.source.slope] + guess.added(first + i);
                if (targets[i * target_.slope] != expected && !goOn(first + i)) return;
            }
        }
    }

    Heap leastStart(const Recurrence& guess, const Progress& progress) const
    {
        Heap start = 0;
        while (guess.source(start) < 0) ++start;
        forEachFailure(guess, {start, first_ - 1}, progress.quiet(), [&](Heap n) {
            start = n + 1;
            return true;
        });
        return start;
    }

    const Series& g_;
    LinearForm target_;
    Heap last_; ///< The largest n whose heap is in the series.
    Heap first_ = 0;
    std::vector<Heap> samples_;
};

/// Whether the classes of the recurrences, but for `leftOut`, together hold every heap of the class `heaps`.
bool coverClass(std::span<const Recurrence> recurrences, LinearForm heaps, const Recurrence* leftOut = nullptr)
{
    Heap modulus = heaps.slope;
    for (const Recurrence& recurrence : recurrences) modulus = std::lcm(modulus, recurrence.target.slope);
    for (Heap heap = heaps.offset; heap < modulus; heap += heaps.slope) {
        const auto holdsHeap = [&](const Recurrence& recurrence) {
            return &recurrence != leftOut && heap % recurrence.target.slope == recurrence.target.offset;
        };
        if (std::ranges::none_of(recurrences, holdsHeap)) return false;
    }
    return true;
}

void dropCovered(std::vector<Recurrence>& recurrences)
{
    for (std::size_t at = recurrences.size(); at-- > 0;)
        if (coverClass(recurrences, recurrences[at].target, &recurrences[at]))
            recurrences.erase(recurrences.begin() + static_cast<std::ptrdiff_t>(at));
}

/// The same relation between heaps, said of the wider class with this base: g(6n+2) = 3n+1 widens to g(2n) = n.
std::optional<Recurrence> widened(const Recurrence& narrow, Heap base)
{
    const Heap times = narrow.target.slope / base;
    if (narrow.target.slope % base != 0 || narrow.source.slope % times != 0 || narrow.added.slope % times != 0)
        return std::nullopt;
    const auto widen = [&](LinearForm form) {
        return LinearForm{form.slope / times, form.offset - form.slope / times * (narrow.target.offset / base)};
    };
    return Recurrence{widen(narrow.target), narrow.factor, widen(narrow.source), widen(narrow.added)};
}

/// A recurrence that fails at a few heaps, as after an edit, still holds in every narrower class that happens to
/// miss them, and so do its consequences. Those are accidents.
void dropAccidents(std::vector<Recurrence>& recurrences, const Series& g, const Progress& progress)
{
    std::vector<Recurrence> nearlyHolding;
    for (const Recurrence& narrow : recurrences) {
        for (Heap base = 1; base < narrow.target.slope && !coverClass(nearlyHolding, narrow.target); ++base) {
            const std::optional<Recurrence> wide = widened(narrow, base);
            if (wide && ClassSearch(g, wide->target).nearlyHolds(*wide, progress)) nearlyHolding.push_back(*wide);
        }
    }
    std::erase_if(recurrences, [&](const Recurrence& narrow) { return coverClass(nearlyHolding, narrow.target); });
}

/// Requires that the class's base divides the period's length, so that one period settles it.
std::optional<Recurrence> closedFormIn(LinearForm heaps, const Period& period,
                                       const std::function<Nimber(Heap)>& valueOf, const Progress& progress)
{
    const Heap cases = period.length / heaps.slope;
    if (period.saltus % cases != 0) return std::nullopt;
    const Nimber slope = period.saltus / cases;
    const Heap first = (period.start - heaps.offset + heaps.slope - 1) / heaps.slope;
    const LinearForm value{slope, valueOf(heaps(first)) - slope * first};

    // Downward, since a long period with a closed form of its own differs most between its ends.
    Heap from = first + cases;
    for (; from > 0 && valueOf(heaps(from - 1)) == value(from - 1); --from) reportSeldom(progress, from, 0);
    return from <= first ? std::optional(Recurrence{.target = heaps, .added = value, .from = from}) : std::nullopt;
}

} // namespace

bool coverAllHeaps(std::span<const Recurrence> recurrences)
{
    return coverClass(recurrences, {1, 0});
}

std::vector<Recurrence> findRecurrences(const Series& g, RecurrenceSearch search, const Progress& progress)
{
    std::vector<Recurrence> found;
    if (g.size() < fewestTermsForPattern) return found;

    for (Heap base = 1; base <= largestRecurrenceBase && !coverAllHeaps(found); ++base) {
        const auto share = [&](Heap classes) {
            return (static_cast<double>(base - 1) + static_cast<double>(classes) / static_cast<double>(base)) /
                   largestRecurrenceBase;
        };
        for (Heap residue = 0; residue < base; ++residue) {
            if (coverClass(found, {base, residue})) continue;
            const Progress part = progress.part(share(residue), share(residue + 1));
            if (const auto recurrence = ClassSearch(g, {base, residue}).find(search, part))
                found.push_back(*recurrence);
        }
    }
    if (!coverAllHeaps(found)) dropAccidents(found, g, progress.quiet());
    dropCovered(found);
    return found;
}

bool holdsThroughout(const Recurrence& recurrence, const Series& g, const Progress& progress)
{
    return !ClassSearch(g, recurrence.target).firstFailure(recurrence, recurrence.from, progress);
}

std::vector<Recurrence> closedFormsOf(const Period& period, const std::function<Nimber(Heap)>& valueOf,
                                      const Progress& progress)
{
    std::vector<Recurrence> found;
    for (Heap base = 1; base <= largestRecurrenceBase; ++base) {
        for (Heap residue = 0; residue < base && period.length % base == 0; ++residue) {
            if (coverClass(found, {base, residue})) continue;
            if (const auto form = closedFormIn({base, residue}, period, valueOf, progress.quiet()))
                found.push_back(*form);
        }
    }
    dropCovered(found);
    return found;
}

} // namespace grundyscope
