#include "ui/panels/terms/grid_tab.h"

#include "ui/figure/paint/math_text.h"
#include "ui/theme/text_size.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/layouts.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPainter>

namespace grundyscope {
namespace {

/// One line, set as mathematics.
class RuleTitle final : public QLabel {
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        paintLabel(painter, contentsRect(), labelWithin(asMathematics(text()), font(), contentsRect().width()));
    }
};

} // namespace

GridTab::GridTab(Document& document, const QString& name, const QString& spokenName)
    : document_(document),
      note_(named(new NoteLabel, name + "Note")),
      grid_(named(new NumberGrid(document), name + "Grid", spokenName)),
      ruleTitle_(named(new RuleTitle, name + "Rule"))
{
    setObjectName(name + "Panel");
    setFocusProxy(grid_);
    grid_->setContextMenuPolicy(Qt::ActionsContextMenu);
    ruleTitle_->setTextFormat(Qt::PlainText);
    ruleTitle_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    ruleTitle_->setContentsMargins(10, 8, 10, 0);
    setRelativeFont(*ruleTitle_, 1.1, QFont::DemiBold);
    ruleTitle_->hide();

    const auto nameRule = [this] {
        const ResultsPointer& results = document_.results();
        ruleTitle_->setText(results ? QString::fromStdString(describe(results->input())) : QString());
    };
    connect(&document, &Document::resultsChanged, this, nameRule);
    nameRule();
}

void GridTab::layOutUnder(QLayout* controls)
{
    setLayout(makeColumn({ruleTitle_, controls, {grid_, 1}}, 0));
}

QAction* GridTab::addCopyAction(const QString& name, const QString& text, const QString& tip,
                                const std::function<void()>& run)
{
    const bool isFirst = grid_->actions().isEmpty();
    QAction* action = makeAction(this, name, text, tip, isFirst ? QKeySequence::Copy : QKeySequence(), run);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    grid_->addAction(action);
    return action;
}

void GridTab::putOnClipboard(const QString& text, const QString& what)
{
    QGuiApplication::clipboard()->setText(text);
    emit document_.messages().status(tr("Copied %1").arg(what));
}

} // namespace grundyscope
