#include "core/games/two_heaps/item_moves.h"

#include "core/base/vectors.h"
#include "core/base/whole_number.h"
#include "core/formula/exact/big_whole.h"
#include "core/games/two_heaps/condition_table.h"
#include "core/games/two_heaps/heap_gain.h"
#include "core/games/two_heaps/narrowed_range.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <deque>
#include <numeric>

namespace grundyscope {

namespace {

using formulas::Expression, formulas::NodeIndex, formulas::NodeWriter, formulas::Operation;

// With heaps and ranges within this, a heap plus a number of steps is exact in a double.
constexpr Heap farthestEnd = Heap{1} << 40;
constexpr Heap noWholeHeap = -(Heap{1} << 50);

constexpr Heap longestRange = 100'000; ///< That is gone through one by one.

Expression roundedEnd(Expression end, bool isLast)
{
    const NodeWriter write{end, end.nodes.back().span};
    isLast ? write(Operation::Floor, end.root()) : write.ceil(end.root());
    return end;
}

Expression wholeOrNone(Expression heap)
{
    const NodeWriter write{heap, heap.nodes.back().span};
    const NodeIndex value = heap.root(), whole = write(Operation::Floor, value);
    const NodeIndex isWhole = write(Operation::Equal, whole, value);
    write(Operation::If, isWhole, whole, write.number(bigOf(noWholeHeap)));
    return heap;
}

HeapRange hullOf(std::span<const std::int16_t> rising)
{
    return rising.empty() ? HeapRange{0, -1} : HeapRange{rising.front(), rising.back()};
}

/// What is worked out for a batch. A set is live while the range of the letter in hand is not empty.
struct BatchWork {
    LetterBatch::Numbers from{};
    LetterBatch::Numbers to{};
    LetterBatch::Numbers x{};
    LetterBatch::Numbers y{};
    int size = 0;

    template <class Visit> void forEachSet(Visit visit)
    {
        withBestVectors([visit, count = size] {
            for (int set = 0; set < count; ++set) visit(set);
        });
    }

    /// The first live set that meets the test. There seldom is one.
    template <class Test> std::optional<int> find(Test test) const
    {
        const auto meets = [this, test](int set) -> Heap { return Heap{isLive(set)} & Heap{test(set)}; };
        const Heap found = withBestVectors([meets, count = size] {
            Heap any = 0;
            for (int set = 0; set < count; ++set) any |= meets(set);
            return any;
        });
        for (int set = 0; found != 0 && set < size; ++set)
            if (meets(set) != 0) return set;
        return std::nullopt;
    }

    bool isLive(int set) const { return from[set] <= to[set]; }

    /// Only live sets are worked out, so only they can have a fault.
    void settle(BatchFormula& formula, LetterBatch::Numbers& values) const
    {
        for (int set = 0; set < size; ++set)
            if (std::isnan(values[set])) values[set] = isLive(set) ? static_cast<double>(formula.slowlyAt(set)) : 0;
    }

    void read(BatchFormula& formula, LetterBatch::Numbers& values) const
    {
        if (!formula.read(values)) settle(formula, values);
    }

    /// Ends the sets whose heap is not whole, or stays negative whatever the letter is.
    void dropNoHeaps(const LetterBatch::Numbers& heaps, int gain)
    {
        forEachSet([this, &heaps, least = gain == 0 ? 0 : -HUGE_VAL](int set) {
            to[set] = heaps[set] == noWholeHeap ? -HUGE_VAL : heaps[set] < least ? -HUGE_VAL : to[set];
        });
    }

