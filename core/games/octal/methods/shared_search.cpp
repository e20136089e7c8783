#include "core/games/octal/methods/shared_search.h"

#include "core/base/parallel.h"
#include "core/games/octal/methods/mex_search.h"

#include <condition_variable>
#include <mutex>
#include <optional>
#include <utility>

namespace grundyscope::octal {
namespace {

class SharedSearch {
public:
    SharedSearch(KnownHeaps<NarrowValue>& heaps, Heap end, Term stopValue)
        : heaps_(heaps), end_(end), stopValue_(stopValue), nextHeap_(heaps.count)
    {}

    void work()
    {
        try {
            RepeatingTakes none(heaps_.code);
            MexSearch<NarrowValue> search(heaps_, none);
            std::unique_lock lock(mutex_);
            for (auto question = nextQuestion(lock); question; question = nextQuestion(lock)) {
                lock.unlock();
                const Term value = search.answer(*question);
                lock.lock();
                answerOf(question->heap) = Answer{value, question->known};
            }
        } catch (...) {
            const std::lock_guard lock(mutex_);
            end_ = 0;
            roomAhead_.notify_all();
            throw;
        }
    }

private:
    struct Answer {
        Term value = 0;
        Heap known = 0;
    };

    /// How far a thread runs ahead of one that has lost its core, before it sleeps.
    static constexpr Heap mostAhead = 64;

    std::optional<Answer>& answerOf(Heap heap) { return answers_[heap % mostAhead]; }

    /// Accepts the answers whose turn has come, and then finds this thread more work.
    std::optional<MexQuestion> nextQuestion(std::unique_lock<std::mutex>& lock)
    {
        while (heaps_.count < end_ && answerOf(heaps_.count)) {
            const Answer answer = *std::exchange(answerOf(heaps_.count), std::nullopt);
            if (leftOutMoveGives(answer))
                return MexQuestion{heaps_.count, heaps_.count, heaps_.largest, answer.value + 1};
            heaps_.append(answer.value);
            if (answer.value >= stopValue_) end_ = heaps_.count;
            roomAhead_.notify_all();
            if (heaps_.count % 256 == 0) heaps_.announce(heaps_.count);
        }
        roomAhead_.wait(lock, [&] { return nextHeap_ >= end_ || nextHeap_ < heaps_.count + mostAhead; });
        if (nextHeap_ >= end_) return {};
        return MexQuestion{nextHeap_++, heaps_.count, heaps_.largest};
    }

    bool leftOutMoveGives(const Answer& answer) const
    {
        const NarrowValue* const g = heaps_.g;
        const Heap heap = heaps_.count;
        for (const Heap take : heaps_.takes.leavingOne)
            if (heap - take >= answer.known && g[heap - take] == answer.value) return true;
        for (const Heap take : heaps_.takes.leavingTwo) {
            const Heap rest = heap - take;
            const Heap lastPart = std::min(rest - answer.known, heaps_.code.largestSmallerPart(take, rest));
            for (Heap part = 1; part <= lastPart; ++part)
                if (Term(g[part] ^ g[rest - part]) == answer.value) return true;
        }
        return false;
    }

    KnownHeaps<NarrowValue>& heaps_;
    Heap end_;
    Term stopValue_;
    Heap nextHeap_;
    std::array<std::optional<Answer>, mostAhead> answers_{};
    std::mutex mutex_;
    std::condition_variable roomAhead_;
};

} // namespace

void searchOnAllCores(KnownHeaps<NarrowValue>& heaps, Heap end, Term stopValue)
{
    // With more threads, too many moves would be left out.
    constexpr std::size_t mostThreads = 8;
    SharedSearch search(heaps, end, stopValue);
    runInParallel(std::min(coreCount(), mostThreads), [&](std::size_t) { search.work(); });
}

} // namespace grundyscope::octal
