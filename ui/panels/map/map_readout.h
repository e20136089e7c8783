#pragma once

#include "ui/panels/map/map_view.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/note_label.h"

#include <QLabel>

namespace grundyscope {

/// Says what the cell in focus holds, beside a small plot of its rule.
class MapReadout : public QWidget {
    Q_OBJECT

public:
    MapReadout(Document& document, const MapFigureSource& source, const MapView& view);

private:
    void refresh();

    Document& document_;
    const MapFigureSource& source_;
    const MapView& view_;
    QLabel* name_ = named(new QLabel, "mapCellName");
    QLabel* content_ = named(new QLabel, "mapCellContent");
    NoteLabel* remark_ = named(new NoteLabel, "mapCellRemark");
    QLabel* plot_ = new QLabel;
    std::pair<std::weak_ptr<const MapGrid>, std::size_t> glanced_; ///< The rule whose plot is shown or on its way.
    JobRunner job_;
};

} // namespace grundyscope
