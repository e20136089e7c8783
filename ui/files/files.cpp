#include "ui/files/files.h"

#include "core/base/limits.h"
#include "ui/files/system_files.h"

#include <QFile>
#include <QSaveFile>
#include <QStringDecoder>
#include <QTemporaryFile>

#include <fmt/format.h>

#include <filesystem>

namespace grundyscope {
namespace {

constexpr char16_t rawByteMark = 0xDC00;

[[noreturn]] void failToWrite(const QString& path, const QString& reason = qt_error_string())
{
    throw WriteError(fmt::format("cannot write {}: {}", path.toStdString(), reason.toStdString()));
}

class FileBuffer final : public std::streambuf {
public:
    FileBuffer(QFileDevice& file, const QString& path) : file_(file), path_(path) {}

protected:
    std::streamsize xsputn(const char* bytes, std::streamsize count) override
    {
        if (file_.write(bytes, count) != count) failToWrite(path_);
        return count;
    }

    int_type overflow(int_type character) override
    {
        const char byte = traits_type::to_char_type(character);
        xsputn(&byte, 1);
        return character;
    }

private:
    QFileDevice& file_;
    const QString& path_;
};

void fillFile(QFileDevice& file, const QString& path, const std::function<void(std::ostream&)>& write)
{
    FileBuffer buffer(file, path);
    std::ostream stream(&buffer);
    stream.exceptions(std::ios::badbit); // Lets the buffer's WriteError through.
    write(stream);
    // Qt 6.4's commit() overlooks a failure of its own last flush.
    if (!file.flush()) failToWrite(path);
}

/// For a file that QSaveFile cannot swap for a new one. The old bytes stay until the new ones are complete in a
/// temporary file, and the disk has room for them.
void overwriteInPlace(const QString& path, bool exists, const std::function<void(std::ostream&)>& write)
{
    QTemporaryFile staged;
    if (!staged.open()) failToWrite(path, "no temporary file: " + staged.errorString());
    fillFile(staged, path, write);

    QFile file;
    if (!openByExactName(file, path, FileAccess::Overwrite)) failToWrite(path);
    const qint64 oldSize = file.size();
    if (!reserveRoom(file, staged.size())) {
        const QString reason = qt_error_string();
        file.resize(oldSize);
        std::error_code alreadyFailing;
        if (!exists) std::filesystem::remove(bytesOfPath(path), alreadyFailing);
        failToWrite(path, reason);
    }
    staged.seek(0);
    fillFile(file, path, [&](std::ostream& out) {
        for (QByteArray piece; !(piece = staged.read(1 << 20)).isEmpty();) out.write(piece.data(), piece.size());
    });
    if (file.pos() != staged.size() || !file.resize(staged.size()) || !syncToDisk(file)) failToWrite(path);
}

QString decoded(const QByteArray& bytes)
{
    QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                          QStringConverter::Flag::Stateless);
    return decode(bytes);
}

} // namespace

QString pathFromBytes(const std::string& bytes)
{
    QString path = QString::fromStdString(bytes);
    if (path.toStdString() == bytes) return path;
    path.clear();
    for (const unsigned char byte : bytes) path += QChar(byte < 0x80 ? byte : rawByteMark + byte);
    return path;
}

std::string bytesOfPath(const QString& path)
{
    std::string bytes;
    for (qsizetype at = 0, length = 0; at < path.size(); at += length) {
        length = path[at].isHighSurrogate() ? 2 : 1;
        if (path[at].isLowSurrogate())
            bytes += static_cast<char>(path[at].unicode() - rawByteMark);
        else
            bytes += path.mid(at, length).toStdString();
    }
    return bytes;
}

bool isSameFile(const QString& path, const QString& other)
{
    std::error_code missing;
    return std::filesystem::equivalent(bytesOfPath(path), bytesOfPath(other), missing);
}

QByteArray readBytes(const QString& path)
{
    const Place place{.source = path.toStdString()};
    QFile file;
    if (!openByExactName(file, path, FileAccess::Read))
        throw InputError("cannot be read: " + qt_error_string().toStdString(), place);

    // A pipe has no size, so the limit is also held while reading.
    constexpr auto mostBytes = static_cast<qint64>(limits::fileBytes);
    QByteArray bytes;
    for (QByteArray piece; std::max(file.size(), bytes.size()) <= mostBytes; bytes += piece) {
        piece = file.read(1 << 20);
        if (file.error() != QFile::NoError)
            throw InputError("cannot be read: " + file.errorString().toStdString(), place);
        if (piece.isEmpty()) return bytes;
    }
    throw InputError(fmt::format("larger than the limit of {} MiB for an input file", mostBytes >> 20), place);
}

std::string builtInText(const QString& name)
{
    QFile file(":/" + name);
    if (!file.open(QIODevice::ReadOnly)) throw InputError("is not part of the program", {.source = name.toStdString()});
    return file.readAll().toStdString();
}

std::string decodeText(const QByteArray& bytes)
{
    return decoded(bytes).toStdString();
}

std::string readComposedText(const QString& path)
{
    return decoded(readBytes(path)).normalized(QString::NormalizationForm_C).toStdString();
}

void writeFile(const QString& path, const std::function<void(std::ostream&)>& write)
{
    namespace fs = std::filesystem;
    std::error_code unknown;
    const fs::path name = bytesOfPath(path);
    const fs::file_status target = fs::status(name, unknown);

    // A device, a pipe or an open stream must be written to, not replaced, even where a file stands behind it.
    if (namesOpenStream(path) || (fs::exists(target) && !fs::is_regular_file(target))) {
        QFile device;
        if (!openByExactName(device, path, FileAccess::Append)) failToWrite(path);
        fillFile(device, path, write);
        return;
    }

    // Qt resolves links and the working folder as text, so it gets the real name, and only if all of that is UTF-8.
    const QString real = realNameOf(path);
    if (real.isEmpty()) failToWrite(path);
    const bool isInClosedFolder = fs::exists(target) && !canCreateFilesBeside(real);
    if (isInClosedFolder || !real.isValidUtf16()) return overwriteInPlace(path, fs::exists(target), write);

    QSaveFile file(real);
    if (!file.open(QIODevice::WriteOnly)) failToWrite(path, file.errorString());
    fillFile(file, path, write);
    if (!file.commit()) failToWrite(path, file.errorString());
}

void writeFile(const QString& path, const QByteArray& bytes)
{
    writeFile(path, [&](std::ostream& out) { out.write(bytes.data(), bytes.size()); });
}

} // namespace grundyscope
