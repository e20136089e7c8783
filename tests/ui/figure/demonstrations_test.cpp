#include "ui/figure/export/figure_export.h"
#include "ui/figure/paint/fold_picture.h"
#include "ui/figure/paint/math_text.h"
#include "ui/figure/scene/scene.h"

#include <gmock/gmock.h>

#include <map>
#include <set>

namespace grundyscope {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// g(2n) = n and g(2n+1) = g(n).
FigureSpec halvesWithArcs(Heap lastHeap, std::optional<HeapRange> range)
{
    FigureSpec spec{.results = computeResults({.texts = {{"max", "floor(n/2)"}}}, lastHeap, {})};
    spec.view.range = range;
    spec.arcs = Recurrences{{{.target = {2, 0}, .added = {1, 0}}, {.target = {2, 1}, .factor = 1, .source = {1, 0}}}};
    return spec;
}

FoldSpec folded(const RuleInput& rule, Heap lastHeap, Period period)
{
    return {{period, computeResults(rule, lastHeap, {})->g(), lastHeap}};
}

TEST(Arcs, JoinEveryHeapInViewToItsSource)
{
    const Scene scene = composeScene(halvesWithArcs(1000, HeapRange{0, 10}), Colors::light(), {});
    std::vector<std::pair<double, double>> ends;
    ends.reserve(scene.arcs.size());
    for (const ValueArc& arc : scene.arcs) ends.emplace_back(arc.source.place, arc.target.place);
    EXPECT_EQ(ends, (decltype(ends){{0, 1}, {1, 3}, {2, 5}, {3, 7}, {4, 9}}));
}

TEST(Arcs, AreFewAndTrueAtAnyRange)
{
    for (const bool logarithmic : {false, true})
        for (const HeapRange range : {HeapRange{0, 200}, HeapRange{0, 300'000}, HeapRange{250'000, 250'030}}) {
            FigureSpec spec = halvesWithArcs(300'000, range);
            spec.view.logHeaps = spec.view.logValues = logarithmic;
            const Scene scene = composeScene(spec, Colors::light(), {});
            EXPECT_THAT(scene.arcs.size(), testing::AllOf(testing::Ge(8U), testing::Le(32U)));
            for (const ValueArc& arc : scene.arcs) {
                EXPECT_TRUE(range.contains(static_cast<Heap>(arc.target.place)));
                EXPECT_EQ(arc.target.place, 2 * arc.source.place + 1);
                EXPECT_EQ(arc.target.value, arc.source.value);
            }
            EXPECT_EQ(scene.verdict.contains("Only some"), range.size() > 100);
        }
}

TEST(Arcs, OpenOnHeapsThatHoldARecurrenceWhichStartsLate)
{
    const Recurrence late{.target = {2, 1}, .factor = 1, .source = {1, 0}, .from = 100};
    EXPECT_TRUE(rangeForArcs({{late}}, 1000).contains(late.target(101)));
    EXPECT_EQ(rangeForArcs({{late}}, 150).last, 150);
}

TEST(Fold, StandsEqualValuesInColumns)
{
    const FoldSpec spec = folded({.texts = {{"max", "cycle(4, 6)"}}}, 1000, {24, 11, 0, Certainty::Proved});
    const FoldPicture picture(spec, {.size = {700, 560}});
    std::map<double, std::set<Term>> columns;
    for (Heap heap = 11; heap <= 1000; ++heap)
        if (const auto cell = picture.cellOf(heap)) {
            columns[cell->left()].insert(spec.fold.terms->at(heap));
            EXPECT_EQ(picture.heapAt(cell->center()), heap);
        }
    EXPECT_EQ(columns.size(), 24U);
    for (const auto& [left, values] : columns) EXPECT_EQ(values.size(), 1U) << left;

    // The heaps before the period stand above it, and the last of them is where the pattern breaks.
    EXPECT_EQ(picture.cellOf(10).value().left(), picture.cellOf(34).value().left());
    EXPECT_TRUE(spec.fold.breaksPattern(10));
    EXPECT_FALSE(spec.fold.breaksPattern(11));
    EXPECT_TRUE(picture.cellOf(0) && picture.cellOf(1000));
    EXPECT_THAT(picture.caption().toStdString(), HasSubstr("From heap 11 on, each row is the same."));
}

TEST(Fold, TakesTheSaltusOffEachRow)
{
    const FoldSpec spec = folded({.texts = {{"min", "3"}, {"max", "n"}}}, 100, {3, 0, 1, Certainty::Observed});
    for (Heap heap = 0; heap <= 100; ++heap) EXPECT_EQ(spec.fold.levelOf(heap), 0);
    EXPECT_THAT(spec.fold.caption({0, 100}).toStdString(), HasSubstr("the one above plus 1, as observed up to 100."));
}

TEST(Fold, KeepsTheRowsThatTellMost)
{
    const Fold fold{.period = {10, 1000}};
    EXPECT_THAT(fold.rowsToShow({0, 5000}, 8), ElementsAre(-100, -2, -1, 0, 1, 2, 399, 400));
    EXPECT_THAT(fold.rowsToShow({1995, 2020}, 8), ElementsAre(99, 100, 101, 102));
}

TEST(Fold, ThinsOutALongRowButKeepsItsEndsAndTheSelectedHeap)
{
    const FoldSpec spec = folded({.texts = {{"max", "9999"}}}, 500'000, {10'000, 0, 0, Certainty::Proved});
    const FoldPicture picture({.fold = spec.fold, .selected = 253'003}, {.size = {700, 560}});
    EXPECT_TRUE(picture.cellOf(10'000) && picture.cellOf(19'999) && picture.cellOf(253'003));
    EXPECT_FALSE(picture.cellOf(10'001));
    EXPECT_THAT(picture.caption().toStdString(), HasSubstr("Only 150 columns"));
}

TEST(Fold, ClaimsNoRepeatThatItDoesNotShow)
{
    const Period period{5'000'000, 0, 0, Certainty::Proved};
    EXPECT_FALSE(lastHeapToShow(period, 100));
    EXPECT_THAT(
        FoldPicture(folded({.texts = {{"max", "4999999"}}}, 100, period), {.size = {700, 560}}).caption().toStdString(),
        HasSubstr("raise N to 9,999,999"));
}

TEST(Fold, SetsTheMathematicsOfItsTitle)
{
    FoldSpec spec = folded({.texts = {{"max", "min(n, 3)"}}}, 100, {4, 0, 0, Certainty::Proved});
    spec.title = "max = min(n, 3)";
    const QString svg = draftExport(spec, {.figure = {.format = FigureFormat::Svg}}, {}).encode();
    EXPECT_TRUE(svg.contains("max = min("));
    EXPECT_EQ(svg, asPlainText(svg)) << "the marks of italics must not be painted as characters";
}

TEST(Demonstrations, AreExportedAsVectors)
{
    const auto svgOf = [](const AnyFigureSpec& spec) {
        ExportDraft draft = draftExport(spec, {.figure = {.format = FigureFormat::Svg}}, {});
        draft.recordAxes();
        EXPECT_TRUE(draft.hasVectorDots);
        return draft.encode().toStdString();
    };
    EXPECT_THAT(svgOf(halvesWithArcs(100, HeapRange{0, 20})), HasSubstr("g(2n+1) = g(n)"));
    EXPECT_THAT(svgOf(folded({.texts = {{"max", "3"}}}, 100'000, {4, 0, 0, Certainty::Proved})),
                HasSubstr("rows of 4 heaps"));
}

} // namespace
} // namespace grundyscope
