#pragma once

#include "ui/panels/table/table_model.h"

#include <QHeaderView>

namespace grundyscope {

/// The columns of the table: their widths, and their names, which stand over the digits.
class TableHeader final : public QHeaderView {
public:
    TableHeader(const TableModel& model, QWidget* parent) : QHeaderView(Qt::Horizontal, parent), model_(model) {}

    /// Shares `room` out by what these rows of the model need. Numbers shrink a little before the table scrolls
    /// sideways. Returns the width that digits get, over that which they need.
    double fitColumns(int firstRow, int lastRow, int room, const QFont& cellFont);

    QSize sizeHint() const override { return {length(), fontMetrics().height() + 7}; }

private:
    void paintSection(QPainter* painter, const QRect& rect, int column) const override;

    const TableModel& model_;
};

} // namespace grundyscope
