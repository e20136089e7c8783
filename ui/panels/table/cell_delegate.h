#pragma once

#include <QStyledItemDelegate>

namespace grundyscope {

/// Draws the cells of the rule table, and runs the field that opens in one.
class CellDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    /// Takes what was typed. False if it cannot go into a cell, and then the field stays open.
    using Committer = std::function<bool(const QString& text)>;

    /// The space on each side of a number.
    static constexpr int padding = 6;

    CellDelegate(Committer commit, QObject* parent) : QStyledItemDelegate(parent), commit_(std::move(commit)) {}

    /// The width that digits have, over that which they need. Below 1 they shrink.
    void setRoom(double ratio) { room_ = ratio; }

    /// Hands over what is in the open field, if any, and closes it.
    void finishEditing();

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option, const QModelIndex&) const override;

    // The field is filled once, as it opens: a result that arrives must not replace what is being typed.
    void setEditorData(QWidget*, const QModelIndex&) const override {}
    void setModelData(QWidget* editor, QAbstractItemModel*, const QModelIndex&) const override { commit(*editor); }

signals:
    /// A key has closed the field, and should now move the cursor.
    void leftBy(int key);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool commit(QWidget& editor) const;

    Committer commit_;
    double room_ = 1;
};

} // namespace grundyscope
