#include "ui/panels/structure/finding_card.h"

#include "ui/panels/structure/link_button.h"
#include "ui/panels/structure/reason_button.h"
#include "ui/theme/palette.h"
#include "ui/theme/text_size.h"
#include "ui/widgets/note_label.h"
#include "ui/widgets/prose_label.h"

#include <QAction>
#include <QBoxLayout>
#include <QPainter>

namespace grundyscope {
namespace {

constexpr int cardMargin = 12;
constexpr int certaintyDotRoom = 13;

/// Statements use the hyphen, which can be pasted into other programs; on screen a minus sign reads better.
/// A formula is also kept from breaking across lines at its signs.
QString typeset(const std::string& text)
{
    return QString::fromStdString(text)
        .replace(" - ", "\u00A0−\u00A0")
        .replace("n-", "n−")
        .replace("j-", "j−")
        .replace(" + ", "\u00A0+\u00A0")
        .replace(" = ", "\u00A0=\u00A0")
        .replace(" ≥ ", "\u00A0≥\u00A0");
}

/// What pressing Show will do.
struct ShowTip {
    QString operator()(const Demonstration::Marks&) const { return QObject::tr("Light up these heaps in the plots"); }
    QString operator()(const Demonstration::Peel&) const
    {
        return QObject::tr("Delete the first occurrences, and see what is left");
    }
    QString operator()(const Demonstration::Copies&) const { return QObject::tr("Frame the copies in the plots"); }
    QString operator()(const Demonstration::Arcs&) const
    {
        return QObject::tr("Draw where each heap gets its value from");
    }
    QString operator()(const Demonstration::Fold&) const
    {
        return QObject::tr("Fold the plot into rows of one period");
    }
};

} // namespace

QLabel* makeProseLabel(const QString& name, const std::string& text)
{
    QLabel* label = asProseLabel(new QLabel, name);
    label->setText(QString::fromStdString(text));
    label->setFocusPolicy(Qt::ClickFocus);
    return label;
}

QLabel* makeTitleLabel(const QString& name, const std::string& text)
{
    QLabel* label = makeProseLabel(name, text);
    QFont bold = label->font();
    bold.setWeight(QFont::DemiBold);
    label->setFont(bold);
    return label;
}

FindingCard::FindingCard(Statement statement) : statement_(std::move(statement)), foot_(new QHBoxLayout)
{
    const QString title = QString::fromStdString(statement_.title);
    setObjectName("finding");
    setAccessibleName(title);
    setAccessibleDescription(QString::fromStdString(statement_.text));

    auto* head = new QHBoxLayout;
    head->addWidget(makeTitleLabel("title", statement_.title), 1);
    if (statement_.demonstration) {
        showButton_ = new LinkButton("show", tr("Show"), std::visit(ShowTip{}, statement_.demonstration->how));
        showButton_->setAccessibleName(tr("Show: %1").arg(title));
        showButton_->setCheckable(true);
        head->addWidget(showButton_, 0, Qt::AlignTop);
    }

    QLabel* text = makeProseLabel("text");
    text->setText(typeset(statement_.text));
    text->setContentsMargins(0, 0, cardMargin / 2, 0);

    // Links have padding of their own, so the right margin is the smaller.
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(cardMargin, 8, cardMargin / 2, 9);
    column->setSpacing(2);
    column->addLayout(head);
    column->addWidget(text);
    column->addLayout(foot_);
    if (!statement_.reason.empty()) {
        addReason(*column);
        return;
    }

    scope_ = new NoteLabel(QString::fromStdString(statement_.scope), this);
    scope_->setObjectName("scope");
    scope_->setToolTip(statement_.certainty == Certainty::Proved
                           ? tr("This follows from a theorem or an exact computation")
                           : tr("This holds for the terms that were tested, and may fail beyond them"));
    foot_->setContentsMargins(certaintyDotRoom, 0, 0, 0);
    foot_->addWidget(scope_, 1);
}

void FindingCard::addReason(QVBoxLayout& column)
{
    scope_ = reasonButton_ = new ReasonButton(QString::fromStdString(statement_.scope));
    reasonButton_->setAccessibleName(tr("Why it is proved: %1").arg(accessibleName()));
    reasonButton_->setAccessibleDescription(QString::fromStdString(statement_.reason));
    foot_->setContentsMargins(certaintyDotRoom - ReasonButton::padding, 0, 0, 0);
    foot_->addWidget(reasonButton_);
    foot_->addStretch();

    reason_ = makeProseLabel("reason");
    reason_->setText(typeset(statement_.reason));
    setRelativeFont(*reason_, 0.92);
    reason_->setContentsMargins(certaintyDotRoom, 1, cardMargin / 2, 1);
    column.addWidget(reason_);
    reason_->hide();
    connect(reasonButton_, &QAbstractButton::toggled, reason_, &QWidget::setVisible);
}

LinkButton& FindingCard::offer(const QString& text, QAction* action)
{
    auto* link = new LinkButton(action->objectName() + "Link", text, action->toolTip());
    // Queued, since the action may well replace this card.
    connect(link, &QAbstractButton::clicked, action, &QAction::trigger, Qt::QueuedConnection);
    foot_->addWidget(link, 0, Qt::AlignRight | Qt::AlignTop);
    return *link;
}

void FindingCard::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(cardMargin, height() - 1, width() - 2 * cardMargin, 1, palette().mid());
    if (!statement_.certainty) return;

    // A full dot is proved and a ring is observed, so colour is not needed to tell them apart.
    const Colors& colors = Colors::of(palette());
    const bool isProved = statement_.certainty == Certainty::Proved;
    const QColor ink = isProved ? colors.generations[2] : colors.edited;
    painter.setRenderHint(QPainter::Antialiasing);
    if (reason_ && reason_->isVisible())
        painter.fillRect(QRectF(cardMargin + 3, reason_->y() + 2, 2, reason_->height() - 4),
                         blend(ink, palette().window().color(), 0.4));
    painter.setPen(QPen(ink, 1.5));
    if (isProved) painter.setBrush(ink);
    painter.drawEllipse(QPointF(cardMargin + 4, QRectF(scope_->geometry()).center().y()), 3.2, 3.2);
}

} // namespace grundyscope
