#include "ui/window/notice_bar.h"

#include "ui/document/document.h"
#include "ui/theme/palette.h"
#include "ui/theme/text_size.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layouts.h"

#include <QPainter>
#include <QPlainTextEdit>
#include <QtMath>

#include <algorithm>

namespace grundyscope {

NoticeBar::NoticeBar(Document& document) : text_(named(new QPlainTextEdit, "noticeText", tr("Notices")))
{
    setObjectName("noticeBar");
    text_->setReadOnly(true);
    text_->setAcceptDrops(false); // A dropped file is for the window.
    text_->setFrameShape(QFrame::NoFrame);
    text_->viewport()->setAutoFillBackground(false);

    const auto dismiss = [this] { setLines({}); };
    QPushButton* button = makeQuietButton("dismissNotices", tr("Dismiss"), tr("Hide these notices"), dismiss);
    setLayout(makeRow({{text_, 1}, button}, usualSpacing, {9, 3, 6, 4}));
    layout()->setAlignment(button, Qt::AlignTop);

    connect(&document, &Document::wasReset, this, dismiss);
    connect(&document.messages(), &Messages::noticed, this, [this](const Notices& notices) {
        QStringList lines;
        for (const Notice& notice : notices) lines << QString::fromStdString(notice.text());
        setLines(lines);
    });
    connect(text_->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &NoticeBar::fitHeight, Qt::QueuedConnection);
    followTextSize(*this, [this] { fitHeight(); });
    hide();
}

void NoticeBar::reportException(const QString& reason)
{
    const QString line =
        tr("The last action could not be finished: %1. Your work is still open; save it, to be safe.").arg(reason);
    const auto addLine = [this, line] {
        if (!lines_.contains(line)) setLines(QStringList(line) + lines_);
    };
    QMetaObject::invokeMethod(this, addLine, Qt::QueuedConnection);
}

void NoticeBar::setLines(const QStringList& lines)
{
    lines_ = lines;
    text_->setPlainText(lines.join('\n'));
    fitHeight();
    setHidden(lines.isEmpty());
}

void NoticeBar::fitHeight()
{
    constexpr int mostLines = 4; // More scroll.
    const QTextDocument& page = *text_->document();
    const int lines = std::clamp(qCeil(page.size().height()), 1, mostLines); // A plain document measures in lines.
    text_->setFixedHeight(lines * qCeil(QFontMetricsF(text_->font()).height()) + 2 * qCeil(page.documentMargin()) + 2);
}

void NoticeBar::paintEvent(QPaintEvent*)
{
    const Colors& colors = Colors::of(palette());
    QPainter painter(this);
    painter.fillRect(rect(), blend(colors.edited, colors.ground, 0.12));
    painter.fillRect(0, height() - 1, width(), 1, colors.grid);
    painter.fillRect(0, 0, 3, height(), colors.edited);
}

} // namespace grundyscope
