#include "tests/support/brute_force.h"
#include "tests/support/shown_terms.h"
#include "tests/ui/window/open_window.h"
#include "tests/ui/window/random_user.h"
#include "ui/figure/paint/figure_view.h"
#include "ui/panels/lane/lane_view.h"
#include "ui/window/workspace.h"

#include <QAbstractButton>
#include <QLabel>
#include <QPainter>
#include <QRegularExpression>
#include <QTableView>

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

/// What a window shows of its study.
struct Sight {
    std::string text;
    QImage plots;
    QImage lane;
};

/// Puts away what a window holds besides its study, so that two windows can be compared.
void tidy(MainWindow& window, Document& document)
{
    window.findChild<QAction*>("present")->setChecked(false);
    for (const char* name : {"usualText", "showPlots"}) window.findChild<QAction*>(name)->trigger();
    for (QAbstractButton* player : window.findChildren<QAbstractButton*>(QRegularExpression("^play-")))
        player->setChecked(false);
    for (const char* side : {"showInputs", "showStructure"}) window.findChild<QAction*>(side)->setChecked(true);
    for (const char* mode : {"onlyEdited", "playPeel"})
        if (auto* action = window.findChild<QAction*>(mode); action->isChecked()) action->trigger();
    if (auto* shut = window.findChild<QAbstractButton*>("linesSummary"); !shut->isHidden()) shut->click();
    window.setWindowState(Qt::WindowNoState);
    window.resize(1280, 690);
    QCoreApplication::processEvents();
    window.findChild<Workspace*>()->setSizes({320, 658, 300});
    emit window.findChild<Workspace*>()->splitterMoved(320, 1);
    document.setHighlight(std::nullopt);
    settle(document.jobs());
    for (QAbstractButton* more : window.findChildren<QAbstractButton*>("more"))
        if (more->isVisible() && more->text() == "Fewer") more->click();
    for (QAbstractButton* reason : window.findChildren<QAbstractButton*>(QRegularExpression("^(why|showProof)$")))
        if (reason->isChecked()) reason->click();
    document.selectHeap(std::nullopt);
    document.selectHeap(std::min<Heap>(document.inputs().lastHeap, 7));
    window.findChild<QTableView*>("table")->scrollToTop();
    settle(document.jobs());
}

Sight sightOf(MainWindow& window, Document& document)
{
    tidy(window, document);
    QStringList lines{window.findChild<QLabel*>("statusText")->text()};
    for (const char* field : {"min", "max"}) lines << window.findChild<QLineEdit*>(field)->text();
    for (const QLabel* label : window.findChild<QWidget*>("structureSide")->findChildren<QLabel*>())
        if (label->isVisible()) lines << label->text();
    lines.sort();

    const QTableView& tableView = *window.findChild<QTableView*>("table");
    const QAbstractItemModel& table = *tableView.model();
    for (int row = 0; tableView.isVisible() && row < std::min(table.rowCount(), 12); ++row) {
        lines << QString();
        for (int column = 0; column < table.columnCount(); ++column)
            lines.last() += table.index(row, column).data().toString() + " ";
    }

    const FigureView& view = *window.findChild<QWidget*>("plotsPanel")->findChild<FigureView*>();
    waitUntil([&] { return view.spec().peelLeft == 0; });
    settle(document.jobs());
    QImage plots(view.size(), QImage::Format_RGB32);
    plots.fill(Qt::white);
    QPainter painter(&plots);
    paintFigure(painter, view.figure(), false);
    painter.end();
    const LaneView& lane = *window.findChild<LaneView*>();
    return {lines.join('\n').toStdString(), plots,
            lane.isVisible() && lane.isInviting() ? lane.picture().image : QImage()};
}

