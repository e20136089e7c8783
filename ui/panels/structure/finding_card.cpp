#include "ui/panels/structure/finding_card.h"

#include "ui/theme/palette.h"
#include "ui/theme/text_size.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/link_button.h"
#include "ui/widgets/note_label.h"

#include <QAction>
#include <QKeyEvent>
#include <QPainter>

#include <array>

namespace grundyscope {
namespace {

constexpr int cardMargin = 12;
constexpr int certaintyDotRoom = 13;

/// A formula is kept from breaking across lines at its signs.
constexpr Markup proseMarkup{.blank = "\u00A0"};

/// What pressing Show will do.
QString tipFor(const Demonstration& demonstration)
{
    const std::array<QString, std::variant_size_v<decltype(demonstration.how)>> tips{
        QObject::tr("Light up these heaps in the plots"),
        QObject::tr("Delete the first occurrences, and see what is left"), QObject::tr("Frame the copies in the plots"),
        QObject::tr("Draw where each heap gets its value from"), QObject::tr("Fold the plot into rows of one period")};
    return tips[demonstration.how.index()];
}

/// The word "proved" with a small chevron. Checked, it opens the reason. It is as faint as the note it stands for.
class ReasonButton : public LinkButton {
public:
    static constexpr int padding = 3; ///< Between its edge and its text.
    static constexpr int chevronRoom = 13;

    explicit ReasonButton(const QString& text) : LinkButton("why", text, tr("See why it holds"))
    {
        setCheckable(true);
        setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    }

    QSize sizeHint() const override
    {
        return fontMetrics().size(Qt::TextSingleLine, text()) + QSize(2 * padding + chevronRoom, 2);
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        const Colors& colors = Colors::of(palette());
        const bool isPointedAt = isEnabled() && (underMouse() || isDown());
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? QPen(colors.accent) : QPen(Qt::NoPen));
        if (isPointedAt) painter.setBrush(blend(colors.accent, palette().window().color(), 0.14));
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);

        const QRect words = rect().adjusted(padding, 0, -padding - chevronRoom, 0);
        painter.setPen(isPointedAt ? colors.accent : colors.faintText);
        painter.drawText(words, Qt::AlignVCenter, fontMetrics().elidedText(text(), Qt::ElideRight, words.width() + 1));

        painter.translate(width() - padding - 4.5, height() / 2.0 + 0.5);
        if (isChecked()) painter.rotate(90);
        painter.setPen(
            QPen(isEnabled() ? colors.accent : colors.faintText, 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(QPolygonF({{-1.6, -3.2}, {1.6, 0}, {-1.6, 3.2}}));
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        switch (event->key()) {
        case Qt::Key_Return:
        case Qt::Key_Enter: toggle(); break;
        case Qt::Key_Right: setChecked(true); break;
        case Qt::Key_Left: setChecked(false); break;
        default: QAbstractButton::keyPressEvent(event);
        }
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
    setRelativeFont(*label, 1, QFont::DemiBold);
    return label;
}

FindingCard::FindingCard(Statement statement) : statement_(std::move(statement)), foot_(new QHBoxLayout)
{
    const QString title = QString::fromStdString(statement_.title.plain());
    setObjectName("finding");
    setAccessibleName(title);
    setAccessibleDescription(QString::fromStdString(statement_.text.plain()));

    QBoxLayout* head = makeRow({{makeTitleLabel("title", statement_.title.onScreen()), 1}});
    if (statement_.demonstration) {
        showButton_ = new LinkButton("show", tr("Show"), tipFor(*statement_.demonstration));
        showButton_->setAccessibleName(tr("Show: %1").arg(title));
        showButton_->setCheckable(true);
        head->addWidget(showButton_, 0, Qt::AlignTop);
    }

    QLabel* text = makeProseLabel("text", statement_.text.onScreen(proseMarkup));
    text->setContentsMargins(0, 0, cardMargin / 2, 0);

    // Links have padding of their own, so the right margin is the smaller.
    setLayout(makeColumn({head, text, foot_}, 2, {cardMargin, 8, cardMargin / 2, 9}));
    statement_.reason.empty() ? addScope() : addReason();
}

void FindingCard::addScope()
{
    scope_ = named(new NoteLabel(QString::fromStdString(statement_.scope), this), "scope");
    scope_->setToolTip(statement_.certainty == Certainty::Proved
                           ? tr("This follows from a theorem or an exact computation")
                           : tr("This holds for the terms that were tested, and may fail beyond them"));
    foot_->setContentsMargins(certaintyDotRoom, 0, 0, 0);
    foot_->addWidget(scope_, 1);
}

void FindingCard::addReason()
{
    scope_ = reasonButton_ = new ReasonButton(QString::fromStdString(statement_.scope));
    reasonButton_->setAccessibleName(tr("Why it is proved: %1").arg(accessibleName()));
    reasonButton_->setAccessibleDescription(QString::fromStdString(statement_.reason.plain()));
    foot_->setContentsMargins(certaintyDotRoom - ReasonButton::padding, 0, 0, 0);
    foot_->addWidget(reasonButton_);
    foot_->addStretch();

    reason_ = makeProseLabel("reason", statement_.reason.onScreen(proseMarkup));
    setRelativeFont(*reason_, 0.92);
    reason_->setContentsMargins(certaintyDotRoom, 1, cardMargin / 2, 1);
    layout()->addWidget(reason_);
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