    /// Narrows each range to the t with heap + gain·t ≥ 0.
    void keepNonNegative(const LetterBatch::Numbers& heaps, int gain)
    {
        if (gain < 0)
            forEachSet([this, &heaps, gain](int set) { to[set] = std::min(to[set], std::floor(heaps[set] / -gain)); });
        if (gain > 0)
            forEachSet(
                [this, &heaps, gain](int set) { from[set] = std::max(from[set], -std::floor(heaps[set] / gain)); });
    }
};

/// Each range multiplies a batch of positions into the next batch. But if both heaps are linear in the last letter,
/// its range is not gone through: it is one run.
class ItemMoves final : public MoveSource {
public:
    /// With `oneByOne`, a run may stand for those of its moves that a ConditionTable picks.
    ItemMoves(const MoveItem& item, ParameterValues parameters, const Progress& progress,
              std::unique_ptr<MoveSource> oneByOne = {})
        : progress_(progress), blame_{item.x.text}, span_(item.span), oneByOne_(std::move(oneByOne))
    {
        std::string letters = "xy";
        for (const MoveRange& range : item.ranges) {
            batches_.emplace_back(letters);
            letters += range.letter;
            if (item.condition && usesLetter(*item.condition, range.letter)) conditionLevel_ = batches_.size();
        }
        if (conditionLevel_ == 2 && !usesLetter(*item.condition, 'x') && !usesLetter(*item.condition, 'y'))
            table_.emplace(roundedEnd(*item.condition, true), letters.substr(2), parameters, progress);
        if (conditionLevel_ < item.ranges.size() || (table_ && oneByOne_)) findStep(item, letters, parameters);
        if (isLinear_)
            parameters[letters.back()] = "0";
        else
            batches_.emplace_back(letters);
        work_.resize(batches_.size());
        hasOneRun = isLinear_ && batches_.size() == 1;

        const auto add = [&](const Expression& expression, std::size_t level) {
            BatchFormula& formula = formulas_.emplace_back(expression, batches_[level], parameters, progress);
            capacity_ = std::min(capacity_, formula.capacity());
            return &formula;
        };
        ends_.reserve(item.ranges.size());
        for (const MoveRange& range : item.ranges)
            ends_.push_back(
                {add(roundedEnd(range.from, false), ends_.size()), add(roundedEnd(range.to, true), ends_.size())});
        x_ = add(wholeOrNone(item.x), batches_.size() - 1);
        y_ = add(wholeOrNone(item.y), batches_.size() - 1);
        if (item.condition && !picks()) condition_ = add(roundedEnd(*item.condition, true), conditionLevel_);
    }

    void visitRuns(HeapRange columns, int y, const Visitor& visit) override
    try {
        for (LetterBatch& batch : batches_) batch.size = 0;
        for (Heap x = columns.first; x <= columns.last; x += capacity_) {
            const auto count = static_cast<int>(std::min<Heap>(capacity_, columns.last + 1 - x));
            batches_[0].write(0, count, x, 1);
            batches_[0].write(1, count, y, 0);
            batches_[0].size = count;
            empty(0, visit);
        }
        for (std::size_t level = 1; level < batches_.size(); ++level) empty(level, visit);
    } catch (const InputError& error) {
        if (!oneByOne_) throw error.in(movesKey);
        oneByOne_->visitRuns(columns, y, visit);
    }

private:
    bool picks() const { return isLinear_ && table_; }

    void findStep(const MoveItem& item, const std::string& letters, const ParameterValues& parameters)
    {
        const std::optional<int> ofX = gainOf(item.x, letters.back(), letters, parameters, progress_);
        const std::optional<int> ofY = gainOf(item.y, letters.back(), letters, parameters, progress_);
        if (!ofX || !ofY || (*ofX == 0 && *ofY == 0)) return;
        isLinear_ = true;
        lastLetter_ = letters.back();
        gain_ = {*ofX, *ofY};
        fallsWithLetter_ = gain_.y < 0 || (gain_.y == 0 && gain_.x < 0);
        step = fallsWithLetter_ ? BoardCell{-gain_.x, -gain_.y} : gain_;
    }

    void empty(std::size_t level, const Visitor& visit)
    {
        LetterBatch& batch = batches_[level];
        if (batch.size == 0) return;
        progress_.check();
        BatchWork& work = work_[level];
        work.size = batch.size;
        findRanges(level, work);
        if (level + 1 == batches_.size()) {
            findHeaps(batch, work);
            if (picks()) pick(batch, work);
            visit(runsOf(batch, work));
        } else {
            const auto whole = [](double end) { return static_cast<Heap>(std::clamp(end, -0x1p62, 0x1p62)); };
            std::vector<HeapRange> ranges(batch.size);
            for (int set = 0; set < batch.size; ++set)
                if (work.isLive(set)) ranges[set] = {whole(work.from[set]), whole(work.to[set])};
            if (level + 1 == ends_.size()) cutShort(batch, ranges);
            for (int set = 0; table_ && level == 1 && set < batch.size; ++set)
                if (!ranges[set].empty() && table_->learn(batch.at(2, set), ranges[set]))
                    ranges[set] = hullOf(table_->holdsAt(batch.at(2, set), ranges[set]));
            for (int set = 0; set < batch.size; ++set) multiply(level, set, ranges[set], visit);
        }
        batch.size = 0;
    }

