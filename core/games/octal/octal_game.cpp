#include "core/games/octal/octal_game.h"

#include "core/base/input_error.h"
#include "core/base/whole_number.h"
#include "core/games/listed_values.h"
#include "core/games/octal/laskers_nim.h"
#include "core/games/octal/octal_computation.h"
#include "core/games/octal/octal_theorems.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <utility>

namespace grundyscope {
namespace {

class OctalGame final : public HeapGame, Theory, PlayMethod, Splitting {
public:
    explicit OctalGame(const OctalCode& code)
        : code_(shortestForm(code)), computation_(OctalComputation::sharedFor(code_))
    {}

    GameValues values(Heap lastHeap, const Progress& progress) const override
    {
        if (isLaskersNim(code_)) return {laskerValues(lastHeap), "Lasker's formula"};

        const OctalSnapshot known = computation_->extendTo(lastHeap, progress);
        std::string algorithm = known.algorithm.empty() ? "the definition" : known.algorithm;
        if (known.computed->size() <= lastHeap) algorithm += ", then a proved period";
        return {known.termsUpTo(lastHeap), std::move(algorithm)};
    }

    void visitOptions(Heap heap, const OptionVisitor& visit, const Progress& progress) const override
    {
        const Heap fixed = std::ssize(code_.digits);
        const Heap largestTake = code_.repeating.empty() ? std::min(heap, fixed) : heap;
        const bool endsAlike = code_.repeating.size() == 1 && !code_.repeating[0].twoHeaps;

        // Neighbouring takes that leave one heap or nothing make one run, unless a split comes between them.
        HeapRange left;
        const auto endRun = [&] { return left.empty() || visit({std::exchange(left, {})}); };
        for (Heap take = 0; take <= largestTake; ++take) {
            if (take % 4096 == 4095) progress.check();
            const OctalDigit digit = code_.digitOf(take);
            const Heap rest = heap - take;
            if (const Heap lastPart = code_.largestSmallerPart(take, rest); digit.twoHeaps && lastPart > 0)
                if (!endRun() || !visit({{1, lastPart}, rest})) return;

            const bool isAllowed = rest == 0 ? digit.nothing : digit.oneHeap;
            if (!isAllowed && !endRun()) return;
            if (endsAlike && take > fixed && rest > 0) take = heap - 1;
            if (isAllowed) left = {heap - take, left.empty() ? rest : left.last};
        }
        endRun();
    }

    std::optional<ProvedPeriod> provedPeriod(Heap mostHeaps, const Progress& progress) const override
    {
        if (isLaskersNim(code_)) return laskerPeriod();
        return octal::guySmithApplies(code_) ? computation_->extendTo(mostHeaps, progress).period : std::nullopt;
    }

    PlayValues playValues(const PlayRequest& request, const Progress& progress) const override
    {
        if (isLaskersNim(code_)) return {laskerValuesForPlay(request.largestHeap)};
        if (request.largestHeap <= limits::lastHeap) return {tableValues(values(request.largestHeap, progress).terms)};

        if (!code_.repeating.empty())
            throw InputError(fmt::format("with repeating digits a heap can be at most {}, not {}: only in Lasker's Nim "
                                         "are the winning moves found without trying every take",
                                         withCommas(limits::lastHeap), withCommas(request.largestHeap)));
        const std::string refusal = fmt::format("a heap of {} needs a proved period, as tables end at {}",
                                                withCommas(request.largestHeap), withCommas(limits::lastHeap));
        if (!octal::guySmithApplies(code_))
            throw InputError(refusal + ", and Guy and Smith's theorem does not cover this game");

        // Many octal games have no known period, and searching one of those to the limit would take hours.
        constexpr std::chrono::seconds patience(4);
        const auto start = std::chrono::steady_clock::now();
        for (Heap heaps = 1000; heaps < limits::lastHeap && std::chrono::steady_clock::now() - start < patience;
             heaps += heaps / 2)
            if (const auto period = provedPeriod(heaps, progress.quiet())) return {periodicValues(*period)};
        throw InputError(fmt::format("{}, and the first {} heaps of this game prove none", refusal,
                                     withCommas(computation_->snapshot().computed->size())));
    }

    Capabilities offers() const override
    {
        const bool splits = code_.freeSplit != FreeSplit::None ||
                            std::ranges::any_of(code_.digits, &OctalDigit::twoHeaps) ||
                            std::ranges::any_of(code_.repeating, &OctalDigit::twoHeaps);
        return {.theory = this, .play = this, .splitting = splits ? this : static_cast<const Splitting*>(nullptr)};
    }

    std::string whyNoMove(Heap heap) const override
    {
        return fmt::format("the code {} allows no move on {}", textOf(code_), counted(heap, "counter"));
    }

    Theorems theorems(const SeriesPointer& g, const Progress& progress) const override
    {
        return octalTheorems(*this, code_, g, progress);
    }

    SeriesPointer rareHeaps(const SeriesPointer& g, const Progress& progress) const override
    {
        return code_.repeating.empty() ? rareHeapsOf(code_, g, progress) : nullptr;
    }

private:
    OctalCode code_;
    std::shared_ptr<OctalComputation> computation_;
};

} // namespace

HeapGamePointer octalGame(const OctalCode& code)
{
    return std::make_shared<const OctalGame>(code);
}

} // namespace grundyscope
