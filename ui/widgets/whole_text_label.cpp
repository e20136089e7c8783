#include "ui/widgets/whole_text_label.h"

#include "ui/theme/text_size.h"

#include <QEvent>
#include <QLineEdit>
#include <QRegularExpression>

namespace grundyscope {

WholeTextLabel::WholeTextLabel(QLineEdit& field, QWidget& reading) : field_(field), reading_(reading)
{
    setObjectName(field.objectName() + "WholeText");
    setRelativeFont(*this, 1);
    field.installEventFilter(this);
    reading.installEventFilter(this);
    connect(&field, &QLineEdit::textChanged, this, &WholeTextLabel::follow);
}

bool WholeTextLabel::eventFilter(QObject*, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::Resize || type == QEvent::Show || type == QEvent::HideToParent) follow();
    return false;
}

void WholeTextLabel::follow()
{
    constexpr int marginsAndButton = 36;
    constexpr qsizetype longest = 240; // More would push the table out of sight.
    static const QRegularExpression joint(R"(([,+*/%(-])(?=\S))");

    QString whole = field_.text();
    if (whole.size() > longest) whole = whole.left(longest) + "…";
    const bool fits = field_.fontMetrics().horizontalAdvance(whole) + marginsAndButton <= field_.width();
    constexpr QChar mayBreak(0x200B);
    setNote(fits || !reading_.isHidden() || !field_.isVisible() ? QString()
                                                                : whole.replace(joint, QString("\\1") + mayBreak));
}

} // namespace grundyscope
