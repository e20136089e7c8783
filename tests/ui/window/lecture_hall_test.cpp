#include "tests/ui/window/open_window.h"
#include "ui/files/built_in.h"
#include "ui/panels/gallery/preset_card.h"
#include "ui/panels/play/heap_board.h"
#include "ui/panels/plots/plot_area.h"
#include "ui/theme/text_size.h"
#include "ui/window/presentation.h"
#include "ui/window/workspace.h"

#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabBar>

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

class LectureHall : public OpenWindow {
protected:
    void resize(QSize size)
    {
        window->setWindowState(Qt::WindowNoState);
        window->resize(size);
        rest();
    }

    /// Layouts take a few turns of the event loop.
    void rest()
    {
        for (int turn = 0; turn < 4; ++turn) QCoreApplication::processEvents();
        settle(document.jobs());
    }

    void setHeaps(const std::vector<HeapSetup>& heaps)
    {
        document.edit("heaps", [&](Inputs& inputs) { inputs.position.heaps = heaps; });
        rest();
    }

    QSize overflow() const
    {
        const auto& area = part<QScrollArea>("workspaceArea");
        return {area.horizontalScrollBar()->maximum(), area.verticalScrollBar()->maximum()};
    }
};

TEST_F(LectureHall, EveryTabOfEveryGameFitsAProjector)
{
    resize({960, 510}); // What a title bar leaves of 540.
    for (const char* preset : {"max-fraction", "squares", "fibonacci-nim", "kayles", "map-cycles"}) {
        trigger(QString("preset-") + preset);
        for (const char* tab : {"showPlots", "showTerms", "showArray", "showPlay", "showGraph", "showMap"}) {
            trigger(tab);
            document.selectHeap(20);
            rest();
            ASSERT_EQ(window->size(), QSize(960, 510));
            EXPECT_TRUE(overflow().isNull())
                << preset << ' ' << tab << ": " << overflow().width() << " × " << overflow().height();
        }
    }
}

TEST_F(LectureHall, DialogsCanShrinkToAProjectorInLargeText)
{
    setTextScale(1.25);
    for (const char* action : {"export", "exportTerms", "inferRule", "help-tour"}) {
        trigger(action);
        rest();
        const QList<QDialog*> dialogs = window->findChildren<QDialog*>();
        const auto shown = std::ranges::find_if(dialogs, &QDialog::isVisible);
        ASSERT_NE(shown, dialogs.end()) << action;
        (*shown)->resize(940, 500);
        rest();
        EXPECT_TRUE((*shown)->size() == QSize(940, 500))
            << action << ": " << (*shown)->width() << " × " << (*shown)->height();
        (*shown)->close();
    }
}

TEST_F(LectureHall, AChooserGrowsWithTheText)
{
    const auto leastWidth = [this] { return part("variant").minimumSizeHint().width(); };
    const int usual = leastWidth();
    setTextScale(2);
    EXPECT_GT(leastWidth(), 1.5 * usual);
}

TEST_F(LectureHall, PresentingFoldsAndEnlargesAndPutsAllBack)
{
    trigger("showStructure");
    const int usualHeight = part("statusText").fontMetrics().height();
    const int usualWidth = part("inputSide").width();
    press(Qt::Key_F11);
    rest();
    EXPECT_TRUE(window->isFullScreen());
    EXPECT_FALSE(part("inputSide").isVisible());
    EXPECT_GT(part("statusText").fontMetrics().height(), usualHeight);
    const Figure& figure = part<PlotArea>("plotArea").figure();
    EXPECT_NEAR(figure.layout.size.width() * textScale(), part("plotArea").width(), 2);
    EXPECT_THAT(figure.scene.title.toStdString(), testing::HasSubstr("max"));

    press(Qt::Key_F11);
    rest();
    EXPECT_FALSE(window->isFullScreen());
    EXPECT_EQ(part("inputSide").width(), usualWidth);
    EXPECT_FALSE(part("structureSide").isVisible());
    EXPECT_EQ(part("statusText").fontMetrics().height(), usualHeight);
    EXPECT_TRUE(figure.scene.title.isEmpty());
}

