#include "ui/files/files.h"

#include <QTemporaryDir>

#include <gmock/gmock.h>
#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>

namespace grundyscope {
namespace {

TEST(FileNames, AnyBytesComeBack)
{
    for (const std::string name :
         {"plain.csv", "café 𝑛.csv", "caf\xE9.csv", "é\xE9\xFF", "\xEF\xBB\xBFx", "\xED\xB3\xA9"})
        EXPECT_EQ(bytesOfPath(pathFromBytes(name)), name);
    EXPECT_EQ(pathFromBytes("café"), QString("café"));
}

TEST(FileNames, ALatinOneNameIsWrittenWholeOrNotAtAll)
{
    const QTemporaryDir folder;
    const std::string name = folder.path().toStdString() + "/caf\xE9";
    const auto fail = [](std::ostream& out) {
        out << "half";
        throw InputError("stop");
    };
    EXPECT_THROW(writeFile(pathFromBytes(name), fail), InputError);
    EXPECT_FALSE(std::filesystem::exists(name));
    writeFile(pathFromBytes(name), "a longer text");
    writeFile(pathFromBytes(name), "short");
    EXPECT_THROW(writeFile(pathFromBytes(name), fail), InputError);
    EXPECT_EQ(std::filesystem::file_size(name), 5);
    EXPECT_EQ(readBytes(pathFromBytes(name)), "short");
    std::filesystem::remove(name); // Qt cannot.
}

TEST(Links, AreFollowedAsTheSystemFollowsThem)
{
    namespace fs = std::filesystem;
    const QTemporaryDir folder;
    const fs::path top = folder.path().toStdString();
    for (const char* name : {"real/paper", "real/figs", "figs"}) fs::create_directories(top / name);
    fs::create_directory_symlink("real/paper", top / "paper");
    fs::create_symlink("../figs/t.txt", top / "real/paper/t.txt");
    writeFile(folder.filePath("figs/t.txt"), "another file");

    // The link leads to no file at first, and to one afterwards.
    for (const char* text : {"first", "second"}) {
        writeFile(folder.filePath("paper/t.txt"), text);
        EXPECT_EQ(readBytes(folder.filePath("figs/t.txt")), "another file");
        EXPECT_EQ(readBytes(folder.filePath("real/figs/t.txt")), text);
    }
    EXPECT_TRUE(fs::is_symlink(top / "real/paper/t.txt"));

    fs::create_symlink("circle", top / "circle");
    EXPECT_THROW(writeFile(folder.filePath("circle"), "text"), WriteError);
    EXPECT_THROW(writeFile(folder.filePath("missing/../figs/t.txt"), "text"), WriteError);
}

TEST(ReadOnlyFolder, AWritableFileInItIsWritten)
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("s");
    writeFile(path, "the old text");
    chmod(qPrintable(path), 0666);
    chmod(qPrintable(folder.path()), 0555);

    // No folder is closed to root.
    constexpr uid_t nobody = 65534;
    const uid_t user = geteuid();
    if (user == 0 && seteuid(nobody) != 0) GTEST_SKIP() << "there is no user but root";
    EXPECT_NO_THROW(writeFile(path, "new"));
    EXPECT_THROW(writeFile(folder.filePath("other"), "new"), WriteError);
    ASSERT_EQ(seteuid(user), 0);

    chmod(qPrintable(folder.path()), 0700);
    EXPECT_EQ(readBytes(path), "new");
}

} // namespace
} // namespace grundyscope
