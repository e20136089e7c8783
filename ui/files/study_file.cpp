#include "ui/files/study_file.h"

#include "core/base/limits.h"
#include "core/io/studies/study_json.h"
#include "ui/files/files.h"
#include "ui/files/system_files.h"

#include <QBuffer>
#include <QFile>
#include <QImageReader>

#include <fmt/format.h>

namespace grundyscope {
namespace {

constexpr QByteArrayView pngSignature("\x89PNG\r\n\x1a\n");

/// Parts count from 1.
QString keyOfPart(qsizetype part)
{
    return part == 1 ? "Grundyscope study" : QString("Grundyscope study %1").arg(part);
}

std::string studyTextInPng(QByteArray bytes)
{
    // QImageReader::text() needs no pixels, but it collapses the spaces inside formulas and scripts.
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer, "png");
    reader.setScaledSize({1, 1});
    // Newer Qt decodes every pixel all the same, and by default refuses far less than the largest export.
    QImageReader::setAllocationLimit(sizeof(QRgb) * limits::figurePixels * limits::figurePixels / (1 << 20) + 1);
    const QImage image = reader.read();
    if (image.isNull()) throw InputError("this PNG is damaged or cut short");

    QString text;
    for (qsizetype part = 1; !image.text(keyOfPart(part)).isEmpty(); ++part) text += image.text(keyOfPart(part));
    if (text.isEmpty())
        throw InputError("this PNG carries no study: Grundyscope did not export it, or another program has resaved it");
    return text.toStdString();
}

} // namespace

QMap<QString, QString> studyImageTexts(const Study& study)
{
    constexpr qsizetype partLength = 2'000'000; // libpng reads no text of over 8 MB.
    const QString text = QString::fromStdString(writeStudy(study));
    QMap<QString, QString> parts;
    for (qsizetype start = 0, end = 0; start < text.size(); start = end) {
        end = std::min(start + partLength, text.size());
        if (text[end - 1].isHighSurrogate()) ++end;
        parts.insert(keyOfPart(parts.size() + 1), text.sliced(start, end - start));
    }
    return parts;
}

Study readStudyFile(const QString& path, Notices* notices)
{
    const QByteArray bytes = readBytes(path);
    try {
        Notices found;
        Study study = parseStudy(bytes.startsWith(pngSignature) ? studyTextInPng(bytes) : decodeText(bytes), &found);
        if (notices != nullptr)
            for (const Notice& notice : found) notices->push_back(notice.in(path.toStdString()));
        return study;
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
    QFile file;
    return openByExactName(file, path, FileAccess::Read) && file.read(pngSignature.size()).startsWith(pngSignature);
}

} // namespace grundyscope
