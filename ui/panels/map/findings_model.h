#pragma once

#include "core/io/reports/findings_table.h"

#include <QAbstractTableModel>

namespace grundyscope {

/// The table of a sweep. Numbers sort as numbers, and empty cells come last either way.
class FindingsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    /// Its rows are in the order of the sweep. They are shown sorted as the last ones were.
    void setTable(FindingsTable table);

    /// In the order shown.
    FindingsTable table() const;

    /// The number in the sweep of the rule in a row.
    std::size_t ruleAt(int row) const { return order_[row]; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    QVariant alignmentOf(int column) const;

    FindingsTable table_;
    std::vector<std::size_t> order_;
    int sortColumn_ = 0;
    Qt::SortOrder sortOrder_ = Qt::AscendingOrder;
};

} // namespace grundyscope
