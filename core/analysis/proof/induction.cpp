#include "core/analysis/proof/induction.h"

#include "core/formula/exact/big_whole.h"

#include <algorithm>
#include <deque>

namespace grundyscope::proofs {
namespace {

constexpr std::int64_t allowanceOfStage = 250'000, allowanceOfBase = 1'500'000;

/// Whether a fact that it uses needs a larger n, so that its first n would be a case of their own.
bool setsSmallHeapsApart(const Case& closed)
{
    for (const Branch& branch : closed.branches)
        for (const Fact& fact : branch.facts)
            for (const Condition& part : conjunctsOf(fact.guard))
                if (const AtomList atoms(part); atoms.all().size() == 1) return true;
    return false;
}

} // namespace

Induction::Induction(const Condition& claim, const mpz_class& first, KnownGame& game)
    : claim_(Substitution({{'n', variable('n', first)}})(claim)),
      hypothesis_{claim_, first},
      game_(game),
      checkedBelow_(first)
{}

bool Induction::holdsBelow(const mpz_class& end)
{
    Evaluation at{0, std::bind_front(&CaseProver::valueOf, &game_.prover)};
    for (; checkedBelow_ < end && !failure_; ++checkedBelow_) {
        game_.effort.spend(1 + static_cast<std::int64_t>(claim_.size) / 4);
        at.x = checkedBelow_;
        if (!at.holds(claim_)) failure_ = checkedBelow_;
    }
    return !failure_;
}

std::optional<Argument> Induction::tryStage(int stage)
{
    const mpz_class base = hypothesis_.from + 8 + 2 * game_.threshold;
    const auto search = [&]() -> std::optional<Argument> {
        switch (stage) {
        case 0: return byRewriting();
        case 1: return game_.values.cycles.empty() ? std::nullopt : byPeriod();
        case 2: return byCases(base, 0, 10);
        case 3: return byCases(base, 1, 1);
        case 4: return byCases(base + 32, 2, 1);
        case 5: return byCases(base + 32, 0, 50);
        case 6: return byCases(base + 200 + 16 * game_.threshold, 1, 6);
        default: return byCases(base + 1000 + 64 * game_.threshold, 4, 1);
        }
    };
    std::optional<Argument> argument;
    bool hasBase = false;
    if (!failure_) game_.effort.within(allowanceOfStage, [&] { argument = search(); });
    if (argument && argument->base - argument->first < bigOf(allowanceOfBase))
        game_.effort.within(allowanceOfBase, [&] { hasBase = holdsBelow(argument->base); });
    return hasBase ? argument : std::nullopt;
}

std::optional<Argument> Induction::byRewriting()
{
    // With one side kept, the steps from the other end where they reach it.
    const Polynomial n = variable('n', hypothesis_.from);
    Case shortest = game_.prover.opened(claim_, n);
    const AtomList atoms(claim_);
    for (const Atom& atom : atoms.all()) {
        if (!atom->function.isOfGame() || (shortest.goal.truth == true && shortest.steps.size() < 2)) continue;
        Case other = game_.prover.opened(claim_, n, atom);
        if (other.goal.truth == true && (shortest.goal.truth != true || other.steps.size() < shortest.steps.size()))
            shortest = std::move(other);
    }
    if (shortest.goal.truth != true) return std::nullopt;
    return Argument{hypothesis_.from, hypothesis_.from, {shortest}};
}

/// The case n = m + shift for m ≥ from, if the period turns each of its atoms into those of the claim for m.
std::optional<Case> Induction::shifted(const mpz_class& from, const mpz_class& shift)
{
    const Polynomial m = variable('m', from);
    const Condition earlier = Substitution({{'n', m}})(claim_);
    Case open{m + shift};
    std::map<Atom, Polynomial> known;
    const AtomMap later = [&](const Atom& atom) -> Polynomial {
        if (atom.is(Kind::Variable)) return open.n;
        if (known.contains(atom)) return known.at(atom);
        game_.effort.spend(20 + 5 * static_cast<std::int64_t>(atom->size));
        Polynomial moved = rebuilt(atom, later);
        const auto cycle = game_.values.cycles.find(atom->function.kind);
        if (cycle != game_.values.cycles.end() && moved != atom) {
            const auto& [start, length, gain, citation] = cycle->second;
            const Atom call = *moved.asAtom();
            const Polynomial periods = dividedBy(call->operand() - atom->operand(), length);
            if (periods.isWhole() && call->operand().isPlainlyAtLeast(start) &&
                atom->operand().isPlainlyAtLeast(start)) {
                moved = atom + periods * gain;
                open.steps.push_back({call, moved, citation});
            }
        }
        return known.emplace(atom, moved).first->second;
    };
    open.goal = mapped(earlier, later);
    const AtomList before(earlier), after(open.goal);
    const auto isOld = [&](const Atom& atom) { return before.has(atom) || atom.is(Kind::Variable); };
    return std::ranges::all_of(after.all(), isOld) ? std::optional(open) : std::nullopt;
}

std::optional<Argument> Induction::byPeriod()
{
    const auto& cycles = game_.values.cycles;
    const mpz_class length = cycles.at(Kind::G).length;
    const mpz_class losing = cycles.contains(Kind::Zeros) ? cycles.at(Kind::Zeros).length : mpz_class(1);
    mpz_class divisor = 1;
    const AtomList atoms(claim_);
    for (const Atom& atom : atoms.all())
        if (atom.is(Kind::Floor)) divisor = lcm(divisor, atom->operand().denominator());
    constexpr int smallShifts = 48; // For such as g(2^n), and for g(97n) where 97 divides the period.
    std::set<mpz_class> shifts;
    for (int shift = 1; shift <= smallShifts; ++shift) shifts.insert(shift);
    for (const mpz_class& cycle : {length, losing, mpz_class(lcm(length, losing))})
        shifts.insert({cycle, lcm(cycle, divisor), cycle * divisor, cycle * divisor * divisor});

    const mpz_class far = hypothesis_.from + 4096 + cycles.at(Kind::G).start * divisor;
    const auto shift =
        std::ranges::find_if(shifts, [&](const mpz_class& each) { return shifted(far, each).has_value(); });
    if (shift == shifts.end()) return std::nullopt;
    mpz_class low = hypothesis_.from - 1, from = far;
    while (from - low > 1) {
        const mpz_class middle = (low + from + 1) / 2;
        (shifted(middle, *shift) ? from : low) = middle;
    }
    for (const mpz_class& start : {from, far}) {
        std::optional<Case> open = shifted(start, *shift);
        const std::array earlier{open->n - *shift};
        if (game_.prover.close(*open, 0, &hypothesis_, earlier))
            return Argument{hypothesis_.from, start + *shift, {*open}};
    }
    return std::nullopt;
}

Case Induction::opened(const Class& heaps, const mpz_class& base)
{
    const mpz_class least = (base - heaps.remainder + heaps.modulus - 1) / heaps.modulus;
    return game_.prover.opened(claim_,
                               heaps.modulus * variable(heaps.modulus == 1 ? 'n' : 'm', least) + heaps.remainder);
}

std::optional<Argument> Induction::byCases(const mpz_class& base, int depth, std::size_t mostCases)
{
    Argument argument{hypothesis_.from, base};
    std::vector<Class> closed;
    for (std::deque<Class> open{{}}; !open.empty(); open.pop_front()) {
        const Class heaps = open.front();
        Case each = opened(heaps, base);
        if (game_.prover.close(each, depth, &hypothesis_)) {
            closed.push_back(heaps);
            argument.cases.push_back(std::move(each));
            continue;
        }
        const mpz_class ways = game_.prover.modulusFor(each);
        if (ways == 1 || ways + static_cast<long>(closed.size() + open.size() - 1) > static_cast<long>(mostCases))
            return std::nullopt;
        for (long way = 0; way < ways; ++way)
            open.push_back({heaps.modulus * ways, heaps.remainder + heaps.modulus * way});
    }
    game_.effort.within(allowanceOfStage, [&] { lowerBase(argument, closed, depth); });
    return argument;
}

/// The search starts far out, where most guards are plain. A reader wants as few base cases as will do.
void Induction::lowerBase(Argument& argument, std::span<const Class> classes, int depth)
{
    for (const int more : {0, 1, 2, 3, 5}) {
        Argument lower{argument.first, argument.first + more};
        for (const Class& heaps : classes) {
            Case each = opened(heaps, lower.base);
            if (!game_.prover.close(each, depth, &hypothesis_) || setsSmallHeapsApart(each)) break;
            lower.cases.push_back(std::move(each));
        }
        if (lower.cases.size() < classes.size()) continue;
        argument = std::move(lower);
        return;
    }
}

} // namespace grundyscope::proofs
