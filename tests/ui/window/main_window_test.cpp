#include "core/io/studies/study_json.h"
#include "tests/support/brute_force.h"
#include "tests/support/shown_terms.h"
#include "tests/ui/window/menu_entries.h"
#include "tests/ui/window/open_window.h"
#include "ui/panels/table/table_view.h"
#include "ui/theme/icons.h"
#include "ui/theme/palette.h"
#include "ui/window/workspace.h"

#include <QComboBox>
#include <QDialog>
#include <QListWidget>
#include <QMenuBar>
#include <QStatusBar>
#include <QTabWidget>
#include <QTableView>
#include <QTextBrowser>
#include <QToolBar>

#include <gmock/gmock.h>

namespace grundyscope {
namespace {

using Window = OpenWindow;

TEST_F(Window, AnOpenMenuKeepsLettersThatAreShortcutsInPlay)
{
    press(Qt::Key_3, Qt::ControlModifier);
    settle(document.jobs());
    press(Qt::Key_M);
    ASSERT_TRUE(document.inputs().position.misere);

    press(Qt::Key_H, Qt::AltModifier);
    ASSERT_NE(QApplication::activePopupWidget(), nullptr);
    press(Qt::Key_O);
    EXPECT_EQ(document.inputs().position.opponent, Opponent::Perfect);
}

TEST_F(Window, EveryActionOfAPanelHasAMenuEntryAndNoKeyMeansTwoThings)
{
    const QList<QAction*> entries = entriesOf(*window->menuBar());
    for (const QWidget* panel : part<Workspace>("workspace").panels())
        for (QAction* action : entriesOf(*panel)) EXPECT_TRUE(entries.contains(action)) << action->text().toStdString();

    // Two panels may share a key that works only inside each.
    for (const QAction* wide : entries) {
        if (wide->shortcutContext() != Qt::WindowShortcut) continue;
        for (const QKeySequence& keys : wide->shortcuts())
            for (const QAction* other : entries)
                EXPECT_TRUE(other == wide || !other->shortcuts().contains(keys))
                    << wide->text().toStdString() << " and " << other->text().toStdString();
    }
}

TEST_F(Window, NoMenuUnderlinesALetterTwice)
{
    for (const QAction* entry : window->menuBar()->actions()) {
        for (QList<const QMenu*> menus{entry->menu()}; !menus.empty();) {
            QMap<QKeySequence, QString> owners;
            for (const QAction* action : menus.takeLast()->actions()) {
                if (action->menu() != nullptr) menus << action->menu();
                const QKeySequence key = QKeySequence::mnemonic(action->text());
                if (key.isEmpty()) continue;
                EXPECT_EQ(std::exchange(owners[key], action->text()).toStdString(), "") << action->text().toStdString();
            }
        }
    }
}

TEST_F(Window, EveryPresetShowsWithItsSentenceInAMenuThatFits)
{
    for (const Preset& preset : builtInPresets()) {
        auto& entry = part<QAction>(QString::fromStdString("preset-" + preset.id));
        const QRect place = qobject_cast<QMenu*>(entry.parent())->actionGeometry(&entry);
        EXPECT_GT(place.width(), window->fontMetrics().horizontalAdvance(preset.sentence.c_str())) << preset.id;
        EXPECT_LT(place.width(), 1000) << preset.id;
    }
}

TEST_F(Window, TheToolbarHasItsButtons)
{
    std::vector<std::string> names;
    for (const QAction* action : entriesOf(part("toolBar"))) names.push_back(action->objectName().toStdString());
    EXPECT_THAT(names, testing::IsSupersetOf({"open", "save", "undo", "redo", "gallery", "export"}));
}

TEST_F(Window, EveryTabFitsASmallScreenAndTwelveRowsShow)
{
    trigger("preset-max-fraction");
    const auto& table = *part("inputSide").findChild<QTableView*>();
    EXPECT_GE(table.viewport()->height() / table.rowHeight(0), 12);
    EXPECT_GT(part("tabs").width(), window->width() / 2);
    for (const char* tab : {"showTerms", "showArray", "showPlay", "showGraph"}) {
        trigger(tab);
        EXPECT_EQ(window->size(), QSize(1280, 690)) << tab;
    }
}

TEST_F(Window, ACellIsEditedByTypingAndUndoneByItsKey)
{
    auto& table = *part("inputSide").findChild<QTableView*>();
    table.setFocus();
    table.setCurrentIndex(table.model()->index(10, 2));
    press(Qt::Key_4);
    press(Qt::Key_Return);
    settle(document.jobs());
    EXPECT_EQ(shownTerms(document), brute::grundy(1000, [](Heap n) { return n == 10 ? 4 : n / 2; }));

    press(Qt::Key_Z, Qt::ControlModifier);
    settle(document.jobs());
    EXPECT_EQ(shownTerms(document), brute::grundy(1000, [](Heap n) { return n / 2; }));
}

TEST_F(Window, TheGuessIsAsWideAsThePlotsAndStaysWhereItIsUnderAWhy)
{
    const auto placeOfGuess = [this] { return part("conjecture1").mapTo(window.get(), QPoint()); };
    const QPoint before = placeOfGuess();
    document.selectHeap(10);
    settle(document.jobs());
    EXPECT_TRUE(part("explanationChips").isVisible());
    EXPECT_EQ(placeOfGuess(), before);
    EXPECT_GT(part("conjecture1").width(), 0.9 * part("plotArea").width());
}

TEST_F(Window, EditsAreCountedBesideTheFormulaAndTheTableFollowsAStroke)
{
    EXPECT_FALSE(part("editCount").isVisible());
    document.edit(
        "edit", [](Inputs& inputs) { inputs.rule.edits = Edits().withRun(Bound::Max, 150, std::vector<Heap>(12, 3)); });
    emit document.messages().heapDrawn(150);
    settle(document.jobs());
    EXPECT_EQ(textOf("editCount"), "12 edits ·");
    auto& table = part<QTableView>("table");
    EXPECT_TRUE(table.viewport()->rect().contains(table.visualRect(table.model()->index(150, 0))));

    part<QAbstractButton>("clearEditsLink").click();
    EXPECT_TRUE(document.inputs().rule.edits.empty());
}

TEST_F(Window, CellsOfTheTableRepeatAtTheScaleOfTheirEnds)
{
    document.edit("edit",
                  [](Inputs& inputs) { inputs.rule.edits = Edits().withRun(Bound::Max, 8, std::vector<Heap>(8, 4)); });
    settle(document.jobs());
    part<TableView>("table").select({{8, 15}, MaxColumn, MaxColumn});
    trigger("repeatAtScale");
    EXPECT_EQ(document.inputs().rule.formula(Bound::Max), "n*octave(2, 0.5, 0.44, 0.4, 0.36, 0.33, 0.31, 0.29, 0.27)");
    EXPECT_TRUE(document.inputs().rule.edits.empty());
}

TEST_F(Window, StructureStepsAsideOnPlay)
{
    press(Qt::Key_3, Qt::ControlModifier);
    EXPECT_FALSE(part("structureSide").isVisible());
    emit document.messages().tabWanted(Tab::Plots);
    EXPECT_EQ(part<QTabWidget>("tabs").currentIndex(), 0);
    EXPECT_TRUE(part("structureSide").isVisible());
}

TEST_F(Window, TheLayoutIsRememberedEvenWithStructureAside)
{
    part<Workspace>("workspace").setSizes({330, 608, 340});
    emit part<Workspace>("workspace").splitterMoved(330, 1);
    const int width = part("structureSide").width();
    press(Qt::Key_F9);
    trigger("showPlay");
    ASSERT_TRUE(window->close());

    open();
    trigger("showPlots");
    EXPECT_FALSE(part("inputSide").isVisible());
    EXPECT_TRUE(part("structureSide").isVisible());
    press(Qt::Key_L, Qt::ControlModifier);
    settle(document.jobs());
    EXPECT_TRUE(part("max").hasFocus());
    EXPECT_EQ(part("structureSide").width(), width);
}

TEST_F(Window, IconsFollowTheAppearance)
{
    const QIcon icon = themedIcon("grid");
    const auto hasInk = [&](const Colors& colors) {
        const QImage image = icon.pixmap(64).toImage();
        for (int x = 0; x < image.width(); ++x)
            if (image.pixelColor(x, 16) == colors.text) return true;
        return false;
    };
    trigger("appearance-dark");
    EXPECT_EQ(&Colors::of(part("max").palette()), &Colors::dark());
    EXPECT_TRUE(hasInk(Colors::dark()));
    trigger("appearance-light");
    EXPECT_TRUE(hasInk(Colors::light()));
}

TEST_F(Window, F1OpensTheManualWithItsPicturesAndSearch)
{
    press(Qt::Key_F1);
    const auto& page = part<QTextBrowser>("manualPage");
    EXPECT_EQ(page.source().fileName(), "tour.md");
    const QVariant picture = page.document()->resource(QTextDocument::ImageResource, QUrl("images/window.png"));
    EXPECT_FALSE(picture.value<QImage>().isNull());

    auto& search = part<QLineEdit>("manualSearch");
    search.setText("Lasker");
    QTest::keyClick(&search, Qt::Key_Return);
    EXPECT_EQ(page.textCursor().selectedText(), "Lasker");
    EXPECT_EQ(part<QListWidget>("manualPages").currentItem()->text(), "Other games");
}

TEST_F(Window, TheManualKeepsItsLookOnTheWayBack)
{
    press(Qt::Key_F1);
    auto& page = part<QTextBrowser>("manualPage");
    page.setSource(page.source().resolved(QUrl("rules.md")));
    EXPECT_THAT(page.toPlainText().toStdString(), testing::HasSubstr("or, ||\nAt least one is true"));
    const QString look = page.toHtml();
    page.setSource(page.source().resolved(QUrl("play.md")));
    page.backward();
    EXPECT_TRUE(page.toHtml() == look);
}

TEST_F(Window, TheKeyForNSelectsItsTextEveryTime)
{
    trigger("editLastHeap");
    part<QLineEdit>("lastHeap").deselect();
    trigger("editLastHeap");
    EXPECT_TRUE(part<QLineEdit>("lastHeap").hasSelectedText());
}

TEST_F(Window, KeysOpensAtItsTable)
{
    trigger("help-window");
    const auto& page = part<QTextBrowser>("manualPage");
    const QTextCursor lastRow = page.document()->find("Cancel; compute again");
    ASSERT_FALSE(lastRow.isNull());
    EXPECT_TRUE(page.viewport()->rect().contains(page.cursorRect(lastRow)));
}

TEST_F(Window, TheManualCountsWhatItsSearchStepsThrough)
{
    press(Qt::Key_F1);
    auto& search = part<QLineEdit>("manualSearch");
    search.setText("misere");
    const int count = QString::fromStdString(textOf("manualCount")).section(' ', 0, 0).toInt();
    ASSERT_GT(count, 5);
    for (int step = 0; step <= count; ++step) {
        QTest::keyClick(&search, Qt::Key_Return);
        ASSERT_EQ(textOf("manualCount"), std::to_string(step % count + 1) + " of " + std::to_string(count));
    }
    search.setText("zugzwang");
    EXPECT_EQ(textOf("manualCount"), "Not in the manual");
}

TEST_F(Window, TheManualHasNoPageForDevelopersAndNoLinkToOne)
{
    press(Qt::Key_F1);
    auto& pages = part<QListWidget>("manualPages");
    for (int row = 0; row < pages.count(); ++row) {
        pages.setCurrentRow(row);
        EXPECT_NE(pages.currentItem()->text(), "The C++ library");
        const QString html = part<QTextBrowser>("manualPage").toHtml();
        EXPECT_FALSE(html.contains("href=\"library.md") || html.contains("href=\"internals/")) << row;
    }
}

TEST_F(Window, FileGroupsItsImportsAndExports)
{
    const QMenu& file = *window->menuBar()->actions().front()->menu();
    EXPECT_LE(std::ranges::count(file.actions(), false, &QAction::isSeparator), 12);
    EXPECT_TRUE(file.actions().contains(&part<QAction>("export")));
}

TEST_F(Window, AnExampleLeavesTheMapUnlessItIsOne)
{
    trigger("preset-map-cycles");
    trigger("preset-map-slopes");
    EXPECT_EQ(document.view().tab, Tab::Map);
    trigger("preset-max-half");
    EXPECT_EQ(document.view().tab, Tab::Plots);
    trigger("showPlay");
    trigger("preset-max-third");
    EXPECT_EQ(document.view().tab, Tab::Play);
}

TEST_F(Window, ExportSaysWhyThereIsNoMap)
{
    trigger("showMap");
    trigger("export");
    EXPECT_EQ(window->findChild<QDialog*>("figureDialog"), nullptr);
    EXPECT_THAT(window->statusBar()->currentMessage().toStdString(), testing::HasSubstr("needs a letter"));

    enter("max", "n/k");
    enter("mapValues1", "1..9:0");
    trigger("export");
    EXPECT_THAT(textOf("exportNote"), testing::HasSubstr("step"));
}

TEST_F(Window, TheFieldsOfTheExportDialogLineUp)
{
    trigger("export");
    for (const char* field : {"showsValues", "readySize", "width", "dpi", "showsTitle", "title", "valueRange"}) {
        const QWidget& dialog = part("figureDialog");
        const auto leftOf = [&](const char* name) {
            return dialog.findChild<QWidget*>(name)->mapTo(&dialog, QPoint()).x();
        };
        EXPECT_EQ(leftOf(field), leftOf("format")) << field;
    }
}

TEST_F(Window, TheArrayIsADisplayOfTermsThatAStudyKeeps)
{
    EXPECT_EQ(part<QTabWidget>("tabs").count(), 5);
    trigger("showTerms");
    part<QComboBox>("termsDisplay").setCurrentText("Array of heaps by value");
    const std::string saved = writeStudy(document.study());
    EXPECT_THAT(saved, testing::HasSubstr(R"("tab": "array")"));

    part<QComboBox>("termsDisplay").setCurrentIndex(0);
    EXPECT_EQ(document.view().tab, Tab::Terms);
    trigger("showPlots");
    document.reset(parseStudy(saved));
    settle(document.jobs());
    EXPECT_EQ(document.view().tab, Tab::Array);
    EXPECT_FALSE(part("termsGrid").isVisible());
    EXPECT_TRUE(part("arrayGrid").hasFocus());

    document.selectHeap(5);
    settle(document.jobs());
    press(Qt::Key_C, Qt::ControlModifier);
    EXPECT_EQ(window->statusBar()->currentMessage(), "Copied 1 × 1 cells of the array");
}

} // namespace
} // namespace grundyscope
