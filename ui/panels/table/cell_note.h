#pragma once

#include "ui/widgets/delay.h"
#include "ui/widgets/note_label.h"

class QAbstractItemView;

namespace grundyscope {

/// Says for a while, right at the current cell of a table, what is wrong with the entry.
class CellNote : public NoteLabel {
    Q_OBJECT

public:
    explicit CellNote(QAbstractItemView& view);

    /// False if the cell is out of sight, or the text has no room beside it.
    bool showAtCursor(const QString& fault);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QAbstractItemView& view_;
    Delay fading_{8'000, [this] { hide(); }};
};

} // namespace grundyscope
