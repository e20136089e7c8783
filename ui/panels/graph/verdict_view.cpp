#include "ui/panels/graph/verdict_view.h"

#include "ui/panels/graph/graph_painter.h"
#include "ui/theme/text_size.h"
#include "ui/widgets/note_label.h"
#include "ui/widgets/prose_label.h"
#include "ui/widgets/screen_room.h"

#include <QAction>
#include <QBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace grundyscope {
namespace {

void showVerdictPart(QLabel* label, const QString& text)
{
    label->setText(text);
    label->setHidden(text.isEmpty());
}

void giveVerdictButton(QToolButton* button, QAction* action)
{
    button->setDefaultAction(action);
    button->setObjectName(action->objectName() + "Button");
    button->setAccessibleName(action->iconText());
}

} // namespace

/// A sentence with a sample of its mark in the margin.
class VerdictView::Entry : public QLabel {
public:
    enum class Mark { None, Kernel, Path, Circuit };

    void present(const QString& sentence, Mark mark)
    {
        mark_ = mark;
        setContentsMargins(mark == Mark::None ? 0 : 21, 0, 0, 0);
        showVerdictPart(this, sentence);
    }

protected:
    void paintEvent(QPaintEvent* event) override
    {
        QLabel::paintEvent(event);
        if (mark_ == Mark::None) return;

        const Colors& colors = Colors::of(palette());
        const double middle = fontMetrics().height() / 2.0;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(mark_ == Mark::Kernel ? colors.warning : witnessColor(colors, mark_ == Mark::Circuit));
        const double half = mark_ == Mark::Kernel ? 7 : 4;
        painter.drawRoundedRect(QRectF(0, middle - half, 14, 2 * half), half, half);
    }

private:
    Mark mark_ = Mark::None;
};

VerdictView::VerdictView()
    : subject_(new NoteLabel),
      headline_(new QLabel),
      stepper_(new QWidget),
      previous_(new QToolButton),
      step_(new QLabel),
      next_(new QToolButton),
      reason_(new QLabel),
      searchAgain_(new QToolButton),
      sum_(new QLabel),
      kernel_(new Entry),
      witness_(new Entry),
      example_(new QLabel)
{
    setObjectName("graphVerdict");
    setAccessibleName(tr("Findings about the graph"));
    scrollAsColumn(*this);
    setWidthOfText(*this, QString(30, '0'));

    setRelativeFont(*headline_, 1.2, QFont::DemiBold);
    QFont slanted = font();
    slanted.setItalic(true);
    example_->setFont(slanted);

    auto* steps = new QHBoxLayout(stepper_);
    steps->setContentsMargins({});
    steps->addWidget(previous_);
    steps->addWidget(asProseLabel(step_, "graphStep"), 1);
    steps->addWidget(next_);
    step_->setAlignment(Qt::AlignCenter);

    setWidget(new QWidget);
    auto* column = new QVBoxLayout(widget());
    column->setContentsMargins(14, 12, 12, 10);
    column->setSpacing(10);
    auto* title = new QVBoxLayout;
    title->setSpacing(2);
    title->addWidget(asProseLabel(subject_, "graphSubject"));
    title->addWidget(asProseLabel(headline_, "graphHeadline"));
    column->addLayout(title);
    column->addWidget(stepper_);
    column->addWidget(asProseLabel(reason_, "graphReason"));
    column->addWidget(searchAgain_);
    column->addWidget(asProseLabel(sum_, "graphSumRemark"));
    column->addWidget(asProseLabel(kernel_, "graphKernel"));
    column->addWidget(asProseLabel(witness_, "graphWitness"));
    column->addWidget(asProseLabel(example_, "graphExample"));
    column->addStretch();
    column->addWidget(new NoteLabel(
        tr("A Grundy function gives each vertex the mex of its successors: the least of 0, 1, 2, … that none of them "
           "has. Its zeros form a kernel: no arc joins two of them, and every other vertex has an arc to one.")));
}

void VerdictView::setActions(QAction* previous, QAction* next, QAction* searchAgain)
{
    giveVerdictButton(previous_, previous);
    giveVerdictButton(next_, next);
    giveVerdictButton(searchAgain_, searchAgain);
    connect(searchAgain, &QAction::enabledChanged, searchAgain_, &QWidget::setVisible);
}

void VerdictView::setText(const VerdictText& text)
{
    showVerdictPart(subject_, text.subject);
    showVerdictPart(headline_, text.headline);
    step_->setText(text.step);
    stepper_->setHidden(text.step.isEmpty());
    showVerdictPart(reason_, text.reason);
    showVerdictPart(sum_, text.sum);
    kernel_->present(text.kernel, text.hasKernel ? Entry::Mark::Kernel : Entry::Mark::None);
    witness_->present(text.witness, text.witnessIsCircuit ? Entry::Mark::Circuit : Entry::Mark::Path);
    showVerdictPart(example_, text.example);
}

} // namespace grundyscope
