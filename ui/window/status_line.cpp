#include "ui/window/status_line.h"

#include "core/display/words/time_left.h"
#include "ui/document/document.h"
#include "ui/theme/text_size.h"
#include "ui/widgets/actions.h"

#include <QPainter>

#include <array>

namespace grundyscope {
namespace {

constexpr int quietMilliseconds = 300;
constexpr int pollMilliseconds = 50;
constexpr int noticeMilliseconds = 10'000;
constexpr int progressSteps = 1000;

/// One line of plain text that ends in "…" rather than widen the window.
class ElidedLabel final : public QLabel {
public:
    ElidedLabel()
    {
        setTextFormat(Qt::PlainText);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        setContentsMargins(4, 0, 4, 0);
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        // The bar can fail to hide it under a message, as on the way to full screen.
        if (!static_cast<const QStatusBar*>(parentWidget())->currentMessage().isEmpty()) return;
        const QString shown = fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width());
        QPainter(this).drawText(contentsRect(), Qt::AlignVCenter, shown);
    }
};

/// In the order of Tab.
constexpr std::array tabHints{
    QT_TR_NOOP("Each heap gets the first of 0, 1, 2, … that is missing among the heaps it can move to. Click a dot to "
               "see it."),
    QT_TR_NOOP("Click a term to see why it has its value. Drag over terms to copy them."),
    QT_TR_NOOP("Each row holds the heaps of one value. Click a heap to see why it is there."),
    QT_TR_NOOP("Click a heap to take counters from it. H gives a hint, and Backspace takes a move back."),
    QT_TR_NOOP("In a graph an arrow is a move, and a vertex has the least value that its arrows do not reach."),
    QT_TR_NOOP("A map shows one rule for each value of a parameter. The other tabs follow the one that you click.")};

} // namespace

StatusLine::StatusLine(Document& document)
    : document_(document),
      explanation_(named(new ElidedLabel, "statusText")),
      cancel_(makeAction(this, "cancel", tr("Cancel Computation"), tr("Stop the work in progress"), Qt::Key_Escape))
{
    setObjectName("statusLine");
    setSizeGripEnabled(false);
    activity_->setTextFormat(Qt::PlainText);
    progress_->setRange(0, progressSteps);
    progress_->setTextVisible(false);
    progress_->setFixedSize(140, 8);
    cancelButton_->setToolTip(tipWithShortcut(*cancel_));
    followTextSize(*this, [this] {
        cancelButton_->setFixedHeight(fontMetrics().height() + 6);
        explanation_->setMinimumHeight(cancelButton_->height()); // So the bar keeps its height when Cancel shows.
    });

    addWidget(explanation_, 1);
    addPermanentWidget(activity_);
    addPermanentWidget(progress_);
    addPermanentWidget(cancelButton_);
    addAction(cancel_);

    poll_.setInterval(pollMilliseconds);
    connect(&poll_, &QTimer::timeout, this, &StatusLine::showActivity);
    connect(&document.jobs(), &JobMonitor::jobStarted, this, [this] {
        if (!poll_.isActive()) poll_.start();
    });
    connect(cancelButton_, &QPushButton::clicked, cancel_, &QAction::trigger);
    connect(cancel_, &QAction::triggered, this, [this] {
        document_.jobs().cancelAll();
        showActivity();
    });
    connect(&document.messages(), &Messages::status, this, [this](const QString& text) {
        showMessage(text, noticeMilliseconds);
        sinceMessage_.start();
    });
    connect(&document, &Document::resultsChanged, this, &StatusLine::explain);
    const auto dropOldMessage = [this] {
        if (!sinceMessage_.isValid() || sinceMessage_.hasExpired(quietMilliseconds))
            clearMessage(); // Else it came with the change.
    };
    connect(&document, &Document::inputsChanged, this, dropOldMessage);
    connect(&document, &Document::tabChanged, this, dropOldMessage);
    connect(&document, &Document::tabChanged, this, &StatusLine::explain);
    explain();
    showActivity();
    poll_.start();
}

void StatusLine::explain()
{
    const Tab tab = document_.view().tab;
    QString text = document_.results() ? tr(tabHints.at(static_cast<std::size_t>(tab))) : "";
    if (document_.results() && document_.results()->board() && tab != Tab::Play)
        text =
            tab == Tab::Map
                ? tr("Each position gets the first of 0, 1, 2, … that is missing among the positions it can move to.")
                : tr("Here g(n) is g(n, 0), the bottom row of the board. The Map tab has the whole board.");
    explanation_->setText(text);
    explanation_->setToolTip("<p>" + text.toHtmlEscaped() + "</p>");
}

void StatusLine::showActivity()
{
    const std::optional<JobMonitor::Activity> activity = document_.jobs().longestActivity();
    const bool isSlow = activity && activity->milliseconds >= quietMilliseconds;
    for (QWidget* part : std::initializer_list<QWidget*>{activity_, progress_, cancelButton_}) part->setVisible(isSlow);
    // Esc is left to the panels while there is nothing to cancel.
    cancel_->setEnabled(isSlow);

    if (!activity) poll_.stop();
    if (!isSlow) return;
    const std::string left =
        describeTimeLeft(activity->fraction, static_cast<double>(activity->millisecondsOfNewest) / 1000);
    activity_->setText(activity->label + (left.empty() ? "…" : ": " + QString::fromStdString(left)));
    progress_->setValue(static_cast<int>(activity->fraction * progressSteps));
}

} // namespace grundyscope
