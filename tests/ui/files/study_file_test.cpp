#include "core/io/studies/study_json.h"
#include "tests/support/error_of.h"
#include "ui/files/files.h"
#include "ui/files/study_file.h"

#include <QFile>
#include <QImage>
#include <QTemporaryDir>

#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>

namespace grundyscope {
namespace {

using testing::HasSubstr;

class StudyFile : public testing::Test {
protected:
    QTemporaryDir folder;
    const Study study{.inputs = {.rule = {.texts = {{"max", "⌊n  /  3⌋"}}},
                                 .lastHeap = 77,
                                 .otherGames = {{scriptKind, {{scriptKind, {{"script", "a\n\n\t  b"}}}}}}}};
};

TEST_F(StudyFile, APngCarriesItsStudyToTheLetter)
{
    const QString path = folder.filePath("f.png");
    QImage image(40, 30, QImage::Format_ARGB32);
    image.fill(Qt::white);
    ASSERT_TRUE(image.save(path));
    EXPECT_THAT(errorOf([&] { readStudyFile(path); }), HasSubstr("f.png: this PNG carries no study"));

    image.setText("Grundyscope study", QString::fromStdString(writeStudy(study)));
    ASSERT_TRUE(image.save(path));
    EXPECT_TRUE(isPngFile(path));
    EXPECT_TRUE(readStudyFile(path) == study);

    writeFile(path, readBytes(path).left(80));
    EXPECT_THAT(errorOf([&] { readStudyFile(path); }), HasSubstr("damaged"));
}

TEST_F(StudyFile, APngOfTheFirstReleaseOpensWhole)
{
    // Version 0.1 exported it, and it is never rewritten.
    const Study opened = readStudyFile(GRUNDYSCOPE_SOURCE_DIR "/tests/core/io/fixtures/format_1.png");
    const RuleInput rule{.texts = {{"min", "⌈n/7⌉"}, {"max", "floor(n/k)"}},
                         .parameters = {{'k', {"2.5"}}},
                         .edits = Edits().with({{Bound::Max, 10, 2}})};
    Study expected{
        .inputs = {rule, 60, {{.texts = {{"min", "2"}, {"max", "5"}}}}, {{{7}, {9}}, true}},
        .view = {HeapRange{5, 50}, Coloring::Zeros, 0, true, true},
        .figure = {
            .showsDifference = false, .width = 240, .height = 160, .dpi = 96, .fontPoints = 6, .title = "Früh & spät"}};
    expected.view.keepsDiagonal = true; // 0.1 never folded that pane away by itself.
    EXPECT_EQ(writeStudy(opened), writeStudy(expected));
}

TEST_F(StudyFile, APngOfTheSecondReleaseOpensWhole)
{
    // Version 0.2 exported it, and it is never rewritten.
    const Study opened = readStudyFile(GRUNDYSCOPE_SOURCE_DIR "/tests/core/io/fixtures/format_2.png");
    const RuleInput rule{"takes", {{"takes", "1, k, 7..9"}, {"max", "phi*(n)/4"}}, {{'k', {"4"}}}, {}, Variant::Misere};
    const RuleInput pinned{"last", {{"max", "min(3, 2*last)"}, {"opening", "n-1"}}};
    Study expected{.inputs = {rule, 60, {pinned}, {{{7}, {9}}, true}},
                   .view = {.coloring = Coloring::Ramp, .logHeaps = true},
                   .figure = {.unit = LengthUnit::Millimetre,
                              .width = 60,
                              .height = 40,
                              .dpi = 100,
                              .fontPoints = 5,
                              .title = "Früh & spät"}};
    expected.inputs.conjectures.texts = {"g(n) <= 9"};
    expected.inputs.otherGames[scriptKind] = {{scriptKind, {{"script", "this.max[5] = 2;"}}, rule.parameters}, 60};
    EXPECT_EQ(writeStudy(opened), writeStudy(expected));
}

TEST_F(StudyFile, APngCarriesAStudyLargerThanOneOfItsTextsCanBe)
{
    Study large;
    large.inputs.rule.kind = scriptKind;
    large.inputs.rule.setScript(QString("𝑛 ").repeated(1'700'000).toStdString());
    QImage image(1, 1, QImage::Format_RGB32);
    image.fill(Qt::white);
    const QMap<QString, QString> texts = studyImageTexts(large);
    for (const auto& [key, text] : texts.asKeyValueRange()) image.setText(key, text);
    ASSERT_TRUE(image.save(folder.filePath("f.png")));
    EXPECT_TRUE(readStudyFile(folder.filePath("f.png")) == large);
}

TEST_F(StudyFile, AnOpenStreamIsAddedToAndNotReplaced)
{
    QFile log(folder.filePath("log"));
    ASSERT_TRUE(log.open(QIODevice::Append | QIODevice::Unbuffered));
    log.write("kept, ");
    writeFile(QString("/dev/fd/%1").arg(log.handle()), "added");
    EXPECT_EQ(readBytes(log.fileName()), "kept, added");
}

TEST_F(StudyFile, ResavedAsUtf16ItOpensTheSame)
{
    const QString text = QChar(QChar::ByteOrderMark) + QString::fromStdString(writeStudy(study));
    writeFile(folder.filePath("s"), QByteArray(reinterpret_cast<const char*>(text.utf16()), text.size() * 2));
    EXPECT_TRUE(readStudyFile(folder.filePath("s")) == study);
}

TEST_F(StudyFile, ASaveThatRunsOutOfRoomLeavesTheOldFileWhole)
{
    const QString path = folder.filePath("s.grundy");
    writeStudyFile(path, study);

    rlimit roomy{};
    getrlimit(RLIMIT_FSIZE, &roomy);
    const rlimit full{100, roomy.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &full);
    EXPECT_THROW(writeStudyFile(path, {}), WriteError);
    setrlimit(RLIMIT_FSIZE, &roomy);
    std::signal(SIGXFSZ, handler);

    EXPECT_TRUE(readStudyFile(path) == study);
    EXPECT_EQ(QDir(folder.path()).entryList(QDir::Files), QStringList{"s.grundy"});
}

} // namespace
} // namespace grundyscope
