#include "ui/panels/table/cell_delegate.h"

#include "ui/document/exception_guard.h"
#include "ui/panels/table/table_model.h"
#include "ui/theme/palette.h"
#include "ui/widgets/controls.h"

#include <QAbstractItemView>
#include <QGlyphRun>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>

namespace grundyscope {
namespace {

QColor cellGround(const QStyleOptionViewItem& option, const QModelIndex& index, const QModelIndex& current)
{
    const Colors& colors = Colors::of(option.palette);
    QColor ground = boundOf(index.column()) ? colors.ground : blend(colors.grid, colors.ground, 0.45);
    if (index.row() == current.row()) ground = blend(colors.accent, ground, 0.07);
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    if (index.data(TableModel::EditedRole).toBool())
        return blend(colors.edited, colors.ground, isSelected ? 0.48 : 0.2);
    return isSelected ? blend(colors.accent, ground, 0.2) : ground;
}

/// A corner of colour, so that an edit does not show by its tint alone.
void paintEditMark(QPainter& painter, const QRectF& cell, const QColor& color)
{
    constexpr double side = 7;
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(
        QPolygonF{cell.topLeft(), cell.topLeft() + QPointF(side, 0), cell.topLeft() + QPointF(0, side)});
}

/// Right-aligns the text with every digit as wide as a 0, so that places line up in a font whose 1 is narrow.
/// Returns where it starts.
double paintDigits(QPainter& painter, const QRectF& room, const QString& text)
{
    // Glyph by glyph, as shaping each digit would take a third of a slider step.
    QGlyphRun run;
    run.setRawFont(QRawFont::fromFont(painter.font()));
    const QRawFont font = run.rawFont();
    run.setGlyphIndexes(font.glyphIndexesForString(text));
    const QList<QPointF> advances = font.advancesForGlyphIndexes(run.glyphIndexes());
    const double digitWidth = font.advancesForGlyphIndexes(font.glyphIndexesForString("0")).value(0).x();

    QList<QPointF> positions(advances.size());
    double left = room.right();
    for (qsizetype index = advances.size(); index-- > 0;) {
        const double width = text[index].isDigit() ? digitWidth : advances[index].x();
        left -= width;
        positions[index] = {left + (width - advances[index].x()) / 2, 0};
    }
    run.setPositions(positions);
    painter.drawGlyphRun(QPointF(0, qRound(room.center().y() + font.capHeight() / 2)), run);
    return left;
}

/// The value from before the edits, if the new one leaves room for it.
void paintFormerValue(QPainter& painter, const QRectF& room, const QString& former, const QColor& color)
{
    QFont font = painter.font();
    font.setBold(false);
    font.setPointSizeF(QFontInfo(font).pointSizeF() * 0.8);
    const QString text = former + "→";
    if (QFontMetricsF(font).horizontalAdvance(text) > room.width()) return;
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(room, Qt::AlignRight | Qt::AlignVCenter, text);
}

void paintCellText(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index, double ratio)
{
    const Colors& colors = Colors::of(option.palette);
    const QString text = index.data().toString();
    const QString former = index.data(TableModel::FormerRole).toString();
    const bool isChanged = !former.isEmpty();

    QFont font = option.font;
    const bool isTight = ratio < 1.15; // Bold digits are up to that much wider.
    font.setBold(!isTight &&
                 (index.data(TableModel::EditedRole).toBool() || (isChanged && index.column() == ValueColumn)));
    font.setPointSizeF(QFontInfo(font).pointSizeF() * std::min(ratio, 1.0));
    QColor ink = index.column() == HeapColumn ? colors.faintText : colors.text;
    if (isChanged) ink = colors.changed;
    if (index.data(TableModel::StaleRole).toBool()) ink = blend(ink, colors.ground, 0.4);

    const int padding = isTight ? CellDelegate::padding / 2 : CellDelegate::padding;
    QRectF room = QRectF(option.rect).adjusted(2, 0, -padding - 1, -1);
    painter.setFont(font);
    painter.setPen(ink);
    room.setRight(paintDigits(painter, room, text) - 2);
    if (isChanged && index.column() == ValueColumn) paintFormerValue(painter, room, former, colors.faintText);
}

} // namespace

void CellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const Colors& colors = Colors::of(option.palette);
    const auto* view = qobject_cast<const QAbstractItemView*>(parent());
    const QRect cell = option.rect;
    painter->save();
    guarded([&] { painter->fillRect(cell, cellGround(option, index, view->currentIndex())); });
    painter->fillRect(QRect(cell.left(), cell.bottom(), cell.width(), 1), colors.grid);
    painter->fillRect(QRect(cell.right(), cell.top(), 1, cell.height()), colors.grid);
    guarded([&] { paintCellText(*painter, option, index, room_); });

    painter->setRenderHint(QPainter::Antialiasing);
    if (index.data(TableModel::EditedRole).toBool()) paintEditMark(*painter, cell, colors.edited);
    if (option.state.testFlag(QStyle::State_HasFocus)) {
        painter->setPen(QPen(colors.accent, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(QRectF(cell).adjusted(1, 1, -1, -1));
    }
    painter->restore();
}

QWidget* CellDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const Colors& colors = Colors::of(option.palette);
    const QString columnName = index.model()->headerData(index.column(), Qt::Horizontal).toString();
    QLineEdit* field = named(new QLineEdit(index.data().toString(), parent), "cellField", columnName);
    field->setAlignment(Qt::AlignRight);
    field->setStyleSheet(QString("QLineEdit { border: 2px solid %1; background: %2; color: %3; padding-right: 1px; }")
                             .arg(colors.accent.name(), colors.ground.name(), colors.text.name()));

    // A formula needs more room than a number.
    connect(field, &QLineEdit::textChanged, field, [field, parent](const QString& text) {
        const int wanted = field->fontMetrics().horizontalAdvance(text) + 3 * padding;
        field->resize(std::max(field->width(), std::min(wanted, parent->width() - field->x())), field->height());
    });
    return field;
}

void CellDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option, const QModelIndex&) const
{
    const bool hasGrown = editor->isVisible() && editor->width() > option.rect.width();
    editor->setGeometry({option.rect.topLeft(), hasGrown ? editor->size() : option.rect.size()});
}

bool CellDelegate::commit(QWidget& editor) const
{
    auto& field = static_cast<QLineEdit&>(editor);
    if (!field.isModified()) return true;
    field.setModified(false); // First, since the change may close the field, which commits again.
    if (commit_(field.text())) return true;
    field.setModified(true);
    return false;
}

void CellDelegate::finishEditing()
{
    for (QLineEdit* field : parent()->findChildren<QLineEdit*>("cellField")) {
        if (field->isHidden()) continue;
        commit(*field);
        field->setModified(false);
        emit closeEditor(field);
    }
}

bool CellDelegate::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::KeyPress) return QStyledItemDelegate::eventFilter(watched, event);

    auto& field = *static_cast<QLineEdit*>(watched);
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key == Qt::Key_Escape) field.setModified(false);
    constexpr std::array leavingKeys{Qt::Key_Return,  Qt::Key_Enter, Qt::Key_Tab,
                                     Qt::Key_Backtab, Qt::Key_Up,    Qt::Key_Down};
    if (std::ranges::find(leavingKeys, key) == leavingKeys.end())
        return QStyledItemDelegate::eventFilter(watched, event);

    if (!commit(field)) {
        field.selectAll();
        return true;
    }
    if (!field.isHidden()) emit closeEditor(&field);
    emit leftBy(key);
    return true;
}

} // namespace grundyscope
