#include "ui/panels/plots/demonstrator.h"

#include "ui/figure/scene/arcs.h"

#include <utility>

namespace grundyscope {

Demonstrator::Demonstrator(Document& document, QObject& parent) : QObject(&parent), document_(document)
{
    connect(&document, &Document::highlightChanged, this, &Demonstrator::follow);
    // Queued, since whoever changed the view may not be done with it.
    connect(&document, &Document::viewChanged, this, &Demonstrator::endIfViewLeft, Qt::QueuedConnection);

    // Not only when the new results arrive: by then a preset has set a view of its own.
    connect(&document, &Document::inputsChanged, this, [this] {
        if (document_.highlight() && document_.isStale()) document_.setHighlight(std::nullopt);
    });
    connect(&document, &Document::wasReset, this, [this] {
        change_.reset();
        if (document_.highlight()) document_.setHighlight(std::nullopt);
    });
}

void Demonstrator::follow()
{
    if (!document_.results()) change_.reset(); // Another study was opened, and the view is its own.
    putViewBack();
    if (const std::optional<Highlight> shown = document_.highlight()) begin(*shown);
}

void Demonstrator::begin(const Highlight& shown)
{
    const View before = document_.view();
    document_.changeView([&](View& view) {
        view.peels = 0;
        if (const auto* arcs = std::get_if<Demonstration::Arcs>(&shown.how))
            view.range = rangeForArcs(arcs->recurrences, document_.results()->lastHeap());
        else if (!std::holds_alternative<Demonstration::Marks>(shown.how))
            view.range.reset();
    });
    if (std::holds_alternative<Demonstration::Peel>(shown.how)) emit document_.messages().peelWanted();
    if (std::holds_alternative<Demonstration::Copies>(shown.how)) emit document_.messages().scaleWanted();
    change_ = {before, document_.view()};
}

void Demonstrator::putViewBack()
{
    const std::optional<Change> change = std::exchange(change_, std::nullopt);
    if (!change) return;
    document_.changeView([&](View& view) {
        if (view.range == change->after.range) view.range = change->before.range;
        if (change->after.peels > 0) view.peels = 0;
        if (view.showsScale == change->after.showsScale) view.showsScale = change->before.showsScale;
    });
}

bool Demonstrator::hasViewLeft() const
{
    if (!change_ || !document_.highlight()) return false;
    const View& view = document_.view();
    const auto& how = document_.highlight()->how;
    if (std::holds_alternative<Demonstration::Copies>(how) && !view.showsScale) return true;
    if (std::holds_alternative<Demonstration::Fold>(how) && view.logHeaps != change_->after.logHeaps) return true;
    return (view.peels > 0) != (change_->after.peels > 0);
}

void Demonstrator::endIfViewLeft()
{
    if (hasViewLeft()) document_.setHighlight(std::nullopt);
}

} // namespace grundyscope
