#include "tests/ui/window/open_window.h"
#include "ui/window/study/study_files.h"

#include <QLineEdit>
#include <QSlider>
#include <QTabBar>
#include <QTabWidget>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

class Keyboard : public OpenWindow {
protected:
    QTabBar& tabBar() const { return *part<QTabWidget>("tabs").tabBar(); }
    void clickTab(Tab tab)
    {
        const std::array row{Tab::Plots, Tab::Terms, Tab::Play, Tab::Graph, Tab::Map};
        const auto index = std::ranges::find(row, tab) - row.begin();
        QTest::mouseClick(&tabBar(), Qt::LeftButton, {}, tabBar().tabRect(static_cast<int>(index)).center());
        settle(document.jobs());
    }

    /// Where Tab stops in one round, from the chooser of the game.
    QWidgetList roundOfTabStops()
    {
        part("ruleKind").setFocus();
        QWidgetList stops;
        for (; !stops.contains(window->focusWidget()); press(Qt::Key_Tab)) stops << window->focusWidget();
        return stops;
    }
};

std::string nameOfControl(const QWidget* widget)
{
    return std::string(widget->metaObject()->className()) + " " + widget->objectName().toStdString();
}

TEST_F(Keyboard, AClickOnATabTakesTheKeysFromTheRule)
{
    for (const Tab tab : {Tab::Play, Tab::Terms, Tab::Graph, Tab::Map, Tab::Plots, Tab::Plots}) {
        part("max").setFocus();
        clickTab(tab);
        EXPECT_TRUE(part<QTabWidget>("tabs").currentWidget()->isAncestorOf(window->focusWidget()))
            << static_cast<int>(tab);
    }
    part("max").setFocus();
    clickTab(Tab::Play);
    press(Qt::Key_1);
    EXPECT_EQ(textOf("max"), "floor(n/2)");
    EXPECT_EQ(textOf("take"), "1");
}

TEST_F(Keyboard, ArrowsGoOnAlongTheTabs)
{
    tabBar().setFocus();
    press(Qt::Key_Right);
    press(Qt::Key_Right);
    EXPECT_EQ(document.view().tab, Tab::Play);
}

TEST_F(Keyboard, TabReachesEveryControlFromLeftToRight)
{
    enter("max", "floor(n/k)");
    for (const char* tab : {"showPlots", "showTerms", "showArray", "showPlay", "showGraph", "showMap"}) {
        trigger(tab);
        const QWidgetList stops = roundOfTabStops();
        for (QWidget* control : window->centralWidget()->findChildren<QWidget*>())
            if (control->isVisible() && control->isEnabled() && (control->focusPolicy() & Qt::TabFocus) &&
                !control->focusProxy()) {
                EXPECT_TRUE(stops.contains(control)) << tab << ": " << nameOfControl(control);
            }
        const auto sideOf = [&](const QWidget* stop) {
            return part("inputSide").isAncestorOf(stop) ? 0 : part("tabs").isAncestorOf(stop) ? 1 : 2;
        };
        EXPECT_TRUE(std::ranges::is_sorted(stops, {}, sideOf)) << tab;
        EXPECT_EQ(stops.indexOf(&part("slider-k")), stops.indexOf(&part("max")) + 1);
    }
}

TEST_F(Keyboard, FocusShowsOnEveryControl)
{
    enter("max", "floor(n/k)");
    for (const char* tab : {"showPlots", "showTerms", "showArray", "showPlay", "showGraph", "showMap"}) {
        trigger(tab);
        for (const QPointer<QWidget> stop : roundOfTabStops()) {
            if (tab != std::string("showPlots") && !part("tabs").isAncestorOf(stop)) continue;
            stop->setFocus(Qt::TabFocusReason);
            const QImage with = stop->grab().toImage();
            part(stop == &part("ruleKind") ? "variant" : "ruleKind").setFocus();
            EXPECT_FALSE(with == stop->grab().toImage()) << tab << ": " << nameOfControl(stop);
        }
    }
}

TEST_F(Keyboard, ASweepTakesItsValuesAtOnce)
{
    enter("max", "cycle(k, 6)");
    const RuleInput rule = document.inputs().rule;
    trigger("sweep");
    settle(document.jobs());
    QTest::keyClicks(window->focusWidget(), "2..12\r");
    settle(document.jobs());
    EXPECT_EQ(part<QLineEdit>("mapValues1").text(), "2..12");
    EXPECT_EQ(document.inputs().rule, rule);
}

TEST_F(Keyboard, TheStatusLineSpeaksOfTheTabInView)
{
    EXPECT_THAT(textOf("statusText"), testing::HasSubstr("dot"));
    clickTab(Tab::Play);
    EXPECT_THAT(textOf("statusText"), testing::HasSubstr("counter"));
    clickTab(Tab::Graph);
    EXPECT_THAT(textOf("statusText"), testing::HasSubstr("vertex"));
}

TEST_F(Keyboard, AStudyReopensOnItsTab)
{
    const QTemporaryDir folder;
    clickTab(Tab::Play);
    EXPECT_FALSE(window->isWindowModified());
    window->studyFiles().saveTo(folder.filePath("a.grundy"));
    settle(document.jobs());
    clickTab(Tab::Terms);
    window->studyFiles().open(folder.filePath("a.grundy"));
    settle(document.jobs());
    EXPECT_TRUE(part("playPanel").isVisible());
}

} // namespace
} // namespace grundyscope
