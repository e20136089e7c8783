#include "ui/panels/lines/proof_view.h"

#include "ui/theme/palette.h"
#include "ui/widgets/controls.h"

#include <QPainter>

namespace grundyscope {

ProofView::ProofView(const QString& name)
{
    asProseLabel(this, name);
    setAccessibleName(tr("Proof"));
    setTextFormat(Qt::RichText);
    setFocusPolicy(Qt::ClickFocus);
    setContentsMargins(16, 2, 8, 6);
    hide();
}

void ProofView::present(const WrittenProof& proof)
{
    setText(QString::fromStdString(proof.html()));
}

/// The rule down its side has the color of the dot that marks a finding as proved.
void ProofView::paintEvent(QPaintEvent* event)
{
    QPainter(this).fillRect(6, 4, 2, height() - 10, Colors::of(palette()).generations[2]);
    QLabel::paintEvent(event);
}

} // namespace grundyscope
