#include "ui/widgets/spelling_buttons.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/typed_field.h"

#include <algorithm>

namespace grundyscope {

SpellingButtons::SpellingButtons(TypedField& field) : field_(field)
{
    setLayout(makeRow({}));
    constexpr std::size_t mostSpellings = 3;
    for (std::size_t index = 0; index < mostSpellings; ++index) {
        const QString name = QString("%1Spelling%2").arg(field.objectName()).arg(index + 1);
        QPushButton* button = makeQuietButton(name, {}, {}, [&field, index] { field.respell(index); });
        button->setMinimumWidth(1); // A long one must not widen the panel.
        layout()->addWidget(button);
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
