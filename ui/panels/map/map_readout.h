#pragma once

#include "ui/panels/map/map_view.h"

class QLabel;

namespace grundyscope {

class NoteLabel;

/// Says what the cell in focus holds, beside a small plot of its rule.
class MapReadout : public QWidget {
    Q_OBJECT

public:
    MapReadout(Document& document, const MapFigureSource& figureSource, const MapView& view);

private:
    void refresh();

    const MapFigureSource& figureSource_;
    const MapView& view_;
    QLabel* name_;
    QLabel* content_;
    NoteLabel* remark_;
    QLabel* plot_;
    std::pair<std::weak_ptr<const MapGrid>, std::size_t> glanced_; ///< The rule whose plot is shown or on its way.
    JobRunner job_;
};

} // namespace grundyscope
