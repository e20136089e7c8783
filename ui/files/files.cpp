#include "ui/files/files.h"

#include "core/base/limits.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>

#include <fmt/format.h>

namespace grundyscope {
namespace {

[[noreturn]] void failToWrite(const QFileDevice& file, const QString& reason)
{
    throw WriteError(fmt::format("cannot write {}: {}", file.fileName().toStdString(), reason.toStdString()));
}

class FileBuffer final : public std::streambuf {
public:
    explicit FileBuffer(QFileDevice& file) : file_(file) {}

protected:
    std::streamsize xsputn(const char* bytes, std::streamsize count) override
    {
        if (file_.write(bytes, count) != count) failToWrite(file_, qt_error_string());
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
};

void fillFile(QFileDevice& file, QIODevice::OpenMode mode, const std::function<void(std::ostream&)>& write)
{
    if (!file.open(mode)) failToWrite(file, file.errorString());
    FileBuffer buffer(file);
    std::ostream stream(&buffer);
    stream.exceptions(std::ios::badbit); // Lets the buffer's WriteError through.
    write(stream);
    // Qt 6.4's commit() overlooks a failure of its own last flush.
    if (!file.flush()) failToWrite(file, qt_error_string());
}

} // namespace

QByteArray readBytes(const QString& path)
{
    const Place place{.source = path.toStdString()};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) throw InputError("cannot be read: " + file.errorString().toStdString(), place);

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

std::string decodeText(const QByteArray& bytes)
{
    QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                          QStringConverter::Flag::Stateless);
    return QString(decode(bytes)).toStdString();
}

void writeFile(const QString& path, const std::function<void(std::ostream&)>& write)
{
    // A device, a pipe or an open stream must be written to, not replaced, even where a file stands behind it.
    const bool isStream = path.startsWith("/dev/std") || path.startsWith("/dev/fd/");
    if (const QFileInfo target(path); isStream || (target.exists() && !target.isFile())) {
        QFile device(path);
        fillFile(device, isStream ? QIODevice::Append : QIODevice::WriteOnly, write);
        return;
    }

    QSaveFile file(path);
    fillFile(file, QIODevice::WriteOnly, write);
    if (!file.commit()) failToWrite(file, file.errorString());
}

void writeFile(const QString& path, const QByteArray& bytes)
{
    writeFile(path, [&](std::ostream& out) { out.write(bytes.data(), bytes.size()); });
}

} // namespace grundyscope
