#include "ui/figure/paint/marks.h"

#include <QPainter>

#include <cmath>

namespace grundyscope {
namespace {

/// Each channel times part / 256.
QRgb scaled(QRgb color, unsigned part)
{
    constexpr QRgb everyOther = 0x00ff00ff;
    return ((color & everyOther) * part >> 8 & everyOther) | (((color >> 8 & everyOther) * part) & ~everyOther);
}

QRgb over(QRgb top, QRgb under)
{
    return top + scaled(under, 256 - qAlpha(top));
}

QSizeF halfSizeOf(const MarkSet& marks)
{
    if (marks.mark != Mark::Dash) return {marks.diameter / 2, marks.diameter / 2};
    return {marks.diameter * 0.65, marks.stroke * 0.7};
}

/// The part of a pixel that the mark covers, if the pixel's centre is dx, dy from the mark's.
double coverage(const MarkSet& marks, QSizeF half, double dx, double dy)
{
    const auto inside = [](double depth) { return std::clamp(depth + 0.5, 0.0, 1.0); };
    if (marks.mark == Mark::Dash) return inside(half.width() - std::abs(dx)) * inside(half.height() - std::abs(dy));
    const double depth = half.width() - std::sqrt(dx * dx + dy * dy);
    return marks.mark == Mark::Disc ? inside(depth) : inside(depth) - inside(depth - marks.stroke);
}

} // namespace

void paintLines(QPainter& painter, const LineSet& lines)
{
    painter.setPen(QPen(lines.color, lines.width, Qt::SolidLine, Qt::FlatCap));
    painter.drawLines(lines.lines);
}

void paintMarks(QPainter& painter, const MarkSet& marks)
{
    const bool isRing = marks.mark == Mark::Ring;
    painter.setPen(isRing ? QPen(marks.color, marks.stroke) : QPen(Qt::NoPen));
    painter.setBrush(isRing ? QBrush() : QBrush(marks.color));
    const QSizeF half = halfSizeOf(marks);
    const double radius = half.width() - (isRing ? marks.stroke / 2 : 0);
    for (const QPointF& centre : marks.centres) {
        if (marks.mark == Mark::Dash)
            painter.drawRect(QRectF(centre - QPointF(half.width(), half.height()), 2 * half));
        else
            painter.drawEllipse(centre, radius, radius);
    }
}

void stampMarks(QImage& image, const MarkSet& marks, const Progress& progress)
{
    const QRgb color = qPremultiply(marks.color.rgba());
    const QSizeF half = halfSizeOf(marks);
    for (const QPointF& centre : marks.centres) {
        progress.check();
        const QRect box =
            QRectF(centre - QPointF(half.width(), half.height()), 2 * half).toAlignedRect() & image.rect();
        for (int y = box.top(); y <= box.bottom(); ++y) {
            auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
            for (int x = box.left(); x <= box.right(); ++x) {
                const double covered = coverage(marks, half, x + 0.5 - centre.x(), y + 0.5 - centre.y());
                line[x] = over(scaled(color, static_cast<unsigned>(covered * 256)), line[x]);
            }
        }
    }
}

void stampBins(QImage& image, const PixelBins& bins, const std::vector<QColor>& colors, const Progress& progress)
{
    std::array<QRgb, noDot> byRank{};
    for (std::size_t rank = 0; rank < byRank.size(); ++rank)
        byRank[rank] = qPremultiply(colors[std::min(rank, colors.size() - 1)].rgba());

    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    const std::ptrdiff_t width = bins.width(), height = bins.height();
    for (int x = 0; x < width; ++x) {
        progress.check();
        const Rank* column = bins.column(x);
        for (std::ptrdiff_t row = 0; row < height; ++row) {
            if (column[row] == noDot) continue;
            QRgb& pixel = pixels[(height - 1 - row) * width + x];
            pixel = over(byRank[column[row]], pixel);
        }
    }
}

} // namespace grundyscope
