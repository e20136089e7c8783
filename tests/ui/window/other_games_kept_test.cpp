#include "core/io/studies/study_json.h"
#include "tests/ui/window/open_window.h"

#include <QComboBox>

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

class OtherGamesKept : public OpenWindow {
protected:
    void SetUp() override
    {
        OpenWindow::SetUp();
        enter("lastHeap", "50");
        enter("min", "2");
        enter("max", "n/k + 1");
        enter("value-k", "7");
    }

    void switchTo(const QString& game)
    {
        part<QComboBox>("ruleKind").setCurrentText(game);
        settle(document.jobs());
    }

    void expectFormulasBack()
    {
        switchTo("Min and max");
        EXPECT_EQ(describe(document.inputs().rule), "min = 2, max = n/k + 1, k = 7");
    }
};

TEST_F(OtherGamesKept, ThroughSavingAndOpening)
{
    switchTo("A set of takes");
    document.reset(parseStudy(writeStudy(document.study())));
    expectFormulasBack();
}

TEST_F(OtherGamesKept, InWhatTheRecoveryCopyIsMadeOf)
{
    switchTo("A set of takes");
    type("takes", "2, 5");
    const Study copy = parseStudy(writeStudy(document.studyAsTyped()));
    document.reset(copy);
    expectFormulasBack();
    switchTo("A set of takes");
    EXPECT_EQ(describe(document.inputs().rule), "takes = 2, 5");
}

TEST_F(OtherGamesKept, ThroughAnExampleThatIsUndone)
{
    switchTo("A set of takes");
    trigger("preset-wythoff");
    trigger("undo");
    expectFormulasBack();
}

using BrowsedExamples = OpenWindow;

TEST_F(BrowsedExamples, AreNoUnsavedWorkUntilOneIsChanged)
{
    trigger("preset-kayles");
    trigger("preset-one-three-four");
    EXPECT_FALSE(window->isWindowModified());
    enter("lastHeap", "77");
    trigger("preset-kayles");
    EXPECT_TRUE(window->isWindowModified());
}

} // namespace
} // namespace grundyscope
