#pragma once

#include "ui/widgets/note_label.h"

class QLineEdit;

namespace grundyscope {

/// Repeats the text of a field in wrapped lines, while that is too long for the field and its `reading` does not
/// show it. Else it takes no room.
class WholeTextLabel : public NoteLabel {
    Q_OBJECT

public:
    WholeTextLabel(QLineEdit& field, QWidget& reading);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void follow();

    QLineEdit& field_;
    const QWidget& reading_;
};

} // namespace grundyscope
