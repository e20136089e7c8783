#include "tests/support/brute_force.h"
#include "tests/support/gate.h"
#include "tests/support/settle.h"
#include "tests/support/shown_terms.h"
#include "ui/document/document.h"
#include "ui/document/exception_guard.h"
#include "ui/files/built_in.h"

#include <QTimer>

#include <gmock/gmock.h>
#include <malloc.h>

namespace grundyscope {
namespace {

class DocumentTest : public testing::Test {
protected:
    void SetUp() override { settle(document.jobs()); }

    void change(const std::function<void(Inputs&)>& how, const QString& gesture = {})
    {
        document.edit("change", how, gesture);
        settle(document.jobs());
    }
    void setMax(const std::string& max, const QString& gesture = {})
    {
        change([&](Inputs& inputs) { inputs.rule.setFormula(Bound::Max, max); }, gesture);
    }
    void editMaxCell(Heap heap, Heap value)
    {
        change([&](Inputs& inputs) { inputs.rule.edits = inputs.rule.edits.with({{Bound::Max, heap, value}}); });
    }
    void startScript()
    {
        const int before = gate.arrivals();
        document.edit("script", [](Inputs& inputs) { inputs.rule.kind = scriptKind; });
        waitUntil([&] { return gate.arrivals() > before; });
    }

