#include "ui/panels/play/own_rule_dialog.h"

#include "core/base/input_error.h"
#include "core/formula/formula.h"
#include "ui/document/document.h"
#include "ui/panels/play/match.h"
#include "ui/theme/text_size.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/note_label.h"
#include "ui/widgets/screen_room.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace grundyscope {
namespace {

/// What is wrong with a bound as typed, or nothing.
QString faultInBound(const QString& name, const QString& text, const ParameterValues& parameters)
{
    try {
        for (const char letter : Formula(text.toStdString()).parameters())
            if (!parameters.contains(letter))
                return QObject::tr("%1: %2 is not a parameter of the study's rule").arg(name).arg(letter);
    } catch (const InputError& error) {
        return error.in(name.toStdString()).what();
    }
    return {};
}

} // namespace

void askForOwnRule(Document& document, std::size_t heap, QWidget* parent)
{
    if (heap >= document.inputs().position.heaps.size()) return;
    const RuleInput& study = document.inputs().rule;
    const std::optional<OwnRule>& rule = document.inputs().position.heaps[heap].rule;

    auto* dialog = named(new QDialog(parent), "ownRuleDialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(QObject::tr("Rule of Heap %1").arg(nameOfHeap(heap)));
    dialog->setMinimumWidth(std::min(scaledWithText(380), roomForDialog(*dialog).width()));
    auto* hasOwn = named(new QCheckBox(QObject::tr("This heap has a rule of its &own")), "hasOwnRule", {},
                         QObject::tr("Otherwise it follows the study's rule"));
    auto* min = named(new QLineEdit(QString::fromStdString(rule ? rule->min : study.formula(Bound::Min))), "ownMin", {},
                      QObject::tr("The least take from a heap of n"));
    auto* max = named(new QLineEdit(QString::fromStdString(rule ? rule->max : study.formula(Bound::Max))), "ownMax", {},
                      QObject::tr("The largest take from a heap of n"));
    hasOwn->setChecked(true);

    auto* fault = new NoteLabel;
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(dialog);
    form->addRow(hasOwn);
    form->addRow(QObject::tr("m&in(n)"), min);
    form->addRow(QObject::tr("m&ax(n)"), max);
    form->addRow(fault);
    form->addRow(buttons);
    max->setFocus();
    max->selectAll();

    const auto check = [=, parameters = study.parameterValues()] {
        min->setEnabled(hasOwn->isChecked());
        max->setEnabled(hasOwn->isChecked());
        QString text = faultInBound("min", min->text(), parameters);
        if (text.isEmpty()) text = faultInBound("max", max->text(), parameters);
        if (!hasOwn->isChecked()) text.clear();
        fault->warn(text);
        buttons->button(QDialogButtonBox::Ok)->setEnabled(text.isEmpty());
    };
    QObject::connect(hasOwn, &QCheckBox::toggled, dialog, check);
    for (QLineEdit* field : {min, max}) QObject::connect(field, &QLineEdit::textChanged, dialog, check);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, dialog, [=, &document] {
        const OwnRule typed{min->text().trimmed().toStdString(), max->text().trimmed().toStdString()};
        document.edit(QObject::tr("set a heap's rule"), [&](Inputs& inputs) {
            std::vector<HeapSetup>& heaps = inputs.position.heaps;
            if (heap < heaps.size()) heaps[heap].rule = hasOwn->isChecked() ? std::optional(typed) : std::nullopt;
        });
    });
    check();
    dialog->open();
}

} // namespace grundyscope
