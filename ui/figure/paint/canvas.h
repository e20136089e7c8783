#pragma once

#include "core/study/study.h"

#include <QImage>
#include <QMap>

#include <functional>

class QPainter;

namespace grundyscope {

/// What a picture is painted on. Painters work in its pixels, whatever the format.
struct Canvas {
    FigureFormat format = FigureFormat::Png;
    QSize pixels{};
    int dpi = 96;
    bool transparent = false;       ///< Else white.
    QString title{};                ///< For the file's properties.
    QMap<QString, QString> texts{}; ///< Stored in a PNG under their keys.
};

using Paint = std::function<void(QPainter&)>;

/// By the file name's ending, in any letter case. Throws InputError for an unknown one.
FigureFormat figureFormatOf(const QString& path);

/// "png", "pdf" or "svg".
QString endingOf(FigureFormat format);

/// Throws InputError if a side is empty or past the limit.
void requireFigureSize(double widthPixels, double heightPixels);

// Both are safe on any thread. Give fonts a pixel size, so that all formats agree.
QImage paintToImage(const Canvas& canvas, const Paint& paint);
QByteArray paintToBytes(const Canvas& canvas, const Paint& paint);

/// The font of figures, `pixels` high. Its widths do not depend on the scale that it is painted at.
QFont figureFont(int pixels);

/// A user's text on one line, without the control characters that XML forbids.
QString printable(const QString& text);

} // namespace grundyscope
