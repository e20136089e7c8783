#include "ui/window/flat_style.h"

#include "ui/figure/palette.h"

#include <QPainter>
#include <QStyleOption>

namespace grundyscope {
namespace {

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

void drawChevron(QPainter& painter, const QStyleOption& option, const QRectF& rect, double rise)
{
    const QPointF centre = rect.center();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(option.palette.buttonText(), 1.3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({centre + QPointF(-3, rise), centre - QPointF(0, rise), centre + QPointF(3, rise)}));
    painter.restore();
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
    drawRounded(painter, QRectF(centre - QPointF(6.5, 6.5), QSizeF(13, 13)), knob, QPen(ink, 1.6), 6);
}

} // namespace

FlatStyle::FlatStyle() : QProxyStyle("Fusion") {}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const
{
    const QPalette& palette = option->palette;
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    switch (element) {
    case PE_PanelButtonCommand:
        return drawRounded(*painter, option->rect, buttonFill(*option, palette.button()), edgeOf(*option));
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
    case PM_TabBarTabOverlap:
    case PM_TabBarTabShiftVertical:
    case PM_ToolBarFrameWidth:
    case PM_ToolBarItemMargin: return 0;
    case PM_MenuVMargin:
    case PM_MenuBarHMargin: return 4;
    case PM_MenuBarVMargin: return 3;
    case PM_MenuBarItemSpacing: return 2;
    case PM_SubMenuOverlap: return 0;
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
    case CT_SpinBox:
    case CT_PushButton: return size.expandedTo({0, option->fontMetrics.height() + 10});
    case CT_MenuItem:
        // The menu adds the width of the shortcuts' column itself, and Fusion has counted it already.
        return size + QSize(12 - static_cast<const QStyleOptionMenuItem*>(option)->reservedShortcutWidth, 2);
    default: return size;
    }
}

} // namespace grundyscope
