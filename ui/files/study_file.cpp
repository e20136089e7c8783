#include "ui/files/study_file.h"

#include "core/base/limits.h"
#include "core/formats/study_json.h"
#include "ui/files/files.h"

#include <QBuffer>
#include <QFile>
#include <QImageReader>

#include <fmt/format.h>

namespace grundyscope {
namespace {

constexpr QByteArrayView pngSignature("\x89PNG\r\n\x1a\n");

std::string studyTextInPng(QByteArray bytes)
{
    // QImageReader::text() needs no pixels, but it collapses the spaces inside formulas and scripts.
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer, "png");
    reader.setScaledSize({1, 1});
    const QImage image = reader.read();
    if (image.isNull()) throw InputError("this PNG is damaged or cut short");

    const QString text = image.text(studyImageKey);
    if (text.isEmpty())
        throw InputError("this PNG carries no study: Grundyscope did not export it, or another program has resaved it");
    return text.toStdString();
}

} // namespace

Study readStudyFile(const QString& path)
{
    const QByteArray bytes = readBytes(path);
    try {
        return parseStudy(bytes.startsWith(pngSignature) ? studyTextInPng(bytes) : decodeText(bytes));
    } catch (const InputError& error) {
        throw error.in(path.toStdString());
    }
}

void writeStudyFile(const QString& path, const Study& study)
{
    const std::string text = writeStudy(study);
    if (text.size() > limits::fileBytes)
        throw WriteError(fmt::format("cannot write {}: the study would pass the limit of {} MiB, and not open again",
                                     path.toStdString(), limits::fileBytes >> 20));
    writeFile(path, [&](std::ostream& out) { out << text; });
}

bool isPngFile(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && file.read(pngSignature.size()).startsWith(pngSignature);
}

} // namespace grundyscope
