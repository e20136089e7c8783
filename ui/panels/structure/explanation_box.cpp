#include "ui/panels/structure/explanation_box.h"

#include "core/display/words/explanation.h"
#include "ui/document/document.h"
#include "ui/theme/palette.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/link_button.h"

#include <QPainter>

namespace grundyscope {

ExplanationBox::ExplanationBox(Document& document, QWidget* parent) : QWidget(parent), document_(document)
{
    setObjectName("explanation");
    setAccessibleName(tr("Why this value?"));

    auto* close = new LinkButton("deselect", tr("Close"), tr("Select no heap"));
    connect(close, &QAbstractButton::clicked, this, [this] { document_.selectHeap(std::nullopt); });

    QLayout* head = makeRow({{title_, 1}, {close, 0, Qt::AlignTop}});
    setLayout(makeColumn({head, chips_, reason_, outcome_}, 4, {12, 9, 8, 10}));

    connect(&document, &Document::selectionChanged, this, &ExplanationBox::explain);
    connect(&document, &Document::resultsChanged, this, &ExplanationBox::explain);
    explain();
}

void ExplanationBox::explain()
{
    const std::optional<Heap> heap = document_.selectedHeap();
    setHidden(!heap);
    if (!heap) return;

    const Explanation explanation = explainValue(*document_.results(), *heap);
    title_->setText(tr("Why %1?").arg(QString::fromStdString(explanation.headline)));
    reason_->setText(QString::fromStdString(explanation.reason));
    chips_->setChips(explanation.chips);
    outcome_->setNote(QString::fromStdString(explanation.outcome));
}

void ExplanationBox::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), blend(Colors::of(palette()).accent, palette().window().color(), 0.07));
    painter.fillRect(0, 0, width(), 1, palette().mid());
}

} // namespace grundyscope