    Gate gate;
    Document document{findPreset(builtInPresets(), "max-half").study(), gate.scriptRunner()};
    const std::vector<Term> half = brute::grundy(1000, [](Heap n) { return n / 2; });
};

TEST_F(DocumentTest, ResultsFollowEditsUndoAndRedo)
{
    EXPECT_EQ(shownTerms(document), half);
    setMax("n/3");
    document.undoStack().undo();
    EXPECT_TRUE(document.isStale());
    settle(document.jobs());
    EXPECT_EQ(shownTerms(document), half);

    document.undoStack().redo();
    settle(document.jobs());
    EXPECT_EQ(shownTerms(document), brute::grundy(1000, [](Heap n) { return n / 3; }));
    EXPECT_FALSE(document.isStale());
}

TEST_F(DocumentTest, AWrongRuleKeepsTheLastResultsAsStale)
{
    const ResultsPointer good = document.results();
    setMax("1/(n-5)");
    EXPECT_EQ(document.results(), good);
    EXPECT_TRUE(document.isStale());
    EXPECT_EQ(document.problem()->place().source, "max");

    document.undoStack().undo();
    EXPECT_FALSE(document.problem() || document.isStale() || document.jobs().isBusy());
}

TEST_F(DocumentTest, AGestureIsOneStepAndNoneIfItEndsWhereItBegan)
{
    for (const char* max : {"2", "3", "4"}) setMax(max, "drag");
    document.endGesture();
    EXPECT_EQ(document.undoStack().count(), 1);
    for (const char* max : {"5", "4"}) setMax(max, "drag");
    EXPECT_EQ(document.undoStack().count(), 1);
    EXPECT_EQ(document.inputs().rule.formula(Bound::Max), "4");
}

TEST_F(DocumentTest, TheViewIsNoUndoStepAndRecomputesNothing)
{
    document.changeView([](View& view) { view.peels = 2; });
    EXPECT_FALSE(document.undoStack().canUndo() || document.jobs().isBusy());
}

TEST_F(DocumentTest, APresetReplacesRuleAndEditsInOneStep)
{
    editMaxCell(10, 4);
    const Inputs before = document.inputs();
    document.choosePreset(findPreset(builtInPresets(), "one-two-three"));
    settle(document.jobs());
    EXPECT_EQ(shownTerms(document), brute::grundy(40, [](Heap) { return 3; }));
    document.undoStack().undo();
    EXPECT_EQ(document.inputs(), before);
}

TEST_F(DocumentTest, EditsAreComparedWithTheUneditedRule)
{
    for (const Heap value : {4, 1}) {
        editMaxCell(10, value);
        const auto edited = brute::grundy(1000, [&](Heap n) { return n == 10 ? value : n / 2; });
        for (Heap n = 0; n <= 1000; ++n) ASSERT_EQ(document.editEffect()->marks->at(n) != 0, edited[n] != half[n]) << n;
    }
    setMax("3");
    EXPECT_EQ(document.editEffect()->unedited->at(999), 999 % 4);
    change([](Inputs& inputs) { inputs.rule.edits = {}; });
    EXPECT_FALSE(document.editEffect());
}

TEST_F(DocumentTest, EditingACellDoesNotRunTheScriptAgain)
{
    gate.open();
    startScript();
    settle(document.jobs());
    editMaxCell(7, 5);
    EXPECT_EQ(shownTerms(document), brute::grundy(1000, [](Heap n) { return n == 7 ? 5 : 2; }));
    EXPECT_EQ(gate.arrivals(), 1);
}

TEST_F(DocumentTest, AfterACancelOneCanGoBackOrTryAgain)
{
    startScript();
    document.jobs().cancelAll();
    EXPECT_TRUE(document.wasCancelled());
    document.returnToComputed();
    EXPECT_FALSE(document.wasCancelled() || document.isStale());

    startScript();
    document.jobs().cancelAll();
    gate.open();
    document.computeAgain();
    settle(document.jobs());
    EXPECT_EQ(shownTerms(document), brute::grundy(1000, [](Heap) { return 2; }));
}

TEST_F(DocumentTest, TheSelectionStaysWithinTheResults)
{
    document.selectHeap(1001);
    EXPECT_FALSE(document.selectedHeap());
    document.selectHeap(500);
    change([](Inputs& inputs) { inputs.lastHeap = 500; });
    EXPECT_EQ(document.selectedHeap(), 500);
    change([](Inputs& inputs) { inputs.lastHeap = 499; });
    EXPECT_FALSE(document.selectedHeap());
}

TEST_F(DocumentTest, AnotherStudyNeverShowsTheResultsOfTheLast)
{
    setMax("3");
    document.reset({.inputs = {.rule = {.texts = {{"max", "floor("}}}}});
    settle(document.jobs());
    EXPECT_FALSE(document.undoStack().canUndo());
    EXPECT_FALSE(document.results());
    EXPECT_TRUE(document.problem());
}

TEST_F(DocumentTest, AnUndoStepCostsWhatItChanged)
{
    const auto bytesInUse = [] {
        const struct mallinfo2 usage = mallinfo2();
        return usage.uordblks + usage.hblkhd;
    };
    constexpr Heap cellCount = 100'000;
    std::vector<CellChange> cells;
    for (Heap heap = 1; heap <= cellCount; ++heap) cells.push_back({Bound::Max, heap, 2});
    change([&](Inputs& inputs) {
        inputs.rule.edits = inputs.rule.edits.with(cells);
        inputs.otherGames[scriptKind].rule.setScript(std::string(200'000, ' '));
    });
    editMaxCell(1, 0);
    const Inputs first = document.inputs();
    editMaxCell(2, 0);

    const std::size_t before = bytesInUse();
    for (Heap heap = 3; heap <= 42; ++heap) editMaxCell(heap, 0);
    EXPECT_LT(bytesInUse(), before + 3 * cellCount * sizeof(Edit));

    const Inputs last = document.inputs();
    document.undoStack().setIndex(2);
    EXPECT_TRUE(document.inputs() == first);
    document.undoStack().setIndex(document.undoStack().count());
    EXPECT_TRUE(document.inputs() == last);
}

TEST_F(DocumentTest, AListenerThatThrowsIsReportedAndUndoStillWorks)
{
    std::vector<std::string> reasons;
    const ScopedExceptionReporter reporter([&](const QString& reason) { reasons.push_back(reason.toStdString()); });
    QObject::connect(&document, &Document::inputsChanged, [] { throw std::bad_alloc(); });
    QTimer::singleShot(0, [] { throw InputError("from a slot"); });
    setMax("3");
    document.undoStack().undo();
    EXPECT_EQ(document.inputs().rule.formula(Bound::Max), "floor(n/2)");
    EXPECT_THAT(reasons, testing::ElementsAre("not enough memory", "from a slot", "not enough memory"));
}

} // namespace
} // namespace grundyscope
