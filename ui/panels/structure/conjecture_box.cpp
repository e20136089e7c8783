#include "ui/panels/structure/conjecture_box.h"

#include "ui/document/document.h"
#include "ui/panels/rule/parameter_list.h"
#include "ui/panels/structure/conjecture_row.h"

#include <QVBoxLayout>

namespace grundyscope {

ConjectureBox::ConjectureBox(Document& document) : ShortColumn(16), document_(document)
{
    setObjectName("conjectures");
    column().setContentsMargins(12, 6, 10, 6);
    column().setSpacing(5);
    column().addWidget(new ParameterList(document, ParameterOwner::Conjectures, widget()));
    connect(&document, &Document::inputsChanged, this, &ConjectureBox::followRows);
    followRows();
}

void ConjectureBox::followRows()
{
    const std::size_t needed = std::min(document_.inputs().conjectures.texts.size() + 1, Conjectures::mostTexts);
    while (rows_.size() < needed) {
        auto* row = new ConjectureRow(document_, rows_.size());
        column().insertWidget(static_cast<int>(rows_.size()), row);
        rows_.push_back(row);
    }
    for (std::size_t index = 0; index < rows_.size(); ++index) rows_[index]->setVisible(index < needed);
}

void ConjectureBox::take(const std::vector<std::string>& texts)
{
    document_.typing().flush();
    document_.edit(tr("take a finding as a conjecture"), [&](Inputs& inputs) {
        std::vector<std::string>& own = inputs.conjectures.texts;
        for (const std::string& text : texts)
            if (std::ranges::count(own, text) == 0 && own.size() < Conjectures::mostTexts) own.push_back(text);
    });
    const std::vector<std::string>& own = document_.inputs().conjectures.texts;
    if (const auto last = std::ranges::find(own, texts.back()); last != own.end())
        rows_[last - own.begin()]->setFocus();
    else
        emit document_.messages().status(tr("A study holds %1 conjectures at most.").arg(Conjectures::mostTexts));
}

} // namespace grundyscope
