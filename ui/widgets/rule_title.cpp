#include "ui/widgets/rule_title.h"

#include "ui/document/document.h"
#include "ui/figure/paint/math_text.h"
#include "ui/theme/text_size.h"

#include <QPainter>

namespace grundyscope {

RuleTitle::RuleTitle(const Document& document)
{
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setContentsMargins(10, 8, 10, 0);
    setRelativeFont(*this, 1.1, QFont::DemiBold);
    hide();

    const auto name = [this, &document] {
        const ResultsPointer& results = document.results();
        setText(results ? QString::fromStdString(describe(results->input())) : QString());
    };
    connect(&document, &Document::resultsChanged, this, name);
    name();
}

void RuleTitle::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paintLabel(painter, contentsRect(), labelWithin(asMathematics(text()), font(), contentsRect().width()));
}

} // namespace grundyscope
