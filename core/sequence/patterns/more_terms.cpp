#include "core/sequence/patterns/more_terms.h"

#include "core/base/parallel.h"

#include <chrono>
#include <future>
#include <stdexcept>

namespace grundyscope {

SeriesPointer termsUpToAtLeast(Heap lastHeap, const SeriesPointer& g, const MoreTerms& moreTerms,
                               const Progress& progress)
{
    if (g->size() > lastHeap) return g;

    std::stop_source stop;
    const std::stop_callback passOn(progress.stopToken(), [&] { stop.request_stop(); });
    try {
        std::promise<void> finished;
        const PoolTask timer(PoolTask::Kind::Job, [&stop, end = finished.get_future().share()] {
            end.wait_for(std::chrono::seconds(1));
            stop.request_stop();
        });
        const std::promise<void> endsTimer = std::move(finished); // It is destroyed first, which wakes the timer.
        return moreTerms(lastHeap, Progress(stop.get_token()));
    } catch (const Cancelled&) {
        progress.check();
        return g;
    } catch (const std::runtime_error&) { // A bound with no value, too little memory, or no thread for the timer.
        return g;
    }
}

} // namespace grundyscope
