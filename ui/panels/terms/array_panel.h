#pragma once

#include "core/sequence/patterns/array_page.h"
#include "ui/panels/terms/grid_tab.h"

#include <QCheckBox>

namespace grundyscope {

/// The array whose row v holds the heaps with value v. Only a page around what is in view is ever kept.
class ArrayPanel : public GridTab {
    Q_OBJECT

public:
    explicit ArrayPanel(Document& document);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void copy(bool asLatex);
    void forgetArray();
    void describeArray();
    void followView();
    void readPage(HeapRange rows, HeapRange columns, Heap lastHeap);
    void showPage();
    void locateSelection();

    QCheckBox* addsOne_ = named(new QCheckBox(tr("Add 1 to each heap")), "arrayAddsOne");
    QString knownName_; ///< Under which the array is known in the literature, if it is.

    std::shared_ptr<const ArrayPage> page_;
    HeapRange wantedRows_; ///< Of the page that is shown or on its way.
    HeapRange wantedColumns_;
    GridPlace extent_;                                  ///< The rows and columns that the array is known to have.
    std::optional<std::pair<Heap, GridPlace>> located_; ///< The selected heap and its place, even off the page.

    JobRunner pageJob_{document_.jobs(), tr("Reading the array")};
    JobRunner locateJob_{document_.jobs(), tr("Finding the heap in the array")};
};

} // namespace grundyscope
