#include "ui/window/keyboard.h"

#include "ui/theme/palette.h"
#include "ui/theme/text_size.h"

#include <QAbstractButton>
#include <QAbstractSlider>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QLayout>
#include <QLineEdit>
#include <QMenuBar>
#include <QPainter>
#include <QPlainTextEdit>
#include <QTabBar>

#include <algorithm>

namespace grundyscope {
namespace {

void collectLaidOut(const QLayout& layout, QWidgetList& widgets)
{
    for (int index = 0; index < layout.count(); ++index) {
        QLayoutItem& item = *layout.itemAt(index);
        if (item.widget()) widgets << item.widget();
        if (item.layout()) collectLaidOut(*item.layout(), widgets);
    }
}

/// Those of its layout, and then the others from the top down.
QWidgetList partsInOrder(const QWidget& widget)
{
    QWidgetList parts;
    if (widget.layout()) collectLaidOut(*widget.layout(), parts);
    QWidgetList others = widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    others.removeIf([&](QWidget* other) { return other->isWindow() || parts.contains(other); });
    std::ranges::stable_sort(others, {}, [](const QWidget* other) { return std::pair(other->y(), other->x()); });
    return parts + others;
}

void collectTabStops(QWidget& widget, const QWidget* focused, QWidgetList& stops)
{
    if (!widget.isVisible() || !widget.isEnabled()) return;
    if (&widget == focused || ((widget.focusPolicy() & Qt::TabFocus) != 0 && !widget.focusProxy())) stops << &widget;
    for (QWidget* part : partsInOrder(widget)) collectTabStops(*part, focused, stops);
}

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

template <class... Kinds> bool isAnyOf(const QObject* object)
{
    return (qobject_cast<const Kinds*>(object) || ...);
}

/// A menu passes a letter that it has no use for on to the bar.
bool isMenu(const QObject* object)
{
    return isAnyOf<QMenu, QMenuBar>(object);
}

bool hasOwnStep(const QObject* field, bool isUndo)
{
    if (qobject_cast<const QAbstractSpinBox*>(field)) field = field->findChild<QLineEdit*>();
    if (const auto* line = qobject_cast<const QLineEdit*>(field))
        return line->isModified() && (isUndo ? line->isUndoAvailable() : line->isRedoAvailable());
    if (const auto* editor = qobject_cast<const QPlainTextEdit*>(field))
        return isUndo ? editor->document()->isUndoAvailable() : editor->document()->isRedoAvailable();
    return false;
}

class ShortcutPriority final : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        // A widget claims a key by accepting this event. A key that is no shortcut still reaches it afterwards.
        if (event->type() != QEvent::ShortcutOverride) return false;
        const auto& key = *static_cast<QKeyEvent*>(event);
        if (isMenu(watched) && key.modifiers() == Qt::NoModifier && key.key() <= Qt::Key_Z) {
            event->accept();
            return true;
        }

        if (!key.modifiers().testFlag(Qt::ControlModifier) || key.key() < Qt::Key_A || key.key() > Qt::Key_Z)
            return false;

        switch (key.key()) {
        case Qt::Key_A:
        case Qt::Key_C:
        case Qt::Key_V:
        case Qt::Key_X: return false;
        case Qt::Key_Y:
        case Qt::Key_Z: return !hasOwnStep(watched, key.matches(QKeySequence::Undo));
        default: return true;
        }
    }
};

} // namespace

bool focusNextInLayout(QWidget& root, bool forwards)
{
    QWidget* focused = root.window()->focusWidget();
    QWidgetList stops;
    collectTabStops(root, focused, stops);
    if (stops.isEmpty()) return false;
    if (!forwards) std::ranges::reverse(stops);

    root.window()->setAttribute(Qt::WA_KeyboardFocusChange); // Styles mark a button's focus only with this.
    stops[(stops.indexOf(focused) + 1) % stops.size()]->setFocus(forwards ? Qt::TabFocusReason
                                                                          : Qt::BacktabFocusReason);
    return true;
}

void ringFocusedViews(QWidget& area)
{
    auto ring = [&area, hasMoved = false](const QWidget* before, QWidget* now) mutable {
        hasMoved |= before && now; // The first screen stays calm.
        if (!hasMoved || !area.isAncestorOf(now)) return;
        if (!isAnyOf<QLineEdit, QAbstractButton, QComboBox, QAbstractSlider, QAbstractSpinBox, QTabBar>(now))
            new FocusRing(*now);
    };
    QObject::connect(qApp, &QApplication::focusChanged, &area, ring);
}

void putShortcutsFirst(QWidget& window)
{
    auto* priority = new ShortcutPriority(&window);
    QObject::connect(qApp, &QApplication::focusChanged, priority, [priority, &window](QWidget*, QWidget* now) {
        if (now && now->window() == &window) now->installEventFilter(priority);
    });
    for (QWidget* widget : window.findChildren<QWidget*>())
        if (isMenu(widget)) widget->installEventFilter(priority);
}

} // namespace grundyscope
