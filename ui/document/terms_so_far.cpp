#include "ui/document/terms_so_far.h"

#include <bit>

namespace grundyscope {

Progress TermsSoFar::Mailbox::watch(const Progress& progress, const RuleInput& input, const HeapGamePointer& game)
{
    const std::lock_guard lock(mutex_);
    input_ = input;
    game_ = game;
    return progress.watchedBy([this](SeriesPointer terms) {
        const std::lock_guard inner(mutex_);
        terms_ = std::move(terms);
    });
}

std::shared_ptr<TermsSoFar::Mailbox> TermsSoFar::begin(std::optional<Heap> lastHeap)
{
    clear();
    lastHeap_ = lastHeap;
    timer_.start(250);
    return mailbox_ = std::make_shared<Mailbox>();
}

void TermsSoFar::stop()
{
    if (mailbox_) collect();
    timer_.stop();
    mailbox_.reset();
}

void TermsSoFar::clear()
{
    timer_.stop();
    mailbox_.reset();
    if (std::exchange(results_, nullptr)) emit changed();
}

Heap TermsSoFar::plannedLastHeap() const
{
    return lastHeap_.value_or(static_cast<Heap>(std::bit_ceil<std::uint64_t>(results_->lastHeap())));
}

void TermsSoFar::collect()
{
    std::unique_lock lock(mailbox_->mutex_);
    SeriesPointer terms = std::exchange(mailbox_->terms_, nullptr);
    if (!terms || (results_ && terms->size() == results_->g()->size())) return;
    results_ = std::make_shared<const Results>(mailbox_->input_, mailbox_->game_, std::move(terms));
    lock.unlock();

    // Drawing costs O(terms), and should take a small share of the cores.
    constexpr Heap termsPerMillisecond = 20'000;
    timer_.setInterval(static_cast<int>(250 + results_->lastHeap() / termsPerMillisecond));
    emit changed();
}

} // namespace grundyscope
