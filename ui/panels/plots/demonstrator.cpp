#include "ui/panels/plots/demonstrator.h"

#include "ui/figure/scene/scene.h"

#include <utility>

namespace grundyscope {
namespace {

struct ViewChange {
    View before;
    View after;
};

ViewChange setViewUp(Document& document, const decltype(Demonstration::how)& how)
{
    const View before = document.view();
    document.changeView([&](View& view) {
        view.peels = 0;
        if (const auto* arcs = std::get_if<Demonstration::Arcs>(&how))
            view.range = rangeForArcs(arcs->recurrences, document.results()->lastHeap());
        else if (!std::holds_alternative<Demonstration::Marks>(how))
            view.range.reset();
    });
    if (std::holds_alternative<Demonstration::Peel>(how)) emit document.messages().peelWanted();
    if (std::holds_alternative<Demonstration::Copies>(how)) emit document.messages().scaleWanted();
    return {before, document.view()};
}

void putViewBack(View& view, const ViewChange& change)
{
    if (view.range == change.after.range) view.range = change.before.range;
    if (change.after.peels > 0) view.peels = 0;
    if (view.showsScale == change.after.showsScale) view.showsScale = change.before.showsScale;
}

bool hasViewLeft(const View& view, const View& setUp, const Highlight& shown)
{
    if (std::holds_alternative<Demonstration::Copies>(shown.how) && !view.showsScale) return true;
    if (std::holds_alternative<Demonstration::Fold>(shown.how) && view.logHeaps != setUp.logHeaps) return true;
    return (view.peels > 0) != (setUp.peels > 0);
}

} // namespace

void demonstrateFindings(Document& document, QObject& owner)
{
    const auto change = std::make_shared<std::optional<ViewChange>>();
    QObject::connect(&document, &Document::highlightChanged, &owner, [&document, change] {
        // With no results another study was opened, and the view is its own.
        if (const std::optional<ViewChange> made = std::exchange(*change, std::nullopt); made && document.results())
            document.changeView([&](View& view) { putViewBack(view, *made); });
        if (const std::optional<Highlight> shown = document.highlight()) *change = setViewUp(document, shown->how);
    });
    const auto endIfViewLeft = [&document, change] {
        if (*change && document.highlight() && hasViewLeft(document.view(), (*change)->after, *document.highlight()))
            document.setHighlight(std::nullopt);
    };
    // Queued, since whoever changed the view may not be done with it.
    QObject::connect(&document, &Document::viewChanged, &owner, endIfViewLeft, Qt::QueuedConnection);

    // Not only when the new results arrive: by then a preset has set a view of its own.
    QObject::connect(&document, &Document::inputsChanged, &owner, [&document] {
        if (document.highlight() && document.isStale()) document.setHighlight(std::nullopt);
    });
    QObject::connect(&document, &Document::wasReset, &owner, [&document, change] {
        change->reset();
        if (document.highlight()) document.setHighlight(std::nullopt);
    });
}

} // namespace grundyscope
