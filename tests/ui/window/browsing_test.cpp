#include "tests/ui/window/open_window.h"

#include <QAbstractButton>
#include <QDialog>
#include <QListWidget>
#include <QScrollBar>
#include <QTextBrowser>

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

using Browsing = OpenWindow;

TEST_F(Browsing, TheGalleryOpensAtTheExampleInTheWindowAndJumpsByGroup)
{
    trigger("preset-kayles");
    part<QAction>("gallery").trigger();
    auto& groups = part<QListWidget>("galleryGroups");
    EXPECT_FALSE(part("card-kayles").visibleRegion().isEmpty());
    EXPECT_EQ(part("galleryDialog").focusWidget(), &part("card-kayles"));
    EXPECT_EQ(groups.currentItem()->text(), "Splitting heaps");
    EXPECT_TRUE(part("card-max-half").visibleRegion().isEmpty());

    groups.setCurrentItem(groups.findItems("Maximum Nim", Qt::MatchExactly).front());
    EXPECT_FALSE(part("card-max-half").visibleRegion().isEmpty());
    part<QDialog>("galleryDialog").reject();
}

TEST_F(Browsing, AnExampleStartsTheTableAtTheTop)
{
    document.selectHeap(700);
    ASSERT_GT(part<QScrollBar>("tableScrollBar").value(), 0);
    trigger("preset-max-third");
    EXPECT_EQ(part<QScrollBar>("tableScrollBar").value(), 0);
    EXPECT_FALSE(document.selectedHeap());
}

TEST_F(Browsing, TheManualIsSearchedWithoutAccents)
{
    trigger("help-window");
    part<QTextBrowser>("manualPage").moveCursor(QTextCursor::Start);
    auto& search = part<QLineEdit>("manualSearch");
    search.setText("MISERE");
    std::set<std::pair<QString, int>> places;
    for (int step = 0; step < 6; ++step) {
        QTest::keyClick(&search, Qt::Key_Return);
        const auto& page = part<QTextBrowser>("manualPage");
        EXPECT_THAT(page.textCursor().selectedText().toLower().toStdString(), testing::AnyOf("misère", "misere"));
        places.emplace(page.source().fileName(), page.textCursor().position());
        if (step == 0) {
            EXPECT_EQ(page.textCursor().selectedText().toStdString(), "misère");
        }
    }
    EXPECT_EQ(places.size(), 6U);
}

} // namespace
} // namespace grundyscope
