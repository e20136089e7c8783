#include "tests/ui/panels/plots/open_plots.h"
#include "ui/files/built_in.h"
#include "ui/files/files.h"
#include "ui/files/study_file.h"
#include "ui/panels/gallery/preset_card.h"
#include "ui/widgets/plots_figure_source.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QTest>

#include <gmock/gmock.h>

using namespace grundyscope;
using testing::HasSubstr;

namespace {

class PlotDialogs : public OpenPlots {
protected:
    void choose(const char* name, int index)
    {
        auto& box = part<QComboBox>(name);
        box.setCurrentIndex(index);
        emit box.activated(index);
        settle(document.jobs());
    }

    /// Presses Export, and types the name into the file dialog that follows.
    void exportAs(const QString& name)
    {
        QTimer::singleShot(0, &panel, [&] {
            auto* dialog = panel.findChild<QFileDialog*>();
            dialog->findChild<QLineEdit*>("fileNameEdit")->setText(folder.filePath(name));
            static_cast<QDialog*>(dialog)->accept();
        });
        QTest::keyClick(panel.findChild<QDialog*>(), Qt::Key_Return);
        settle(document.jobs());
    }
};

TEST_F(PlotDialogs, AnExportedPngRestoresTheRuleTheEditsAndTheView)
{
    document.edit("edit", [](Inputs& inputs) { inputs.rule.edits = Edits().with({{Bound::Max, 10, 4}}); });
    trigger("zoomIn");
    trigger("export");
    choose("readySize", 2);
    EXPECT_FALSE(part<QLabel>("preview").pixmap().isNull());
    exportAs("slide");

    EXPECT_EQ(QImage(folder.filePath("slide.png")).size(), QSize(1920, 1080));
    EXPECT_TRUE(readStudyFile(folder.filePath("slide.png")) == document.study());
    EXPECT_EQ(document.view().range, (HeapRange{25, 75}));
}

TEST_F(PlotDialogs, NoFigureIsReadyBeforeTheMarksOfAnEdit)
{
    const PlotsFigureSource source(document);
    std::vector<bool> hadMarks;
    QObject::connect(&source, &PlotsFigureSource::changed, [&] {
        if (source.isComplete()) hadMarks.push_back(source.plots().changes != nullptr);
    });
    change([](Inputs& inputs) { inputs.rule.edits = Edits().with({{Bound::Max, 10, 2}}); });
    EXPECT_THAT(hadMarks, testing::ElementsAre(true));
}

TEST_F(PlotDialogs, TheFigureDialogSaysWhatItWillMakeOrWhyItCannot)
{
    trigger("export");
    choose("format", 1);
    EXPECT_THAT(textOf("exportNote"), HasSubstr("dots are all vectors"));
    document.edit("N", [](Inputs& inputs) { inputs.lastHeap = 20'000; });
    choose("unit", 2);
    EXPECT_THAT(textOf("exportNote"), HasSubstr("lossless image at 200 dpi"));
    EXPECT_EQ(document.study().figure.width, 9);

    part<QSpinBox>("dpi").setValue(2400);
    settle(document.jobs());
    EXPECT_THAT(textOf("exportNote"), HasSubstr("16,384"));
}

TEST_F(PlotDialogs, AStalePlotIsNeverExported)
{
    QApplication::clipboard()->clear();
    setMax("floor(");
    trigger("copyImage");
    EXPECT_THAT(notice, HasSubstr("Nothing was exported"));
    EXPECT_TRUE(QApplication::clipboard()->image().isNull());

    setMax("3");
    trigger("copyImage");
    EXPECT_EQ(QApplication::clipboard()->image().size(), QSize(1800, 1200));
}

TEST_F(PlotDialogs, TheTermsInViewExportAsABFile)
{
    document.changeView([](View& view) { view.range = {9, 11}; });
    trigger("exportTerms");
    choose("series", 1);
    choose("heaps", 2);
    exportAs("b");
    EXPECT_EQ(readBytes(folder.filePath("b.txt")), "9 7\n10 5\n11 10\n");
}

TEST_F(PlotDialogs, TheGalleryDrawsEveryPresetAndChoosesOne)
{
    trigger("gallery");
    const QList<PresetCard*> cards = panel.findChildren<PresetCard*>();
    EXPECT_EQ(cards.size(), std::ssize(builtInPresets()));
    for (const PresetCard* card : cards) EXPECT_EQ(card->thumbnail().size(), PresetCard::thumbnailSize);
    part<PresetCard>("card-ruler").click();
    EXPECT_EQ(document.inputs().rule.formula(Bound::Max), "lowbit(n)-1");
}

} // namespace
