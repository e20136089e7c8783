#include "ui/widgets/spelling_buttons.h"

#include "ui/widgets/typed_field.h"

#include <QBoxLayout>
#include <QPushButton>

#include <algorithm>

namespace grundyscope {

SpellingButtons::SpellingButtons(TypedField& field) : field_(field)
{
    auto* box = new QHBoxLayout(this);
    box->setContentsMargins({});
    constexpr std::size_t mostSpellings = 3;
    for (std::size_t index = 0; index < mostSpellings; ++index) {
        auto* button = new QPushButton;
        button->setObjectName(QString("%1Spelling%2").arg(field.objectName()).arg(index + 1));
        button->setFocusPolicy(Qt::TabFocus);
        button->setMinimumWidth(1); // A long one must not widen the panel.
        connect(button, &QPushButton::clicked, &field, [&field, index] { field.respell(index); });
        box->addWidget(button);
    }
    connect(&field, &TypedField::faultChanged, this, &SpellingButtons::showSpellings);
    hide();
}

void SpellingButtons::showSpellings()
{
    constexpr std::size_t mostBytesInRow = 14;
    const std::vector<std::string> spellings = field_.spellings();
    const bool fitInRow =
        std::ranges::all_of(spellings, [](const auto& each) { return each.size() <= mostBytesInRow; });
    static_cast<QBoxLayout*>(layout())->setDirection(fitInRow ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    for (std::size_t index = 0; QPushButton* button : findChildren<QPushButton*>()) {
        const QString spelling = index < spellings.size() ? QString::fromStdString(spellings[index]).trimmed() : "";
        const int room = parentWidget()->width() - fontMetrics().horizontalAdvance("mmm");
        button->setText(fontMetrics().elidedText(spelling, Qt::ElideMiddle, room).replace('&', "&&"));
        button->setToolTip("<p>" + tr("Write %1").arg(spelling.toHtmlEscaped()));
        button->setVisible(index++ < spellings.size());
    }
    setHidden(spellings.empty());
}

} // namespace grundyscope
