#include "ui/panels/plots/value_axes.h"

#include "ui/figure/paint/figure_view.h"

#include <cmath>
#include <utility>

namespace grundyscope {
namespace {

/// `SomeView` is View, const or not.
template <class SomeView> auto& rangeOf(Quantity quantity, SomeView& view)
{
    return quantity == Quantity::Value ? view.valueRange : view.differenceRange;
}

/// Of whole numbers, at least two.
ValueRange rangeAround(Extent extent)
{
    if (extent.empty()) return {};
    constexpr double farthest = ValueRange::farthest - 2;
    const Heap least = std::llround(std::clamp(extent.least, -farthest, farthest));
    return {least, std::max<Heap>(least + 1, std::llround(std::clamp(extent.most, -farthest, farthest)))};
}

} // namespace

ValueAxes::ValueAxes(Document& document, FigureView& view) : QObject(&view), document_(document), view_(view)
{
    // What is shown takes in what was held before, so from step to step the axes only grow.
    connect(&document.messages(), &Messages::slid, this, [this] {
        if (view_.isVisible()) hold(shownExtents());
    });
    connect(&document.messages(), &Messages::letGo, this, [this] { hold({}); });
    connect(&document, &Document::inputsChanged, this, [this] { hold({}); });
    connect(&document, &Document::viewChanged, this, [this] {
        if (document_.view().range != heldRange_) hold({});
    });
}

void ValueAxes::hold(const Extents& extents)
{
    held_ = extents;
    heldRange_ = document_.view().range;
    // Each step of a slider lets go and takes hold again, which must not draw the old terms once more.
    const auto announce = [this] {
        if (std::exchange(wasHeld_, isHeld()) != isHeld()) emit heldChanged();
    };
    QMetaObject::invokeMethod(this, announce, Qt::QueuedConnection);
}

Extents ValueAxes::shownExtents() const
{
    Extents extents;
    for (const Plot& plot : view_.figure().scene.plots)
        for (const Pane& pane : plot.panes)
            (pane.quantity == Quantity::Value ? extents.values : extents.differences).add(pane.extent);
    return extents;
}

void ValueAxes::setLocked(bool isLocked)
{
    const Extents shown = isLocked ? shownExtents() : Extents();
    hold({});
    document_.changeView([&](View& view) {
        view.valueRange = rangeAround(shown.values);
        view.differenceRange = rangeAround(shown.differences);
    });
}

bool ValueAxes::isFixed(const PaneLayout& pane) const
{
    return rangeOf(pane.quantity, document_.view()) != ValueRange();
}

void ValueAxes::showBetween(const PaneLayout& pane, double top, double bottom)
{
    Extent extent{pane.heightAt(bottom), pane.heightAt(top)};
    // No Grundy value is below 0.
    if (pane.quantity == Quantity::Value && extent.least < 0)
        extent = {0, extent.most - (pane.heights.logarithmic ? 0 : extent.least)};
    document_.changeView([&](View& view) { rangeOf(pane.quantity, view) = rangeAround(extent); });
}

std::pair<double, double> ValueAxes::endsOf(std::size_t pane) const
{
    const PaneLayout& layout = view_.figure().layout.panes[pane];
    const Extent& drawn = view_.figure().paneOf(pane).extent;
    // The figure may lag behind the view.
    const ValueRange& fixed = rangeOf(layout.quantity, document_.view());
    return {layout.yOf(fixed.most ? *fixed.most : drawn.most), layout.yOf(fixed.least ? *fixed.least : drawn.least)};
}

void ValueAxes::zoom(std::size_t pane, double factor, std::optional<double> y)
{
    if (pane >= view_.figure().layout.panes.size()) return;
    const PaneLayout& layout = view_.figure().layout.panes[pane];
    const auto [top, bottom] = endsOf(pane);
    const double anchor = y.value_or(bottom);
    double newTop = anchor + (top - anchor) * factor;
    // Rounding must not swallow a step outwards.
    if (factor > 1) newTop = std::min(newTop, layout.yOf(layout.heightAt(top) + 1));
    showBetween(layout, newTop, anchor + (bottom - anchor) * factor);
}

} // namespace grundyscope
