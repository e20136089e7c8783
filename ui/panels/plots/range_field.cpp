#include "ui/panels/plots/range_field.h"

#include "ui/figure/scene/scene.h"

#include <QStyleOptionFrame>
#include <QStylePainter>

namespace grundyscope {

RangeField::RangeField(Document& document, Navigator& navigator) : document_(document), navigator_(navigator)
{
    setObjectName("rangeField");
    setAccessibleName(tr("Heaps in view"));
    setToolTip(tr("The heaps in view. Type a range such as 500 : 1e6, and press Enter.\n"
                  "In the plots, the wheel zooms, dragging moves, and Shift and dragging zooms to a band or a box."));
    setAlignment(Qt::AlignCenter);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    connect(this, &QLineEdit::returnPressed, this, &RangeField::apply);
    showRange(navigator_.range());
}

void RangeField::showRange(HeapRange range)
{
    const QString words = textOf(range.first) + " : " + textOf(range.last);
    if (isModified() || words == text()) return;
    setText(words);
    if (sizeHint() != size()) updateGeometry();
}

QSize RangeField::sizeHint() const
{
    // By N and not by the text, so that its neighbours hold still during a zoom.
    const QString digits(std::clamp<qsizetype>(2 * textOf(navigator_.axis().lastHeap).size() + 1, 9, 18), '0');
    return {fontMetrics().horizontalAdvance(digits) + 8, QLineEdit::sizeHint().height()};
}

QSize RangeField::minimumSizeHint() const
{
    return {fontMetrics().horizontalAdvance("0 : 1,000") + 14, sizeHint().height()};
}

void RangeField::focusOutEvent(QFocusEvent* event)
{
    QLineEdit::focusOutEvent(event);
    setModified(false);
    showRange(navigator_.range());
}

/// Qt would show only the end of a range that does not fit, which reads as the whole.
void RangeField::paintEvent(QPaintEvent* event)
{
    QStyleOptionFrame frame;
    initStyleOption(&frame);
    const QRect room = style()->subElementRect(QStyle::SE_LineEditContents, &frame, this).adjusted(2, 0, -2, 0);
    const QString fitting = fontMetrics().elidedText(text(), Qt::ElideRight, room.width());
    if (hasFocus() || fitting == text()) return QLineEdit::paintEvent(event);

    QStylePainter painter(this);
    painter.drawPrimitive(QStyle::PE_PanelLineEdit, frame);
    painter.drawItemText(room, Qt::AlignCenter, palette(), isEnabled(), fitting, QPalette::Text);
}

void RangeField::apply()
{
    try {
        navigator_.jumpTo(parseHeapRange(text().toStdString(), navigator_.axis().lastHeap));
        setModified(false);
        showRange(navigator_.range());
    } catch (const InputError& error) {
        emit document_.messages().status(tr("No such range: %1").arg(error.what()));
    }
}

} // namespace grundyscope
