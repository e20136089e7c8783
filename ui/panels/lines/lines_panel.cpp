#include "ui/panels/lines/lines_panel.h"

#include "core/base/whole_number.h"
#include "ui/panels/rule/parameter_list.h"
#include "ui/theme/icons.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layouts.h"

#include <QToolButton>

namespace grundyscope {

LinesPanel::LinesPanel(Document& document)
    : document_(document), toggle_(named(new QToolButton, "linesToggle", tr("Open or shut the lines")))
{
    setObjectName("conjectures");
    fillBackground(*this, QPalette::Base);
    list_->column().setSpacing(5);
    body_->setLayout(makeColumn({list_, new ParameterList(document, ParameterOwner::Conjectures, body_)}, 4));
    toggle_->setAutoRaise(true);
    toggle_->setFocusPolicy(Qt::TabFocus);
    setLayout(makeRow({{body_, 1}, {summary_, 1, Qt::AlignLeft}, {toggle_, 0, Qt::AlignTop}}, 2, {4, 3, 8, 6}));

    addMenuEntry(*this, Menu::Edit, "addLine", tr("Add a Line"), tr("Type a conjecture, a sequence or a curve"),
                 Qt::CTRL | Qt::Key_T, [this] {
                     emit wanted();
                     setOpen(true);
                     rows_[std::min(document_.inputs().conjectures.texts.size(), rows_.size() - 1)]->setFocus();
                 });
    connect(toggle_, &QToolButton::clicked, this, [this] { setOpen(body_->isHidden()); });
    connect(summary_, &QAbstractButton::clicked, this, [this] { setOpen(true); });
    connect(&document.messages(), &Messages::conjecturesOffered, this, &LinesPanel::take);
    connect(&document, &Document::inputsChanged, this, &LinesPanel::followRows);
    connect(&document.lines(), &Lines::changed, this, &LinesPanel::summarize);
    setOpen(true);
    followRows();
}

void LinesPanel::setOpen(bool isOpen)
{
    body_->setHidden(!isOpen);
    summary_->setHidden(isOpen);
    toggle_->setIcon(themedIcon(isOpen ? "chevron-down" : "chevron-up"));
    toggle_->setToolTip(isOpen ? tr("Shut the lines. They are still drawn and tested") : tr("Open the lines"));
}

void LinesPanel::followRows()
{
    const std::size_t count = document_.inputs().conjectures.texts.size();
    const std::size_t needed = std::min(count + 1, Conjectures::mostTexts);
    while (rows_.size() < needed) {
        auto* row = new LineRow(document_, rows_.size());
        list_->column().insertWidget(static_cast<int>(rows_.size()), row);
        rows_.push_back(row);
        connect(row, &LineRow::proofToggled, this, &LinesPanel::fitList);
    }
    for (std::size_t index = 0; index < rows_.size(); ++index) rows_[index]->setVisible(index < needed);
    toggle_->setHidden(count == 0);
    if (count == 0) setOpen(true);
    summarize();
}

/// A proof needs room, and whoever reads one can spare some of the plots, unless the window is low.
void LinesPanel::fitList()
{
    const bool showsProof = std::ranges::any_of(rows_, &LineRow::showsProof);
    constexpr int linesForTheRest = 29; // The plots, with the bars above and below them.
    const int lines = window()->height() / fontMetrics().height();
    const int linesToSpare = std::min(lines * 2 / 5, lines - linesForTheRest);
    list_->setMostLines(showsProof ? std::max(usualLines, linesToSpare) : usualLines);
}

void LinesPanel::summarize()
{
    const std::size_t count = document_.inputs().conjectures.texts.size();
    int failing = 0, wrong = 0;
    for (std::size_t index = 0; index < count; ++index) {
        const Lines::State& state = document_.lines().at(index);
        failing += state.verdict() != nullptr && state.verdict()->fails() ? 1 : 0;
        wrong += state.fault ? 1 : 0;
    }
    QString words = QString::fromStdString(counted(static_cast<Heap>(count), "line"));
    if (failing > 0) words += failing == 1 ? tr(" · 1 fails") : tr(" · %1 fail").arg(failing);
    if (wrong > 0) words += tr(" · %1 with a fault").arg(wrong);
    summary_->setText(words);
    summary_->updateGeometry();
}

void LinesPanel::take(const std::vector<std::string>& texts)
{
    document_.typing().flush();
    document_.edit(tr("take a finding as a line"), [&](Inputs& inputs) {
        std::vector<std::string>& own = inputs.conjectures.texts;
        for (const std::string& text : texts)
            if (std::ranges::count(own, text) == 0 && own.size() < Conjectures::mostTexts) own.push_back(text);
    });
    emit wanted();
    setOpen(true);
    const std::vector<std::string>& own = document_.inputs().conjectures.texts;
    if (const auto last = std::ranges::find(own, texts.back()); last != own.end())
        rows_[last - own.begin()]->setFocus();
    else
        emit document_.messages().status(tr("A study holds %1 lines at most.").arg(Conjectures::mostTexts));
}

} // namespace grundyscope
