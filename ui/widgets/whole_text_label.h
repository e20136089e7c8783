#pragma once

#include "ui/widgets/note_label.h"

class QLineEdit;

namespace grundyscope {

/// Repeats the text of a field in wrapped lines, while that is too long for the field. Else it takes no room.
class WholeTextLabel : public NoteLabel {
    Q_OBJECT

public:
    explicit WholeTextLabel(QLineEdit& field);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void follow();

    QLineEdit& field_;
};

} // namespace grundyscope