TEST_F(LectureHall, AllTextFollowsItsSizeAndTheSizeIsRemembered)
{
    std::map<const QWidget*, double> before;
    for (const QWidget* widget : window->findChildren<QWidget*>()) before[widget] = widget->font().pointSizeF();
    for (int step = 0; step < 3; ++step) press(Qt::Key_BracketRight, Qt::ControlModifier);
    rest();
    for (const QWidget* widget : window->findChildren<QWidget*>())
        if (before.contains(widget)) {
            EXPECT_NEAR(widget->font().pointSizeF() / before[widget], 1.5, 0.01) << widget->metaObject()->className();
        }

    setTextScale(1);
    Presentation::restoreTextSize();
    EXPECT_EQ(textScale(), 1.5);
}

TEST_F(LectureHall, TermsAndArrayNameTheRuleWhileItIsFoldedAway)
{
    for (const char* tab : {"showTerms", "showArray"}) {
        enter("max", "7");
        trigger(tab);
        const auto& title = part<QLabel>("termsRule");
        EXPECT_FALSE(title.isVisible());
        trigger("showInputs");
        EXPECT_TRUE(title.isVisible());
        EXPECT_THAT(title.text().toStdString(), testing::HasSubstr("max = 7"));
        trigger("showInputs");
    }
}

TEST_F(LectureHall, TheKeysForTextSizeWorkInADialog)
{
    QDialog dialog(window.get());
    auto* field = new QLineEdit(&dialog);
    dialog.open();
    dialog.activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&dialog));
    field->setFocus();
    QTest::keyClick(dialog.windowHandle(), Qt::Key_BracketRight, Qt::ControlModifier);
    EXPECT_EQ(textScale(), 1.1);
}

TEST_F(LectureHall, AnOpenDialogFollowsTheSizeOfText)
{
    for (const char* action : {"gallery", "export"}) {
        trigger(action);
        rest();
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        ASSERT_NE(dialog, nullptr) << action;
        setTextScale(1.25);
        rest();
        for (const QScrollArea* area : dialog->findChildren<QScrollArea*>()) {
            EXPECT_EQ(area->horizontalScrollBar()->maximum(), 0) << action;
            EXPECT_GE(area->widget()->width(), area->widget()->minimumSizeHint().width()) << action;
        }
        dialog->close();
        setTextScale(1);
    }
}

