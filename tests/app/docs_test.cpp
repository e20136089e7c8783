#include <QDir>
#include <QProcess>
#include <QRegularExpression>

#include <gmock/gmock.h>

namespace {

QString projectText(const QString& path)
{
    QFile file(QDir(GRUNDYSCOPE_SOURCE_DIR).filePath(path));
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

QStringList pagesIn(const QString& folder)
{
    QStringList pages;
    for (const QString& name : QDir(GRUNDYSCOPE_SOURCE_DIR "/" + folder).entryList({"*.md"}))
        pages << folder + "/" + name;
    return pages;
}

std::vector<std::string> allPages()
{
    std::vector<std::string> pages{"README.md"};
    for (const QString& page : pagesIn("docs") + pagesIn("docs/internals")) pages.push_back(page.toStdString());
    return pages;
}

/// What may follow the `#` of a link to the page: "huge-heaps" for the heading "Huge heaps".
QStringList anchorsIn(const QString& page)
{
    const QRegularExpression heading("^#+ (.+)", QRegularExpression::MultilineOption);
    const QRegularExpression punctuation(R"([^\w\- ])", QRegularExpression::UseUnicodePropertiesOption);
    QStringList anchors;
    for (const QRegularExpressionMatch& match : heading.globalMatch(page))
        anchors << match.captured(1).toLower().remove(punctuation).replace(' ', '-');
    return anchors;
}

/// What a terminal would show, with the program on the path and no display.
std::string terminalOutputOf(const QString& command, const QString& folder)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) environment.remove(name);
    environment.insert("PATH", QFileInfo(GRUNDYSCOPE_PROGRAM).path() + ":" + environment.value("PATH"));

    QProcess shell;
    shell.setProcessEnvironment(environment);
    shell.setWorkingDirectory(folder);
    shell.setProcessChannelMode(QProcess::MergedChannels);
    shell.start("bash", {"-c", command});
    EXPECT_TRUE(shell.waitForFinished(120'000));
    return shell.readAll().toStdString();
}

class DocsPage : public testing::TestWithParam<std::string> {};

/// With tests/manual_examples, this shows that ordinary use draws no notice.
TEST_P(DocsPage, ShowsANoticeOnlyWhereItSpeaksOfOne)
{
    const QRegularExpression codeBlock("```.*?```", QRegularExpression::DotMatchesEverythingOption);
    for (QString section : projectText(GetParam().c_str()).split("\n##")) {
        const bool showsOne = section.contains("grundyscope: notice:");
        EXPECT_TRUE(!showsOne || section.remove(codeBlock).contains("notice", Qt::CaseInsensitive))
            << section.toStdString();
    }
}

TEST_P(DocsPage, LinksLeadToFilesAndHeadings)
{
    const QFileInfo page(QDir(GRUNDYSCOPE_SOURCE_DIR), GetParam().c_str());
    const QRegularExpression link(R"(\]\(([\w./-]*)(?:#([^)]+))?\))");
    for (const QRegularExpressionMatch& match : link.globalMatch(projectText(page.filePath()))) {
        const QString target = match.captured(1).isEmpty() ? page.filePath() : page.dir().filePath(match.captured(1));
        const QString anchor = match.captured(2);
        EXPECT_TRUE(QFile::exists(target)) << match.captured().toStdString();
        EXPECT_TRUE(anchor.isEmpty() || anchorsIn(projectText(target)).contains(anchor))
            << match.captured().toStdString();
    }
}

INSTANTIATE_TEST_SUITE_P(Docs, DocsPage, testing::ValuesIn(allPages()));

/// F1 lists the pages of that table.
TEST(Docs, TheReadmeListsEveryPageOfTheManual)
{
    for (const QString& page : pagesIn("docs"))
        EXPECT_TRUE(projectText("README.md").contains("](" + page + ") |")) << page.toStdString();
}

/// F1 cannot follow such a link, so its text must tell where the page is.
TEST(Docs, ALinkFromTheManualToTheInternalsShowsItsPath)
{
    const QRegularExpression link(R"(\[([^\]]*)\]\((internals/[^)#]*))");
    for (const QString& page : pagesIn("docs"))
        for (const QRegularExpressionMatch& match : link.globalMatch(projectText(page)))
            EXPECT_EQ(match.captured(1).toStdString(), "docs/" + match.captured(2).toStdString()) << page.toStdString();
}

TEST(Docs, EveryCommandAndOptionIsOnTheCommandLinePage)
{
    const QString page = projectText("docs/command-line.md");
    const QString manPage = projectText("resources/packaging/linux/grundyscope.1.in");
    const QRegularExpression commandLine(R"(\n  ([a-z]+)  )");
    const QRegularExpression optionLine(R"(\n  (?:-\w,)?(--[a-z-]+))");

    int commands = 0;
    for (const auto& command : commandLine.globalMatch(terminalOutputOf("grundyscope --help", "/").c_str())) {
        const QString name = command.captured(1);
        EXPECT_TRUE(manPage.contains(QRegularExpression("\\n\\.BI? " + name))) << name.toStdString();
        for (const auto& option : optionLine.globalMatch(terminalOutputOf("grundyscope " + name + " -h", "/").c_str()))
            EXPECT_TRUE(page.contains(option.captured(1))) << name.toStdString() << option.captured().toStdString();
        ++commands;
    }
    EXPECT_GE(commands, 8);
}

/// What Tab offers at the end of `words`.
std::string completionsOf(const QString& words)
{
    return terminalOutputOf("source resources/packaging/linux/grundyscope.bash; COMP_WORDS=(grundyscope " + words +
                                "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _grundyscope grundyscope "
                                "\"${COMP_WORDS[-1]}\" \"${COMP_WORDS[-2]}\"; echo -n ${COMPREPLY[@]}",
                            GRUNDYSCOPE_SOURCE_DIR);
}

TEST(BashCompletion, OffersCommandsOptionsChoicesAndPresets)
{
    EXPECT_EQ(completionsOf("p"), "plot presets");
    EXPECT_EQ(completionsOf("terms --fo"), "--format");
    EXPECT_EQ(completionsOf("terms --format l"), "list latex");
    EXPECT_EQ(completionsOf("--preset wy"), "wythoff wythoffs-game");
    EXPECT_EQ(completionsOf("terms --table ''"), "");
}

} // namespace