    /// Of the next letter, and empty where the condition fails. With no letter left, it is 0..0.
    void findRanges(std::size_t level, BatchWork& work)
    {
        work.forEachSet([&work](int set) { work.from[set] = work.to[set] = 0; });
        if (condition_ != nullptr && level == conditionLevel_) {
            work.read(*condition_, work.x);
            work.forEachSet([&work](int set) { work.to[set] = work.x[set] != 0 ? 0 : -HUGE_VAL; });
        }
        if (level == ends_.size()) return;
        work.read(*ends_[level][0], work.x);
        work.read(*ends_[level][1], work.y);
        work.forEachSet([&work](int set) {
            work.from[set] = work.x[set];
            work.to[set] += work.y[set];
        });
    }

    /// Ends the ranges of the last letter where a heap is surely negative from there on. That spares most of x - t^2,
    /// and the huge numbers of x - 2^t.
    void cutShort(const LetterBatch& batch, std::span<HeapRange> ranges)
    {
        HeapRange doubted{farthestEnd, -farthestEnd};
        for (const HeapRange range : ranges)
            if (!range.empty()) doubted = {std::min(doubted.first, range.first), std::max(doubted.last, range.last)};
        std::vector<HeapRange> letters(batch.columns.size() + 1, doubted);
        std::ranges::transform(batch.columns, letters.begin(), &LetterBatch::Column::range);
        for (Heap from = doubted.last; !doubted.empty(); from = std::midpoint(doubted.first, doubted.last)) {
            letters.back().first = from;
            if (x_->isSurelyNegative(letters) || y_->isSurelyNegative(letters))
                doubted.last = from - 1;
            else if (from == doubted.last)
                break;
            else
                doubted.first = from + 1;
        }
        for (HeapRange& range : ranges) range.last = std::min(range.last, doubted.last);
    }

    void multiply(std::size_t level, int set, HeapRange range, const Visitor& visit)
    {
        const LetterBatch& batch = batches_[level];
        LetterBatch& next = batches_[level + 1];
        if (!range.empty() && (range.first < -farthestEnd || range.last > farthestEnd || range.size() > longestRange))
            throw blame_.errorAt(span_,
                                 fmt::format("{}, {} runs too far: it can take {} values, such as 1..x+y",
                                             batch.describe(set), next.letters.back(), withCommas(longestRange)));
        while (!range.empty()) {
            const auto count = static_cast<int>(std::min<Heap>(range.size(), capacity_ - next.size));
            for (std::size_t letter = 0; letter < batch.letters.size(); ++letter)
                next.write(letter, count, batch.at(letter, set), 0);
            next.write(batch.letters.size(), count, range.first, 1);
            next.size += count;
            range.first += count;
            if (next.size == capacity_) empty(level + 1, visit);
        }
    }

    /// Narrows the ranges to the positions that exist. Where one heap shows that there is none, the other needs no
    /// value.
    void findHeaps(const LetterBatch& batch, BatchWork& work)
    {
        const bool hasX = x_->read(work.x), hasY = y_->read(work.y);
        if (!hasX) {
            work.dropNoHeaps(work.y, gain_.y);
            work.settle(*x_, work.x);
        }
        work.dropNoHeaps(work.x, gain_.x);
        if (!hasY) work.settle(*y_, work.y);
        work.dropNoHeaps(work.y, gain_.y);
        if (!isLinear_) return;

        constexpr double far = farthestEnd;
        const auto isHuge = [&work](int set) { return std::abs(work.x[set]) + std::abs(work.y[set]) > far / 2; };
        if (const std::optional<int> set = work.find(isHuge)) refuse(batch, *set, "has a number of over 11 digits");
        work.forEachSet([&work](int set) {
            work.from[set] = std::max(work.from[set], -far);
            work.to[set] = std::min(work.to[set], +far);
        });
        work.keepNonNegative(work.x, gain_.x);
        work.keepNonNegative(work.y, gain_.y);
    }

    /// Narrows the ranges to the first and the last move that the condition allows, and keeps those between.
    void pick(const LetterBatch& batch, BatchWork& work)
    {
        const auto rangeOf = [&work](int set) {
            return HeapRange{static_cast<Heap>(work.from[set]), static_cast<Heap>(work.to[set])};
        };
        for (int set = 0; set < work.size; ++set)
            if (work.isLive(set) && !table_->learn(batch.at(2, set), rangeOf(set)))
                refuse(batch, set, "has a condition that cannot be tabled");
        picks_.clear();
        for (int set = 0; set < work.size; ++set) {
            if (!work.isLive(set)) continue;
            const std::span<const std::int16_t> picked = table_->holdsAt(batch.at(2, set), rangeOf(set));
            work.from[set] = static_cast<double>(hullOf(picked).first);
            work.to[set] = static_cast<double>(hullOf(picked).last);
            if (!picked.empty()) picks_.push_back(picked);
        }
    }

