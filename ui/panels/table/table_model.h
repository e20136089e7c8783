#pragma once

#include "core/analysis/conjecture/calculated.h"
#include "core/display/table/table_rows.h"
#include "ui/jobs/job_runner.h"
#include "ui/widgets/delay.h"

#include <QAbstractTableModel>

namespace grundyscope {

class Document;

/// The rule as rows of n, min, max, g, n − g and the sequences of the lines. TableEditor makes the changes.
/// QTableView cannot hold 10⁹ rows, so the model is a window onto rows(), which starts at offset().
class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Role {
        EditedRole = Qt::UserRole, ///< bool
        FormerRole,                ///< The text that a cell of g or n − g had before the edits changed it.
        StaleRole,                 ///< bool: the cell belongs to an older rule.
    };

    static constexpr int windowRows = 100'000;

    explicit TableModel(Document& document);

    const TableRows& rows() const { return rows_; }
    bool hasRowFor(Heap heap) const { return rows_.rowFrom(heap) != rows_.rowFrom(heap + 1); }
    bool hasColumn(int column) const; ///< A game may have no min and max.
    Heap offset() const { return offset_; }
    Heap heapAt(const QModelIndex& index) const { return rows_.heapAt(offset_ + index.row()); }

    /// Moves the window so that `row` is as near its middle as can be.
    void centerOn(Heap row);
    void showOnlyEdited(bool only);

    /// Says which rows are on screen. A formula can be slow, so their bounds are worked out by a job.
    void setVisibleRows(HeapRange rows);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    using RowBounds = std::array<std::optional<Heap>, 2>;

    void updateRows();
    void updateSequences();
    void updateStaleness();
    void fetchBounds();
    void announceData();

    std::optional<Heap> typedAt(int column, Heap heap) const;
    std::optional<Heap> ruleValue(Bound bound, Heap heap) const;
    bool hasNoValue(Bound bound, Heap heap) const { return ruleValues_.contains(heap) && !ruleValue(bound, heap); }
    std::optional<Heap> formerTermAt(int column, Heap heap) const;
    QString textAt(int column, Heap heap) const;
    QString toolTipAt(int column, Heap heap) const;

    Document& document_;
    TableRows rows_;
    std::vector<CalculatedPointer> sequences_;
    Heap offset_ = 0;
    bool onlyEdited_ = false;

    bool looksStale_ = false;
    /// Most results come within a moment, and greying the table meanwhile would only flicker.
    Delay staleTimer_{200, [this] {
                          looksStale_ = true;
                          announceData();
                      }};

    HeapRange visibleRows_;
    HeapRange fetchedRows_;
    std::map<Heap, RowBounds> ruleValues_; ///< Of the heaps on and near the screen, with no edits.
    JobRunner boundsJob_;
};

} // namespace grundyscope
