#include "ui/panels/play/own_rule_dialog.h"

#include "core/base/input_error.h"
#include "core/formula/formula.h"
#include "ui/theme/text_size.h"
#include "ui/widgets/note_label.h"
#include "ui/widgets/screen_room.h"

#include <QCheckBox>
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
                return OwnRuleDialog::tr("%1: %2 is not a parameter of the study's rule").arg(name).arg(letter);
    } catch (const InputError& error) {
        return error.in(name.toStdString()).what();
    }
    return {};
}

} // namespace

OwnRuleDialog::OwnRuleDialog(std::size_t heap, const std::optional<OwnRule>& rule, const RuleInput& study,
                             QWidget* parent)
    : QDialog(parent),
      hasOwn_(new QCheckBox(tr("This heap has a rule of its &own"))),
      min_(new QLineEdit(QString::fromStdString(rule ? rule->min : study.formula(Bound::Min)))),
      max_(new QLineEdit(QString::fromStdString(rule ? rule->max : study.formula(Bound::Max))))
{
    setObjectName("ownRuleDialog");
    setWindowTitle(tr("Rule of Heap %1").arg(heap + 1));
    setMinimumWidth(std::min(scaledWithText(380), roomForDialog(*this).width()));
    hasOwn_->setObjectName("hasOwnRule");
    hasOwn_->setToolTip(tr("Otherwise it follows the study's rule"));
    hasOwn_->setChecked(true);
    min_->setObjectName("ownMin");
    min_->setToolTip(tr("The least take from a heap of n"));
    max_->setObjectName("ownMax");
    max_->setToolTip(tr("The largest take from a heap of n"));

    auto* fault = new NoteLabel;
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(this);
    form->addRow(hasOwn_);
    form->addRow(tr("m&in(n)"), min_);
    form->addRow(tr("m&ax(n)"), max_);
    form->addRow(fault);
    form->addRow(buttons);
    max_->setFocus();
    max_->selectAll();

    const auto check = [this, fault, buttons, parameters = study.parameterValues()] {
        min_->setEnabled(hasOwn_->isChecked());
        max_->setEnabled(hasOwn_->isChecked());
        QString text = faultInBound("min", min_->text(), parameters);
        if (text.isEmpty()) text = faultInBound("max", max_->text(), parameters);
        if (!hasOwn_->isChecked()) text.clear();
        fault->setNote(text, NoteLabel::Tone::Warning);
        buttons->button(QDialogButtonBox::Ok)->setEnabled(text.isEmpty());
    };
    connect(hasOwn_, &QCheckBox::toggled, this, check);
    for (QLineEdit* field : {min_, max_}) connect(field, &QLineEdit::textChanged, this, check);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    check();
}

std::optional<OwnRule> OwnRuleDialog::rule() const
{
    if (!hasOwn_->isChecked()) return std::nullopt;
    return OwnRule{min_->text().trimmed().toStdString(), max_->text().trimmed().toStdString()};
}

} // namespace grundyscope