TEST_F(LectureHall, TheGalleryDrawsItsPicturesAgainForAnotherTextSize)
{
    trigger("gallery");
    const auto& card = part<PresetCard>("card-max-half");
    ASSERT_TRUE(QTest::qWaitFor([&] { return !card.thumbnail().isNull(); }, 60'000));
    const int usualWidth = card.thumbnail().width();
    setTextScale(1.25);
    ASSERT_TRUE(QTest::qWaitFor([&] { return !card.thumbnail().isNull(); }, 60'000));
    EXPECT_NEAR(card.thumbnail().width(), usualWidth * 1.25, 1);
    part<QDialog>("galleryDialog").close();
}

TEST_F(LectureHall, TheGraphStartsAtZeroUnlessAHeapIsSelected)
{
    const auto firstHeapOfGraph = [this] {
        trigger("showGraph");
        rest();
        return part<QScrollBar>("graphHeapScroll").value();
    };
    document.selectHeap(900);
    document.selectHeap(std::nullopt);
    EXPECT_EQ(firstHeapOfGraph(), 0);
    document.selectHeap(900);
    EXPECT_GT(firstHeapOfGraph(), 800);
    document.selectHeap(std::nullopt);
    document.choosePreset(findPreset(builtInPresets(), "max-fraction"));
    EXPECT_EQ(firstHeapOfGraph(), 0);
}

TEST_F(LectureHall, ANoteInPlayHasRoomInASmallWindow)
{
    resize({960, 540});
    trigger("showPlay");
    rest();
    QTest::keyClicks(&part("take"), "many\r");
    rest();
    ASSERT_TRUE(part("moveNote").isVisible());
    EXPECT_LT(part("moveNote").height(), 2 * window->fontMetrics().height());
}

TEST_F(LectureHall, TheUsualSizeBringsBackTheUsualLayout)
{
    rest();
    std::map<const QWidget*, QSize> before;
    for (const QWidget* widget : window->findChildren<QWidget*>())
        if (widget->isVisible()) before[widget] = widget->size();
    for (const char* step : {"largerText", "largerText", "largerText", "usualText"}) {
        trigger(step);
        rest();
    }
    for (const QWidget* widget : window->findChildren<QWidget*>())
        if (before.contains(widget)) {
            EXPECT_TRUE(widget->size() == before[widget])
                << widget->metaObject()->className() << ' ' << widget->objectName().toStdString() << " is "
                << widget->width() << " wide, and was " << before[widget].width();
        }
}

TEST_F(LectureHall, TheLargestTextScrollsRatherThanGrowTheWindow)
{
    resize({960, 540});
    for (int step = 0; step < 8; ++step) trigger("largerText");
    rest();
    EXPECT_EQ(window->size(), QSize(960, 540));
    EXPECT_FALSE(overflow().isNull());
}

TEST_F(LectureHall, AClickHitsTheSameDotAndCounterInLargeText)
{
    enter("lastHeap", "20");
    setTextScale(1.25);
    rest();
    auto& area = part<PlotArea>("plotArea");
    QTest::mouseClick(&area, Qt::LeftButton, {}, (area.figure().layout.panes[0].pointOf(14, 7) * 1.25).toPoint());
    EXPECT_EQ(document.selectedHeap(), 14);

    trigger("showPlay");
    auto& board = part<HeapBoard>("heapBoard");
    QTest::mouseClick(board.viewport(), Qt::RightButton, {}, board.pointOf({2, 1}).toPoint());
    EXPECT_EQ(board.choice().heap, 2U);
}

TEST_F(LectureHall, HeapsShrinkBeforeTheyScrollAndGrowToFillTheBoard)
{
    trigger("showPlay");
    auto& board = part<HeapBoard>("heapBoard");
    setHeaps(std::vector<HeapSetup>(20, {7}));
    EXPECT_EQ(board.verticalScrollBar()->maximum(), 0);
    setHeaps(std::vector<HeapSetup>(60, {7}));
    EXPECT_GT(board.verticalScrollBar()->maximum(), 0);

    setHeaps({{3}, {4}, {5}});
    window->findChild<Workspace*>()->setPresenting(true);
    rest();
    const double pitch = board.pointOf({2, 1}).x() - board.pointOf({2, 2}).x();
    EXPECT_GT(3 * pitch, 0.6 * board.height());
}

TEST_F(LectureHall, PresentingHidesMenusAndTabsAndKeepsTheirKeys)
{
    enter("max", "n/3");
    press(Qt::Key_F11);
    rest();
    EXPECT_FALSE(window->menuBar()->isVisible());
    EXPECT_FALSE(part<QTabWidget>("tabs").tabBar()->isVisible());
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(document.inputs().rule.formula(Bound::Max), "floor(n/2)");
    press(Qt::Key_2, Qt::ControlModifier);
    EXPECT_EQ(document.view().tab, Tab::Terms);
    press(Qt::Key_F11);
    EXPECT_TRUE(window->menuBar()->isVisible() && part<QTabWidget>("tabs").tabBar()->isVisible());
}

TEST_F(LectureHall, EscEndsASelectionOrAnAimAndThenThePresentation)
{
    for (const std::string tab : {"showPlots", "showTerms", "showArray", "showPlay", "showGraph", "showMap"}) {
        trigger(tab.c_str());
        press(Qt::Key_F11);
        rest();
        tab == "showPlay" ? press(Qt::Key_Left) : document.selectHeap(3);
        rest();
        press(Qt::Key_Escape);
        EXPECT_TRUE(window->isFullScreen()) << tab;
        EXPECT_FALSE(document.selectedHeap()) << tab;
        press(Qt::Key_Escape);
        ASSERT_FALSE(window->isFullScreen()) << tab;
        rest();
    }
}

TEST_F(LectureHall, CountersDoNotShrinkAsTheTextGrows)
{
    resize({1440, 900});
    trigger("showPlay");
    const auto pitchAt = [this](double scale) {
        setTextScale(scale);
        rest();
        const auto& board = part<HeapBoard>("heapBoard");
        return board.pointOf({2, 1}).x() - board.pointOf({2, 2}).x();
    };
    for (int explains = 0; explains < 2; ++explains, trigger("explain")) {
        const double usual = pitchAt(1);
        for (const double scale : {1.1, 1.25, 1.5}) EXPECT_GT(pitchAt(scale), usual) << scale << ' ' << explains;
    }
}

} // namespace
} // namespace grundyscope
