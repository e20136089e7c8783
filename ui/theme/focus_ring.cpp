#include "ui/theme/focus_ring.h"

#include "ui/theme/palette.h"
#include "ui/theme/text_size.h"

#include <QAbstractButton>
#include <QAbstractSlider>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QEvent>
#include <QLineEdit>
#include <QPainter>
#include <QTabBar>

namespace grundyscope {
namespace {

/// Lies over a view until that loses the keyboard.
class FocusRing final : public QWidget {
public:
    explicit FocusRing(QWidget& view) : QWidget(&view)
    {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        resize(view.size());
        view.installEventFilter(this);
        show();
    }

protected:
    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() == QEvent::Resize) resize(parentWidget()->size());
        if (event->type() == QEvent::FocusOut) {
            hide();
            deleteLater();
        }
        return false;
    }

    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        const QColor color = translucent(Colors::of(palette()).accent, 0.6);
        painter.setPen(QPen(color, 2 * scaledWithText(1))); // Half of it falls outside.
        painter.drawRect(rect());
    }
};

template <class... Kinds> bool isAnyOf(const QWidget* widget)
{
    return (qobject_cast<const Kinds*>(widget) || ...);
}

} // namespace

void ringFocusedViews(QWidget& area)
{
    QObject::connect(
        qApp, &QApplication::focusChanged, &area,
        [&area, hasMoved = false](const QWidget* before, QWidget* now) mutable {
            hasMoved |= before && now; // The first screen stays calm.
            if (!hasMoved || !area.isAncestorOf(now)) return;
            if (!isAnyOf<QLineEdit, QAbstractButton, QComboBox, QAbstractSlider, QAbstractSpinBox, QTabBar>(now))
                new FocusRing(*now);
        });
}

} // namespace grundyscope
