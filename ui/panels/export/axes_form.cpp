#include "ui/panels/export/axes_form.h"

#include "core/display/view/value_range.h"
#include "ui/document/document.h"
#include "ui/widgets/note_label.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLineEdit>

namespace grundyscope {

AxesForm::AxesForm(Document& document)
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    for (int column = 0; const auto& [member, text] :
                         {std::pair(&View::logHeaps, tr("Log n axis")), {&View::logValues, tr("Log value axis")}}) {
        auto* box = new QCheckBox(text);
        box->setChecked(document.view().*member);
        connect(box, &QCheckBox::toggled, this,
                [&document, axis = member](bool isOn) { document.changeView([&](View& view) { view.*axis = isOn; }); });
        grid->addWidget(box, 0, column++);
    }

    auto* range = new QLineEdit(QString::fromStdString(describe(document.view().valueRange)));
    range->setObjectName("valueRange");
    range->setAccessibleName(tr("Value range"));
    range->setPlaceholderText(tr("all, or such as 0:12"));
    auto* fault = new NoteLabel;
    grid->addWidget(new QLabel(tr("Value range")), 1, 0);
    grid->addWidget(range, 1, 1);
    grid->addWidget(fault, 2, 0, 1, 2);
    connect(range, &QLineEdit::textChanged, this, [&document, fault](const QString& text) {
        try {
            const ValueRange typed = parseValueRange(text.toStdString());
            fault->setNote({});
            document.changeView([&](View& view) {
                if (std::exchange(view.valueRange, typed) != typed) view.differenceRange = {};
            });
        } catch (const InputError& error) {
            fault->setNote(error.what(), NoteLabel::Tone::Warning);
        }
    });
}

} // namespace grundyscope
