#include "ui/widgets/typed_field.h"

#include "ui/document/document.h"
#include "ui/theme/palette.h"

#include <QPainter>
#include <QScopedValueRollback>

namespace grundyscope {

TypedField::TypedField(Document& document, const QString& name, const QString& accessibleName)
{
    setObjectName(name);
    setAccessibleName(accessibleName);
    setTextMargins(3, 0, 3, 0);
    setAcceptDrops(false); // A dropped file is for the window.

    const auto settleEarly = [this] {
        if (pause_.isActive()) settle();
    };
    connect(this, &QLineEdit::textEdited, this, [this, &document] {
        pause_.start();
        if (fault_) fault_->column = 0;
        emit faultChanged();
        emit document.typing().changed();
    });
    connect(this, &QLineEdit::editingFinished, this, settleEarly);
    connect(&document.typing(), &Typing::flushWanted, this, settleEarly);
    connect(&document.typing(), &Typing::draftWanted, this, [this](Inputs& draft) {
        if (pause_.isActive()) emit drafted(draft, text().toStdString());
    });
}

void TypedField::follow(const std::string& value)
{
    pause_.stop();
    if (isSettling_ || text().toStdString() == value) return;
    setText(QString::fromStdString(value));
    if (!hasFocus()) setCursorPosition(0); // The start of a long text tells more than its end.
}

void TypedField::markFault(const std::optional<Place>& place)
{
    if (!fault_ && !place) return;
    fault_ = place;
    update();
    emit faultChanged();
}

std::vector<std::string> TypedField::spellings() const
{
    const bool stillApply = fault_ && fault_->column > 0 && fault_->text == text().toStdString();
    return stillApply ? fault_->spellings : std::vector<std::string>();
}

void TypedField::respell(std::size_t index)
{
    if (index >= spellings().size()) return;
    std::u32string characters = text().toStdU32String();
    characters.replace(fault_->column - 1, fault_->length, QString::fromStdString(spellings()[index]).toStdU32String());
    setText(QString::fromStdU32String(characters).trimmed());
    setFocus();
    markFault(std::nullopt);
    settle();
}

void TypedField::settle()
{
    pause_.stop();
    setModified(false); // From here on, Undo is the document's.
    const QScopedValueRollback settling(isSettling_, true);
    emit settled(text().toStdString());
}

void TypedField::paintEvent(QPaintEvent* event)
{
    QLineEdit::paintEvent(event);
    if (!fault_) return;

    const QColor warning = Colors::of(palette()).warning;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(warning);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    if (fault_->column == 0) return;

    // The text may be scrolled, and only the cursor tells how far.
    const QFontMetricsF metrics(font());
    const double origin = cursorRect().center().x() + 1 - metrics.horizontalAdvance(text().left(cursorPosition()));
    const std::u32string characters = text().toStdU32String();
    const auto edgeAt = [&](std::size_t count) {
        return origin + metrics.horizontalAdvance(QString::fromStdU32String(characters.substr(0, count)));
    };
    const double left = edgeAt(fault_->column - 1);
    const QRectF place(left, 4, std::max(edgeAt(fault_->column - 1 + fault_->length) - left, 6.0), height() - 8);

    painter.setClipRect(rect().adjusted(3, 0, -3, 0));
    painter.fillRect(place.adjusted(0, place.height() - 2, 0, 0), warning);
    painter.setOpacity(0.15);
    painter.fillRect(place, warning);
}

} // namespace grundyscope
