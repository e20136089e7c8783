#include "ui/theme/flat_style.h"

#include "ui/theme/palette.h"
#include "ui/theme/text_size.h"

#include <QPainter>
#include <QScopeGuard>
#include <QStyleOption>

namespace grundyscope {
namespace {

constexpr int chevronWidth = 12;

bool isIn(const QStyleOption& option, QStyle::StateFlag state)
{
    return option.state.testFlag(state);
}

QColor accentWash(const QStyleOption& option)
{
    return blend(option.palette.highlight().color(), option.palette.base().color(), 0.16);
}

void drawRounded(QPainter& painter, const QRectF& rect, const QBrush& fill, const QPen& edge = Qt::NoPen,
                 double radius = 4)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

QColor edgeOf(const QStyleOption& option)
{
    if (!isIn(option, QStyle::State_Enabled)) return option.palette.mid().color();
    return (isIn(option, QStyle::State_HasFocus) ? option.palette.highlight() : option.palette.dark()).color();
}

QBrush buttonFill(const QStyleOption& option, const QBrush& resting)
{
    if (!isIn(option, QStyle::State_Enabled)) return resting;
    if (isIn(option, QStyle::State_Sunken)) return option.palette.mid();
    if (isIn(option, QStyle::State_On)) return accentWash(option);
    return isIn(option, QStyle::State_MouseOver) ? option.palette.midlight() : resting;
}

void drawRuleUnder(QPainter& painter, const QStyleOption& option)
{
    painter.fillRect(option.rect.left(), option.rect.bottom(), option.rect.width(), 1, option.palette.mid());
}

void drawStroke(QPainter& painter, const QPolygonF& points, const QBrush& ink, double width)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(ink, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points);
    painter.restore();
}

/// While the result lives, the painter draws round `centre`, and as much larger as the text is.
[[nodiscard]] auto growWithText(QPainter& painter, QPointF centre)
{
    painter.save();
    painter.translate(centre);
    painter.scale(textScale(), textScale());
    painter.translate(-centre);
    return qScopeGuard([&painter] { painter.restore(); });
}

/// It points up if `rise` is positive, else down.
void drawChevron(QPainter& painter, const QStyleOption& option, const QRectF& rect, double rise)
{
    const auto grown = growWithText(painter, rect.center());
    const QPolygonF chevron({QPointF(-3, rise), QPointF(0, -rise), QPointF(3, rise)});
    drawStroke(painter, chevron.translated(rect.center()), option.palette.buttonText(), 1.3);
}

void drawFlatTab(QPainter& painter, const QStyleOption& option)
{
    const QRect& rect = option.rect;
    if (isIn(option, QStyle::State_MouseOver)) painter.fillRect(rect, option.palette.midlight());
    drawRuleUnder(painter, option);
    if (isIn(option, QStyle::State_Selected))
        painter.fillRect(rect.left() + 6, rect.bottom() - 1, rect.width() - 12, 2, option.palette.highlight());
}

void drawFlatSlider(QPainter& painter, const QStyleOption& option, const QRectF& handle)
{
    const QPointF centre(handle.center().x(), QRectF(option.rect).center().y());
    const QBrush ink = isIn(option, QStyle::State_Enabled) ? option.palette.highlight() : option.palette.dark();
    QRectF track(option.rect.left() + 2, centre.y() - 2.5, option.rect.width() - 4, 5);
    drawRounded(painter, track, option.palette.dark(), Qt::NoPen, 2);
    track.setRight(centre.x());
    drawRounded(painter, track, ink, Qt::NoPen, 2);
    const QBrush knob = isIn(option, QStyle::State_HasFocus) ? ink : option.palette.base();
    const auto grown = growWithText(painter, centre);
    drawRounded(painter, QRectF(centre - QPointF(6.5, 6.5), QSizeF(13, 13)), knob, QPen(ink, 1.6), 6);
}

void drawTickBox(QPainter& painter, const QStyleOption& option, bool isRound)
{
    const bool isOn = isIn(option, QStyle::State_On);
    const QRectF box(QRectF(option.rect).center() - QPointF(7, 7), QSizeF(14, 14));
    const auto grown = growWithText(painter, box.center());
    const QPalette& palette = option.palette;
    const QBrush& live = isOn ? palette.highlight() : palette.placeholderText();
    const QBrush& ink = isIn(option, QStyle::State_Enabled) ? live : palette.dark();
    drawRounded(painter, box, isOn ? ink : palette.base(), ink.color(), isRound ? 7 : 3);
    if (!isOn) return;
    if (isRound) return drawRounded(painter, box.adjusted(4, 4, -4, -4), palette.base());

    const QPolygonF tick({QPointF(3.6, 7.2), QPointF(6, 9.7), QPointF(10.4, 4.5)});
    drawStroke(painter, tick.translated(box.topLeft()), palette.base(), 1.7);
}

/// What large text needs beside it, beyond the padding that Fusion gives at any size.
int extraPadding()
{
    return std::max(0, scaledWithText(10) - 10);
}

bool isDefaultButton(const QStyleOption* option)
{
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    return button && button->features.testFlag(QStyleOptionButton::DefaultButton) &&
           isIn(*option, QStyle::State_Enabled);
}

/// A tool button that only opens a menu, and has words to put a mark beside.
bool hasMenuChevron(const QStyleOption* option)
{
    const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option);
    return button && button->features.testFlag(QStyleOptionToolButton::HasMenu) &&
           !button->features.testFlag(QStyleOptionToolButton::MenuButtonPopup) &&
           button->toolButtonStyle != Qt::ToolButtonIconOnly;
}

} // namespace

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const
{
    const QPalette& palette = option->palette;
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    switch (element) {
    case PE_PanelButtonCommand: {
        const QBrush resting = isDefaultButton(option) ? accentWash(*option) : palette.button();
        return drawRounded(*painter, option->rect, buttonFill(*option, resting), edgeOf(*option));
    }
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck: return drawTickBox(*painter, *option, false);
    case PE_IndicatorRadioButton: return drawTickBox(*painter, *option, true);
    case PE_IndicatorArrowDown: return drawChevron(*painter, *option, option->rect, -1.5);
    case PE_IndicatorArrowUp: return drawChevron(*painter, *option, option->rect, 1.5);
    case PE_PanelButtonTool:
        if (isIn(*option, State_AutoRaise)) return drawRounded(*painter, option->rect, buttonFill(*option, {}));
        return drawRounded(*painter, option->rect, buttonFill(*option, palette.button()), edgeOf(*option));
    case PE_PanelLineEdit:
        if (!frame || frame->lineWidth == 0) break;
        return drawRounded(*painter, option->rect, palette.base(), edgeOf(*option));
    case PE_Frame:
    case PE_FrameTabWidget: return drawRounded(*painter, option->rect, Qt::NoBrush, palette.mid().color(), 0);
    case PE_PanelMenu: painter->fillRect(option->rect, palette.base()); [[fallthrough]];
    case PE_FrameMenu: return drawRounded(*painter, option->rect, Qt::NoBrush, palette.dark().color(), 0);
    case PE_FrameTabBarBase: return drawRuleUnder(*painter, *option);
    case PE_PanelStatusBar: return painter->fillRect(0, 0, option->rect.width(), 1, palette.mid());
    case PE_IndicatorToolBarSeparator:
        return painter->fillRect(option->rect.center().x(), option->rect.center().y() - 7, 1, 16, palette.mid());
    default: break;
    }
    QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const
{
    const QPalette& palette = option->palette;
    switch (element) {
    case CE_TabBarTabShape: return drawFlatTab(*painter, *option);
    case CE_Splitter:
        return painter->fillRect(option->rect, isIn(*option, State_MouseOver) ? palette.dark() : palette.mid());
    case CE_HeaderSection:
    case CE_HeaderEmptyArea: painter->fillRect(option->rect, palette.window()); return drawRuleUnder(*painter, *option);
    case CE_MenuBarEmptyArea: return drawRuleUnder(*painter, *option);
    case CE_MenuBarItem:
        if (isIn(*option, State_Selected)) drawRounded(*painter, option->rect, palette.mid());
        return QCommonStyle::drawControl(element, option, painter, widget); // NOLINT(bugprone-parent-virtual-call)
    case CE_MenuItem: return drawMenuItem(*option, *painter, widget);
    case CE_ToolBar:
    case CE_ProgressBarContents: return;
    case CE_ProgressBarGroove:
        if (const auto* bar = qstyleoption_cast<const QStyleOptionProgressBar*>(option)) {
            QRectF done = bar->rect;
            done.setWidth(done.width() * (bar->progress - bar->minimum) / std::max(1, bar->maximum - bar->minimum));
            drawRounded(*painter, bar->rect, palette.mid());
            if (done.width() > 1) drawRounded(*painter, done, palette.highlight());
        }
        return;
    default: QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawMenuItem(const QStyleOption& option, QPainter& painter, const QWidget* widget) const
{
    QStyleOptionMenuItem item = static_cast<const QStyleOptionMenuItem&>(option);
    if (item.menuItemType == QStyleOptionMenuItem::Separator && item.text.isEmpty()) {
        painter.fillRect(item.rect.left() + 6, item.rect.center().y(), item.rect.width() - 12, 1, item.palette.mid());
        return;
    }
    if (isIn(item, State_Selected) && isIn(item, State_Enabled))
        drawRounded(painter, item.rect.adjusted(3, 0, -3, 0), accentWash(item));
    item.state.setFlag(State_Selected, false);

    const QString aside = item.text.section('\t', 1);
    item.text = item.text.section('\t', 0, 0);
    QProxyStyle::drawControl(CE_MenuItem, &item, &painter, widget);

    painter.save();
    painter.setPen((isIn(item, State_Enabled) ? item.palette.placeholderText() : item.palette.dark()).color());
    const QRect column = item.rect.adjusted(item.rect.width() - item.reservedShortcutWidth - 14, 0, 0, 0);
    painter.drawText(column, Qt::AlignVCenter, aside);
    painter.restore();
}

void FlatStyle::drawMenuButton(const QStyleOption& option, QPainter& painter, const QWidget* widget) const
{
    QStyleOptionToolButton button = static_cast<const QStyleOptionToolButton&>(option);
    drawPrimitive(PE_PanelButtonTool, &button, &painter, widget);
    if (isIn(button, State_HasFocus)) drawRounded(painter, button.rect, Qt::NoBrush, edgeOf(button));
    drawChevron(painter, button, button.rect.adjusted(button.rect.width() - chevronWidth - 6, 0, 0, 0), -1.5);
    button.rect.adjust(2, 0, -chevronWidth, 0);
    drawControl(CE_ToolButtonLabel, &button, &painter, widget);
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const
{
    const auto rectOf = [&](SubControl part) { return subControlRect(control, option, part, widget); };
    const auto* spinBox = qstyleoption_cast<const QStyleOptionSpinBox*>(option);
    switch (control) {
    case CC_ComboBox:
        drawRounded(*painter, option->rect, option->palette.button(), edgeOf(*option));
        return drawChevron(*painter, *option, rectOf(SC_ComboBoxArrow), -1.5);
    case CC_SpinBox:
        drawRounded(*painter, option->rect, option->palette.base(), edgeOf(*option));
        if (!spinBox || spinBox->buttonSymbols == QAbstractSpinBox::NoButtons) return;
        drawChevron(*painter, *option, rectOf(SC_SpinBoxUp).translated(0, 1), 1.5);
        return drawChevron(*painter, *option, rectOf(SC_SpinBoxDown).translated(0, -1), -1.5);
    case CC_ScrollBar:
        painter->fillRect(option->rect, option->palette.base());
        return drawRounded(*painter, rectOf(SC_ScrollBarSlider).adjusted(2, 2, -2, -2),
                           isIn(*option, State_MouseOver) ? option->palette.placeholderText() : option->palette.dark(),
                           Qt::NoPen, 3);
    case CC_ToolButton:
        if (!hasMenuChevron(option)) break;
        return drawMenuButton(*option, *painter, widget);
    case CC_Slider:
        if (!isIn(*option, State_Horizontal)) break;
        return drawFlatSlider(*painter, *option, rectOf(SC_SliderHandle));
    default: break;
    }
    QProxyStyle::drawComplexControl(control, option, painter, widget);
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_SplitterWidth: return 1;
    case PM_ScrollBarExtent: return 11;
    case PM_TabBarTabVSpace: return 16;
    case PM_TabBarTabHSpace:
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight:
    case PM_ButtonIconSize:
    case PM_SmallIconSize:
    case PM_SliderLength:
    case PM_SliderThickness: return scaledWithText(QProxyStyle::pixelMetric(metric, option, widget));
    case PM_SubMenuOverlap:
    case PM_TabBarTabOverlap:
    case PM_TabBarTabShiftVertical:
    case PM_ToolBarFrameWidth:
    case PM_ToolBarItemMargin: return 0;
    case PM_MenuVMargin:
    case PM_MenuBarHMargin: return 4;
    case PM_MenuBarVMargin: return 3;
    case PM_MenuBarItemSpacing: return 2 + extraPadding();
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* returned) const
{
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_ComboBox_Popup: return 0;
    case SH_Slider_AbsoluteSetButtons: return Qt::LeftButton;
    case SH_Table_GridLineColor: return option ? static_cast<int>(option->palette.midlight().color().rgba()) : 0;
    default: return QProxyStyle::styleHint(hint, option, widget, returned);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                                  const QWidget* widget) const
{
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    switch (type) {
    case CT_LineEdit:
    case CT_ComboBox:
    case CT_SpinBox: return size.expandedTo({0, option->fontMetrics.height() + 10});
    case CT_PushButton: return (size + QSize(extraPadding(), 0)).expandedTo({0, option->fontMetrics.height() + 10});
    case CT_ToolButton: return size + QSize(hasMenuChevron(option) ? chevronWidth : 0, 0);
    case CT_MenuItem: {
        // The menu adds the column of shortcuts itself, and Fusion would count it once more.
        QStyleOptionMenuItem item = *static_cast<const QStyleOptionMenuItem*>(option);
        item.reservedShortcutWidth = 0;
        return QProxyStyle::sizeFromContents(type, &item, contents, widget) + QSize(12, 2);
    }
    default: return size;
    }
}

} // namespace grundyscope
