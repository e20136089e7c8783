#include "ui/panels/graph/graph_panel.h"

#include "ui/panels/graph/graph_actions.h"
#include "ui/panels/graph/graph_display.h"
#include "ui/panels/graph/graph_session.h"
#include "ui/panels/graph/graph_transfers.h"
#include "ui/widgets/divider.h"
#include "ui/widgets/note_label.h"

#include <QApplication>
#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QToolBar>
#include <QVBoxLayout>

namespace grundyscope {
namespace {

/// Empty for other files, which are the window's to open.
QString graphFileIn(const QMimeData& dropped)
{
    const QString path = dropped.urls().value(0).toLocalFile();
    const QStringList endings{"dot", "gv", "txt", "csv", "tsv", "edges"};
    return endings.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive) ? path : QString();
}

} // namespace

GraphPanel::GraphPanel(Document& document)
    : session_(std::make_unique<GraphSession>(document)),
      display_(std::make_unique<GraphDisplay>(*session_)),
      transfers_(std::make_unique<GraphTransfers>(*session_, *display_))
{
    setObjectName("graphPanel");
    setAcceptDrops(true);
    setFocusProxy(display_.get());
    transfers_->setParent(this);

    actions_ = std::make_unique<GraphActions>(*this, *session_, *display_, *transfers_);
    auto* tools = new QHBoxLayout;
    tools->setContentsMargins(6, 4, 6, 4);
    tools->addWidget(actions_->makeToolBar());

    auto* complaint = new NoteLabel;
    complaint->setObjectName("graphComplaint");
    complaint->setContentsMargins(12, 2, 12, 6);
    const auto complain = [complaint](const QString& text) { complaint->setNote(text, NoteLabel::Tone::Warning); };
    connect(session_.get(), &GraphSession::complaint, this, complain);
    connect(transfers_.get(), &GraphTransfers::complaint, this, complain);
    connect(session_.get(), &GraphSession::drawingChanged, this, [complain] { complain({}); });
    connect(actions_.get(), &GraphActions::starting, this, [this, complain] {
        complain({});
        if (!isVisible()) emit wanted();
        if (!isAncestorOf(QApplication::focusWidget())) setFocus();
    });

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(tools);
    column->addWidget(complaint);
    column->addWidget(makeDivider(Qt::Horizontal));
    column->addWidget(display_.get(), 1);
}

GraphPanel::~GraphPanel() = default;

void GraphPanel::openFile(const QString& path)
{
    emit wanted();
    transfers_->open(path);
}

void GraphPanel::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(!graphFileIn(*event->mimeData()).isEmpty());
}

void GraphPanel::dropEvent(QDropEvent* event)
{
    openFile(graphFileIn(*event->mimeData()));
}

void GraphPanel::showEvent(QShowEvent*)
{
    session_->setActive(true);
}

void GraphPanel::hideEvent(QHideEvent*)
{
    session_->setActive(false);
}

void GraphPanel::exportPicture()
{
    actions_->exportPicture();
}

} // namespace grundyscope