class RandomUse : public OpenWindow {
protected:
    /// Leaves the inputs as they are, unless they are wrong.
    void comeToRest()
    {
        document.typing().flush();
        settle(document.jobs());
        trigger("recompute");
        if (!document.problem()) return;
        EXPECT_THROW(computeResults(document.inputs().rule, document.inputs().lastHeap, gate.scriptRunner()),
                     InputError);
        document.returnToComputed();
        settle(document.jobs());
        if (document.problem()) trigger("preset-max-half");
    }

    void expectWhatAFreshWindowShows()
    {
        const Sight used = sightOf(*window, document);
        const HeapGamePointer game =
            makeGame({document.inputs().rule, document.inputs().lastHeap, gate.scriptRunner()});
        const Heap lastHeap = document.inputs().lastHeap;
        if (const Rule* rule = game->offers().bounds;
            game->offers().allowsAllWithinBounds && game->offers().variant == Variant::Normal)
            EXPECT_EQ(shownTerms(document),
                      brute::grundy(
                          lastHeap, [&](Heap n) { return rule->at(n).min; }, [&](Heap n) { return rule->at(n).max; }));
        else
            EXPECT_EQ(shownTerms(document), termsOf(*game->values(lastHeap, {}).terms, {0, lastHeap}));

        Document freshDocument(document.study(), gate.scriptRunner());
        MainWindow freshWindow(freshDocument);
        freshWindow.show();
        settle(freshDocument.jobs());
        const Sight fresh = sightOf(freshWindow, freshDocument);
        EXPECT_EQ(used.text, fresh.text);
        EXPECT_FALSE(used.plots.allGray());
        EXPECT_TRUE(used.plots == fresh.plots) << describe(document.inputs().rule);
        EXPECT_TRUE(used.lane == fresh.lane) << describe(document.inputs().rule);
    }

    /// Takes `step` five times on the opening example, and then as often between steps of any kind.
    void dwellOn(void (RandomUser::*step)())
    {
        gate.open();
        for (const int othersBetween : {0, 3}) {
            trigger("preset-max-half");
            for (int turn = 0; turn < 5; ++turn) {
                (user.*step)();
                for (int other = 0; other < othersBetween; ++other) user.act();
            }
            comeToRest();
            expectWhatAFreshWindowShows();
        }
    }

    // --gtest_random_seed=S tries other users. An exception that reaches the guard fails any test; see qt_main.cpp.
    RandomUser user{document, window, 1901U + GTEST_FLAG_GET(random_seed)};
};

TEST_F(RandomUse, LeavesWhatAFreshComputationShows)
{
    gate.open();
    constexpr std::array tabs{Tab::Plots, Tab::Terms, Tab::Array, Tab::Play, Tab::Graph, Tab::Map};
    for (std::size_t game = 0; game < families().size() && !HasFailure(); ++game) {
        SCOPED_TRACE(families()[game].kind);
        for (const Tab tab : tabs) {
            user.goTo(game, tab);
            for (int step = 0; step < 40; ++step) user.act();
        }
        comeToRest();
        expectWhatAFreshWindowShows();
    }
    EXPECT_EQ(user.visitedTabs().size(), families().size() * tabs.size());
    EXPECT_THAT(user.used(), testing::Contains(testing::StartsWith("board")));
    EXPECT_THAT(user.used(), testing::IsSupersetOf({"figureDialog", "termsDialog", "inferDialog", "galleryDialog",
                                                    "ownRuleDialog", "manual"}));
}

TEST_F(RandomUse, DrawsInTheLane)
{
    dwellOn(&RandomUser::drawInLane);
    EXPECT_THAT(user.used(), testing::IsSupersetOf({"tilt", "draw", "repeat", "shape"}));
}

TEST_F(RandomUse, WorksWithLinesAndProofs)
{
    dwellOn(&RandomUser::useLines);
    EXPECT_THAT(user.used(), testing::IsSupersetOf({"showProof", "copyProof", "showFailures", "showAlone", "exportLine",
                                                    "conjecture1Remove"}));
}

} // namespace
} // namespace grundyscope
