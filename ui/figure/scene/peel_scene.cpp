#include "core/base/whole_number.h"
#include "core/display/view/view_range.h"
#include "core/sequence/series/derived_series.h"
#include "ui/figure/scene/scene_parts.h"

#include <QObject>

#include <cmath>

namespace grundyscope {
namespace {

/// A peel first fades the first occurrences, and closes in on what the peel before left; then the rest slides.
constexpr double fadingPart = 0.35;

/// Where each dot of generation `peels` or later stands, `part` of the way from its place in `before` to its new one.
std::vector<double> slidingPlaces(const Series& generationsBefore, int peels, double part, const Progress& progress)
{
    std::vector<double> places;
    forEachBlock(generationsBefore, generationsBefore.indices(), progress.quiet(),
                 [&](Heap place, std::span<const Term> generations) {
                     for (const Term generation : generations) {
                         if (std::cmp_greater_equal(generation, peels))
                             places.push_back(std::lerp(place, places.size(), part));
                         ++place;
                     }
                 });
    return places;
}

QString verdictOn(const Scene& scene, int peels)
{
    const QString after = QObject::tr("After %1").arg(QString::fromStdString(counted(peels, "peel")));
    if (scene.peel->size() == 0) return QObject::tr("%1 nothing is left up to this N.").arg(after);
    if (!scene.mismatch)
        return QObject::tr("%1, what is left (%2) lands exactly on the original.")
            .arg(after, QString::fromStdString(counted(scene.peel->size(), "term")));
    const Mismatch& mismatch = *scene.mismatch;
    return QObject::tr("%1, the first mismatch: heap %2 brings value %3 to n = %4, where g is %5.")
        .arg(after, textOf(scene.peel->heapAt(mismatch.place)), textOf(mismatch.found), textOf(mismatch.place),
             textOf(mismatch.expected));
}

} // namespace

Scene peelScene(const Results& results, const FigureSpec& spec, const Colors& colors, const Progress& progress)
{
    const int peels = spec.view.peels;
    const double time = results.lastHeap() <= animatedLastHeap ? 1 - spec.peelLeft : 1;
    const double fading = eased(time, 0, fadingPart);
    const auto generations = results.generations(progress);
    const Peel before(generations, peels - 1, progress);
    const Peel after(generations, peels, progress);

    // The axis spans what the peel started from, so that each peel makes the same picture again.
    const auto lastOf = [](const Peel& peel) { return static_cast<double>(std::max<Heap>(peel.size() - 1, 1)); };
    double last = lastOf(before);
    if (fading < 1) last *= std::pow(lastOf(Peel(generations, std::max(peels - 2, 0), progress)) / last, 1 - fading);
    Scene scene{
        .plots = {{}}, .peel = after, .wholeRange = {0, std::min<Heap>(std::llround(last), results.lastHeap())}};
    scene.range = rangeWithin(spec.view.range, results.lastHeap(), scene.wholeRange);

    std::vector<Layer>& layers = scene.plots[0].layers;
    const QColor outline = outlineColor(colors);
    layers.push_back({.dots = {results.g()}, .colors = {outline}, .growth = 2.4});

    const HeapColors heapColors(results, spec.view.coloring, progress);
    const auto add = [&](const Dots& dots, int firstGeneration, double opacity) {
        std::ranges::move(faded(heapColors.layers(dots, firstGeneration, colors), opacity), std::back_inserter(layers));
    };
    const SeriesPointer& ranks = heapColors.dots().ranks;
    const auto ranksIn = [&](const Peel& peel) { return ranks ? peel.of(ranks) : nullptr; };
    Dots survivors{.values = after.of(results.g()), .ranks = ranksIn(after)};
    if (time < 1) {
        const SeriesPointer earlier = before.of(generations);
        if (fading < 1) add({before.of(results.g()), ranksIn(before), earlier, Term(peels - 1)}, peels - 1, 1 - fading);
        survivors.places = slidingPlaces(*earlier, peels, eased(time, fadingPart, 1), progress);
        scene.verdict = fading < 1 ? QObject::tr("Delete the first occurrence of each value…")
                                   : QObject::tr("…and slide what is left together.");
    } else {
        if (const auto place = firstDifference(survivors.values, results.g(), progress))
            scene.mismatch = {*place, survivors.values->at(*place), results.g()->at(*place)};
        scene.verdict = verdictOn(scene, peels);
        scene.plots[0].terms = {survivors.values, after.of(generations)};
    }
    add(survivors, peels, 1);

    scene.legend = heapColors.legend(peels, colors, progress);
    scene.legend.push_back({QObject::tr("original"), outline});
    return scene;
}

} // namespace grundyscope
