#include "core/sequence/patterns/period.h"

#include "core/sequence/patterns/term_cursor.h"

namespace grundyscope {
namespace {

/// The steps g(n + 1) − g(n), modulo 2³². They are periodic exactly when g is so with a saltus.
class StepCursor {
public:
    StepCursor(const Series& g, Heap first) : terms_(g, first), last_(terms_.next()) {}

    Term next()
    {
        const Term before = last_;
        last_ = terms_.next();
        return last_ - before;
    }

private:
    TermCursor terms_;
    Term last_;
};

// Fingerprints are polynomials modulo a prime: modulo 2⁶⁴, the Thue–Morse sequence makes them collide.
constexpr std::uint64_t fingerprintPrime = (std::uint64_t{1} << 61) - 1;
constexpr std::uint64_t fingerprintBase = 0x0ace'1901'5bd1'e995;

/// a·b + c modulo the prime. Requires each to be below it.
std::uint64_t multiplyAdd(std::uint64_t a, std::uint64_t b, std::uint64_t c)
{
    __extension__ const auto whole = static_cast<unsigned __int128>(a) * b + c;
    const auto folded = static_cast<std::uint64_t>((whole & fingerprintPrime) + (whole >> 61));
    return folded >= fingerprintPrime ? folded - fingerprintPrime : folded;
}

/// For how many heaps from `first` on g(n + length) − g(n) stays the same.
Heap steadyHeaps(const Series& g, Heap first, Heap length, const Progress& progress)
{
    TermCursor earlier(g, first);
    TermCursor later(g, first + length);
    const Term saltus = g.at(first + length) - g.at(first);
    const Heap heaps = g.size() - first - length;
    for (Heap done = 0; done < heaps; ++done) {
        reportSeldom(progress, done, heaps);
        if (later.next() - earlier.next() != saltus) return done;
    }
    return heaps;
}

/// The least period of at most `longest` that holds from `first` on. By the theorem of Fine and Wilf it can only
/// be the first shift at which the first `longest` steps recur, and a rolling fingerprint finds that shift.
std::optional<Heap> leastLength(const Series& g, Heap first, Heap longest, const Progress& progress)
{
    StepCursor entering(g, first);
    std::uint64_t opening = 0;
    std::uint64_t leavingWeight = fingerprintPrime - 1;
    for (Heap done = 0; done < longest; ++done) {
        reportSeldom(progress, done, 2 * longest);
        opening = multiplyAdd(opening, fingerprintBase, entering.next());
        leavingWeight = multiplyAdd(leavingWeight, fingerprintBase, 0);
    }

    StepCursor leaving(g, first);
    std::uint64_t window = opening;
    for (Heap shift = 1; shift <= longest; ++shift) {
        reportSeldom(progress, longest + shift, 2 * longest);
        window = multiplyAdd(window, fingerprintBase, multiplyAdd(leavingWeight, leaving.next(), entering.next()));
        if (window != opening) continue;

        const Heap steady = steadyHeaps(g, first, shift, progress.quiet());
        if (steady == g.size() - first - shift) return shift;
        if (steady > longest) break; // The steps did recur, so this was the only candidate.
    }
    return std::nullopt;
}

} // namespace

std::optional<Period> observePeriod(const Series& g, const Progress& progress)
{
    if (g.size() < fewestTermsForPattern) return std::nullopt;
    const Heap tail = g.size() / 4;
    const std::optional<Heap> length = leastLength(g, tail, (g.size() - tail) / 4, progress);
    if (!length) return std::nullopt;

    Period period{.length = *length, .saltus = Nimber{g.at(tail + *length)} - g.at(tail)};
    TermCursor earlier(g, 0);
    TermCursor later(g, *length);
    for (Heap heap = 0; heap < tail; ++heap) {
        reportSeldom(progress, heap, 0);
        if (Nimber{later.next()} - earlier.next() != period.saltus) period.start = heap + 1;
    }
    return period;
}

std::optional<Heap> firstBreakOf(const Period& period, const Series& g, const Progress& progress)
{
    TermCursor earlier(g, period.start);
    TermCursor later(g, period.start + period.length);
    for (Heap heap = period.start + period.length; heap < g.size(); ++heap) {
        reportSeldom(progress, heap, g.size());
        if (Nimber{later.next()} - earlier.next() != period.saltus) return heap;
    }
    return std::nullopt;
}

} // namespace grundyscope
