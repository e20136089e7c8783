#include "ui/theme/text_size.h"

#include "ui/theme/text_size_signal.h"

#include <QApplication>
#include <QFontDatabase>
#include <QWidget>

namespace grundyscope {
namespace {

double currentTextScale = 1;

TextSizeSignal& textSizeSignal()
{
    static TextSizeSignal signal;
    return signal;
}

} // namespace

double textScale()
{
    return currentTextScale;
}

void setTextScale(double scale)
{
    if (scale == currentTextScale) return;
    const double before = std::exchange(currentTextScale, scale);
    QApplication::setFont(scaledFont(QApplication::font(), scale / before));
    QApplication::sendPostedEvents(nullptr, QEvent::ApplicationFontChange); // Widgets must have it before they measure.
    emit textSizeSignal().changed();

    // The style's measures follow the text, and a combo box forgets its least size only on this event.
    for (QWidget* widget : QApplication::allWidgets())
        QCoreApplication::postEvent(widget, new QEvent(QEvent::StyleChange));
    QApplication::sendPostedEvents(nullptr, QEvent::StyleChange);
}

int scaledWithText(int length)
{
    return qRound(length * textScale());
}

QSize scaledWithText(QSize size)
{
    return size * textScale();
}

QSize unitsIn(const QWidget& widget)
{
    return widget.size() / textScale();
}

QPointF unitsAt(QPointF point)
{
    return point / textScale();
}

void followTextSize(QObject& owner, const std::function<void()>& fit)
{
    fit();
    QObject::connect(&textSizeSignal(), &TextSizeSignal::changed, &owner, fit);
}

void afterTextSizeChanges(QObject& owner, const std::function<void()>& fit)
{
    QObject::connect(&textSizeSignal(), &TextSizeSignal::changed, &owner, fit, Qt::QueuedConnection);
}

QFont scaledFont(QFont font, double factor, QFont::Weight weight)
{
    font.setPointSizeF(font.pointSizeF() * factor);
    font.setWeight(weight);
    return font;
}

QFont codeFont()
{
    QFont code = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    code.setFamilies({"DejaVu Sans Mono", code.family()}); // Courier New, which Windows offers, lacks many signs.
    code.setPointSizeF(QApplication::font().pointSizeF() * 0.9);
    return code;
}

void setRelativeFont(QWidget& widget, double factor, QFont::Weight weight)
{
    followTextSize(widget,
                   [&widget, factor, weight] { widget.setFont(scaledFont(QApplication::font(), factor, weight)); });
}

void setWidthOfText(QWidget& widget, const QString& sample, int padding)
{
    followTextSize(widget, [&widget, sample, padding] {
        widget.setFixedWidth(widget.fontMetrics().horizontalAdvance(sample) + padding);
    });
}

} // namespace grundyscope
