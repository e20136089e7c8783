#include "tests/ui/window/open_window.h"

#include <QAbstractButton>

#include <gtest/gtest.h>

namespace grundyscope {
namespace {

class PlayingAParameter : public OpenWindow {
protected:
    void SetUp() override
    {
        OpenWindow::SetUp();
        document.edit("rule", [](Inputs& inputs) {
            inputs.rule = {.texts = {{"max", "n/k"}}, .parameters = {{'k', {"2", "2", "4"}}}};
        });
        settle(document.jobs());
    }

    const std::string& valueOfK() const { return document.inputs().rule.parameters.at('k').value; }
};

TEST_F(PlayingAParameter, RunsToTheEndAsOneUndoStep)
{
    std::vector<std::string> shown;
    const QObject listener;
    QObject::connect(&document, &Document::resultsChanged, &listener, [&] { shown.push_back(valueOfK()); });
    auto& play = part<QAbstractButton>("play-k");
    play.click();
    ASSERT_TRUE(QTest::qWaitFor([&] { return !play.isChecked(); }, 60'000));
    settle(document.jobs());
    EXPECT_EQ(shown, (std::vector<std::string>{"3", "4"}));
    document.undoStack().undo();
    EXPECT_EQ(valueOfK(), "2");
}

TEST_F(PlayingAParameter, StopsWhenSomethingElseChanges)
{
    part<QAbstractButton>("play-k").click();
    document.edit("N", [](Inputs& inputs) { inputs.lastHeap = 50; });
    EXPECT_FALSE(part<QAbstractButton>("play-k").isChecked());
}

} // namespace
} // namespace grundyscope
