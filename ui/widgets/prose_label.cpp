#include "ui/widgets/prose_label.h"

#include <QLabel>

namespace grundyscope {

QLabel* asProseLabel(QLabel* label, const QString& name)
{
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setMinimumWidth(1); // A long word must not widen the panel.
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

} // namespace grundyscope
