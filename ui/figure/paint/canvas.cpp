#include "ui/figure/paint/canvas.h"

#include "core/base/input_error.h"
#include "core/base/limits.h"
#include "core/base/memory.h"
#include "core/base/whole_number.h"
#include "ui/files/files.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

#include <fmt/format.h>

#include <cmath>

namespace grundyscope {
namespace {

void paintOn(QPaintDevice& device, const Canvas& canvas, const Paint& paint)
{
    QPainter painter(&device);
    if (!canvas.transparent) painter.fillRect(QRect({}, canvas.pixels), Qt::white);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing | QPainter::LosslessImageRendering);
    paint(painter);
}

void paintPdf(QIODevice& file, const Canvas& canvas, const Paint& paint)
{
    QPdfWriter pdf(&file);
    pdf.setCreator("Grundyscope");
    pdf.setTitle(canvas.title);
    pdf.setResolution(canvas.dpi);
    // A page is a whole number of points, and rounding it down would cut the picture.
    const auto points = [&](int pixels) { return static_cast<int>(std::ceil(pixels * 72.0 / canvas.dpi - 0.05)); };
    const QSize page(points(canvas.pixels.width()), points(canvas.pixels.height()));
    pdf.setPageLayout({QPageSize(page.expandedTo({3, 3}), {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
    paintOn(pdf, canvas, paint);
}

void paintSvg(QBuffer& file, const Canvas& canvas, const Paint& paint)
{
    QSvgGenerator svg;
    svg.setOutputDevice(&file);
    svg.setTitle("untitled");
    svg.setDescription("Made with Grundyscope");
    svg.setResolution(canvas.dpi);
    svg.setSize(canvas.pixels);
    svg.setViewBox(QRect({}, canvas.pixels));
    paintOn(svg, canvas, paint);

    // Only some versions of the generator would escape the title.
    const QString title = "<title>" + printable(canvas.title).toHtmlEscaped() + "</title>";
    file.buffer().replace("<title>untitled</title>", title.toUtf8());
    // The generator names one family, and a viewer without it would fall back to a serif.
    const QByteArray family = "font-family=\"" + figureFont(1).family().toUtf8();
    file.buffer().replace(family + '"', family + ", Helvetica, Arial, sans-serif\"");
}

} // namespace

FigureFormat figureFormatOf(const QString& path)
{
    for (const FigureFormat format : {FigureFormat::Png, FigureFormat::Pdf, FigureFormat::Svg})
        if (QFileInfo(path).suffix().toLower() == endingOf(format)) return format;
    throw InputError(fmt::format("{} is no known type of figure: end its name in .png, .pdf or .svg",
                                 quote(QFileInfo(path).fileName().toStdString())));
}

QString endingOf(FigureFormat format)
{
    return format == FigureFormat::Png ? "png" : format == FigureFormat::Pdf ? "pdf" : "svg";
}

void requireFigureSize(double widthPixels, double heightPixels)
{
    const std::string size = fmt::format("{:.0f} × {:.0f} pixels", widthPixels, heightPixels);
    if (std::round(std::min(widthPixels, heightPixels)) < 1) throw InputError("a figure of " + size + " is empty");
    if (std::round(std::max(widthPixels, heightPixels)) > limits::figurePixels)
        throw InputError(fmt::format("a figure of {} is too large: the limit is {} pixels a side", size,
                                     withCommas(limits::figurePixels)));
}

QImage paintToImage(const Canvas& canvas, const Paint& paint)
{
    requireMemory(sizeof(QRgb) * canvas.pixels.width() * canvas.pixels.height(), "the figure");
    QImage image(canvas.pixels, canvas.transparent ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    if (image.isNull()) throw std::bad_alloc();
    image.fill(Qt::transparent);
    paintOn(image, canvas, paint);

    constexpr double metresPerInch = 0.0254;
    image.setDotsPerMeterX(qRound(canvas.dpi / metresPerInch));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    for (const auto& [key, text] : canvas.texts.asKeyValueRange()) image.setText(key, text);
    return image;
}

QByteArray paintToBytes(const Canvas& canvas, const Paint& paint)
{
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    if (canvas.format == FigureFormat::Pdf) paintPdf(file, canvas, paint);
    if (canvas.format == FigureFormat::Svg) paintSvg(file, canvas, paint);
    if (canvas.format == FigureFormat::Png && !paintToImage(canvas, paint).save(&file, "PNG"))
        throw WriteError("cannot encode the figure as PNG");
    return file.data();
}

QFont figureFont(int pixels)
{
    QFont font(QStringList{"Inter", "DejaVu Sans"});
    font.setPixelSize(pixels);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

QString printable(const QString& text)
{
    QString line = text;
    for (QChar& character : line)
        if (character.category() == QChar::Other_Control || character.isNonCharacter()) character = ' ';
    return line.simplified();
}

} // namespace grundyscope