    MoveRuns runsOf(const LetterBatch& batch, const BatchWork& work)
    {
        const double *fromX = batch.columns[0].values.data(), *fromY = batch.columns[1].values.data();
        const auto leftBy = [&work, gain = gain_](int set, double letter) {
            return std::pair(work.x[set] + gain.x * letter, work.y[set] + gain.y * letter);
        };
        // The position is a corner of all that it may reach, so the ends of a run speak for the rest.
        for (const LetterBatch::Numbers* end : {&work.from, &work.to}) {
            const std::optional<int> wrong = work.find([=](int set) {
                const auto [x, y] = leftBy(set, (*end)[set]);
                const double lossX = fromX[set] - x, lossY = fromY[set] - y;
                return std::min(std::min(lossX, lossY), lossX + lossY - 1) < 0;
            });
            if (wrong) refuseMove(batch, *wrong, (*end)[*wrong], leftBy(*wrong, (*end)[*wrong]));
        }
        const LetterBatch::Numbers& nearest = fallsWithLetter_ ? work.from : work.to;
        std::size_t count = 0;
        for (int set = 0; set < work.size; ++set) {
            if (!work.isLive(set)) continue;
            const auto [x, y] = leftBy(set, nearest[set]);
            runs_[count++] = {static_cast<int>(fromX[set]),
                              {static_cast<int>(x), static_cast<int>(y)},
                              static_cast<int>(work.to[set] - work.from[set]) + 1};
        }
        return {{runs_.data(), count}, picks_, fallsWithLetter_};
    }

    [[noreturn]] void refuse(const LetterBatch& batch, int set, std::string_view fault,
                             std::string_view where = {}) const
    {
        throw blame_.errorAt(span_, fmt::format("{}{}, this move {}", batch.describe(set), where, fault));
    }

    [[noreturn]] void refuseMove(const LetterBatch& batch, int set, double letter, std::pair<double, double> left) const
    {
        const auto [x, y] = left;
        const bool stays = x == batch.columns[0].values[set] && y == batch.columns[1].values[set];
        const std::string to =
            std::max(x, y) < 1e9 ? fmt::format("leads to ({:.0f}, {:.0f}), and so ", x + 0.0, y + 0.0) : "";
        const std::string where = isLinear_ ? fmt::format(" {} {} = {:.0f}", batch.letters.size() > 2 ? "and" : "with",
                                                          lastLetter_, letter + 0.0)
                                            : "";
        refuse(batch, set,
               (stays ? "changes nothing" : to + "raises a heap") + "; a move must lower a heap and raise none", where);
    }

    Progress progress_;
    Expression blame_; ///< It has the text, and no nodes.
    formulas::TextSpan span_;
    std::deque<LetterBatch> batches_; ///< Each has one letter more than the one before.
    std::vector<BatchWork> work_;     ///< One for each batch.
    std::deque<BatchFormula> formulas_;
    int capacity_ = LetterBatch::mostSets;
    std::vector<std::array<BatchFormula*, 2>> ends_;
    BatchFormula* x_ = nullptr; ///< If they are linear, the heaps where the last letter is 0.
    BatchFormula* y_ = nullptr;
    BatchFormula* condition_ = nullptr;
    std::size_t conditionLevel_ = 0; ///< The first that has its letters, so that it guards the ranges after it.
    std::optional<ConditionTable> table_;
    std::vector<std::span<const std::int16_t>> picks_;
    /// Where the condition is not asked of each move, a fault may belong to one that it forbids. This then decides.
    std::unique_ptr<MoveSource> oneByOne_;
    bool isLinear_ = false;
    char lastLetter_ = 0;
    bool fallsWithLetter_ = false;
    BoardCell gain_{};
    std::array<MoveRun, LetterBatch::mostSets> runs_{};
};

} // namespace

std::unique_ptr<MoveSource> movesOfItem(const MoveItem& item, const ParameterValues& parameters,
                                        const Progress& progress)
{
    auto oneByOne = std::make_unique<ItemMoves>(item, parameters, progress);
    if (item.ranges.size() < 2 || !item.condition || !usesLetter(*item.condition, item.ranges[1].letter))
        return oneByOne;
    return std::make_unique<ItemMoves>(withConditionInRange(item, parameters, progress).value_or(item), parameters,
                                       progress, std::move(oneByOne));
}

} // namespace grundyscope
