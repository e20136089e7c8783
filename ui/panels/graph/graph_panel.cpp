#include "ui/panels/graph/graph_panel.h"

#include "ui/panels/graph/graph_actions.h"
#include "ui/panels/graph/graph_display.h"
#include "ui/panels/graph/graph_session.h"
#include "ui/panels/graph/graph_transfers.h"
#include "ui/panels/widgets/note_label.h"

#include <QToolBar>
#include <QVBoxLayout>

namespace grundyscope {

GraphPanel::GraphPanel(Document& document)
    : session_(std::make_unique<GraphSession>(document)),
      display_(std::make_unique<GraphDisplay>(*session_)),
      transfers_(std::make_unique<GraphTransfers>(*session_, *display_))
{
    setObjectName("graphPanel");
    setFocusProxy(display_.get());
    transfers_->setParent(this);

    auto* actions = new GraphActions(*this, *session_, *display_, *transfers_);
    QToolBar* bar = actions->makeToolBar();
    bar->setContentsMargins(6, 3, 6, 3);

    auto* complaint = new NoteLabel;
    complaint->setObjectName("graphComplaint");
    complaint->setContentsMargins(12, 2, 12, 6);
    const auto complain = [complaint](const QString& text) { complaint->setNote(text, NoteLabel::Tone::Warning); };
    connect(session_.get(), &GraphSession::complaint, this, complain);
    connect(transfers_.get(), &GraphTransfers::complaint, this, complain);
    connect(session_.get(), &GraphSession::drawingChanged, this, [complain] { complain({}); });
    connect(actions, &GraphActions::starting, this, [this, complain] {
        complain({});
        if (!isVisible()) emit wanted();
    });

    auto* rule = new QWidget;
    rule->setFixedHeight(1);
    rule->setBackgroundRole(QPalette::Mid);
    rule->setAutoFillBackground(true);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(bar);
    column->addWidget(complaint);
    column->addWidget(rule);
    column->addWidget(display_.get(), 1);
}

GraphPanel::~GraphPanel()
{
    delete findChild<GraphActions*>(); // It uses the members, so it goes first.
}

void GraphPanel::openFile(const QString& path)
{
    emit wanted();
    transfers_->open(path);
}

void GraphPanel::showEvent(QShowEvent*)
{
    session_->setActive(true);
}

void GraphPanel::hideEvent(QHideEvent*)
{
    session_->setActive(false);
}

} // namespace grundyscope
