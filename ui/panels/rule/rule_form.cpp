#include "ui/panels/rule/rule_form.h"

#include "core/display/view/first_slider.h"
#include "core/games/families.h"
#include "core/study/switching_games.h"
#include "ui/document/document.h"
#include "ui/panels/rule/parameter_list.h"
#include "ui/panels/rule/switch_board.h"
#include "ui/theme/text_size.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/name_completion.h"
#include "ui/widgets/reading_label.h"
#include "ui/widgets/spelling_buttons.h"
#include "ui/widgets/typed_field.h"
#include "ui/widgets/whole_text_label.h"

#include <QGridLayout>

namespace grundyscope {
namespace {

QString meaningOfValues(const RuleInput& rule)
{
    const Variant variant = rule.variant;
    if (rule.hasTwoHeaps())
        return RuleForm::tr("Whoever cannot move %1.%2 The Map tab has the board of the values g(x,\u00A0y). Its "
                            "bottom row is g(n).")
            .arg(variant == Variant::Misere ? RuleForm::tr("wins") : RuleForm::tr("loses"),
                 variant == Variant::Pass ? RuleForm::tr(" Once in the game a player may pass.") : QString());
    if (variant == Variant::Misere)
        return RuleForm::tr("Whoever cannot move wins. g(n) is the heap's misère value: 0 where it is lost alone.");
    if (variant == Variant::Pass)
        return RuleForm::tr(
            "Whoever cannot move loses. Once in the game a player may pass, and g(n) is the value before that.");
    return RuleForm::tr("Whoever cannot move loses. g(n) is the heap's Grundy value: 0 where it is lost.");
}

} // namespace

QLabel* makeFieldLabel(const QString& text)
{
    auto* label = new QLabel(text);
    setWidthOfText(*label, "Opening", 2);
    return label;
}

RuleForm::RuleForm(Document& document, const Family& family, std::string& kindTypedIn)
    : document_(document), family_(family), kindTypedIn_(kindTypedIn)
{
    reminder_->setToolTip(tr("<p>The Grundy value g(n) is the <i>mex</i> of the values that a move can reach: the "
                             "least of 0, 1, 2, … that is missing among them.</p>"
                             "<p>The player to move loses exactly where g(n) = 0.</p>"));

    auto* parameters = new ParameterList(document, ParameterOwner::Rule, this);
    QBoxLayout* column = makeColumn({reminder_});
    setLayout(column);
    for (const Field& field : family.fields) {
        const QString name = QString::fromStdString(field.key);
        auto* label = makeFieldLabel(QString::fromStdString(field.label));

        const Row row{&field, new TypedField(document, name, label->text()),
                      new ReadingLabel(name + "Reading", field.typeset), named(new NoteLabel, name + "Message")};
        row.input->follow(document.inputs().rule.text(field));
        row.input->setToolTip(QString::fromStdString(field.tip));
        if (field.isMain) setFocusProxy(row.input);
        if (field.lettersIn != nullptr)
            completeNames(*row.input, formulas::nameGuide(),
                          family.kind == movesKind
                              ? tr("x and y are the heaps, and t counts. Any other letter gets a slider.")
                              : tr("n is the heap. Any other letter, as in n/k, gets a slider."));
        rows_.push_back(row);

        auto* lines = new QGridLayout;
        column->addLayout(lines);
        lines->setVerticalSpacing(2);
        lines->addWidget(label, 0, 0);
        lines->addWidget(row.input, 0, 1);
        lines->addWidget(new WholeTextLabel(*row.input, *row.reading), 1, 0, 1, 2);
        lines->addWidget(row.reading, 2, 1);
        row.reading->setIndent(6);
        column->addWidget(row.message);
        column->addWidget(new SpellingButtons(*row.input));
        if (field.switches) {
            auto* board = new SwitchBoard(document, field);
            column->addWidget(board);
            connect(board, &SwitchBoard::switched, this, [this, row](const std::string& text) { commit(row, text); });
        }
        connect(row.input, &TypedField::settled, this, [this, row](const std::string& text) { commit(row, text); });
        connect(row.input, &TypedField::drafted, this,
                [this, row](Inputs& draft, const std::string& text) { write(row, text, draft.rule); });
    }
    column->addWidget(parameters);

    connect(&document, &Document::inputsChanged, this, &RuleForm::follow);
    connect(&document, &Document::stateChanged, this, &RuleForm::showMessages);
    for (const auto replaced : {&Document::presetChosen, &Document::wasReset})
        connect(&document, replaced, this, [this] {
            kindTypedIn_.clear();
            introduced_.clear();
        });
    showMessages();
}

void RuleForm::commit(const Row& row, const std::string& text)
{
    // A half-typed formula merges with the one that completes it, so Undo steps over it.
    const auto change = [&](Inputs& inputs) { write(row, text, inputs.rule); };
    document_.edit(tr("change %1").arg(row.input->accessibleName()), change, row.input->objectName());
    if (lettersOf(*row.field, text).isComplete) document_.endGesture();
}

void RuleForm::write(const Row& row, const std::string& text, RuleInput& rule)
{
    if (std::ranges::count(familyOf(rule).fields, row.field->key, &Field::key) > 0) rule.setText(*row.field, text);
    if (rule.kind != family_.kind) return;
    chooseKind(rule);
    giveSliders(rule);
}

void RuleForm::chooseKind(RuleInput& rule)
{
    rule.kind = kindCalledFor(rule);
    if (rule.kind != family_.kind)
        kindTypedIn_ = family_.kind;
    else if (!kindTypedIn_.empty() && canReturnTo(kindTypedIn_, rule))
        rule.kind = kindTypedIn_;
}

void RuleForm::giveSliders(RuleInput& rule)
{
    const UsedLetters used = lettersOf(rule);
    for (const auto& [letter, parameter] : rule.parameters) retired_[letter] = parameter;
    if (used.isComplete) rule.parameters.clear();
    for (const char letter : used.letters) {
        if (used.inDoubt.contains(letter)) continue;
        if (!retired_.contains(letter)) introduced_.insert(letter);
        Parameter& slider = retired_[letter];
        if (used.isComplete && introduced_.contains(letter) && isFirstSlider(slider))
            slider = firstSliderFor(letter, rule);
        rule.parameters[letter] = slider;
    }
}

void RuleForm::follow(const Inputs& before)
{
    const RuleInput& rule = document_.inputs().rule;
    for (const Row& row : rows_)
        if (rule.text(*row.field) != before.rule.text(*row.field)) row.input->follow(rule.text(*row.field));
}

void RuleForm::showMessages()
{
    const RuleInput& rule = document_.inputs().rule;
    if (rule.kind != family_.kind) return;
    const std::optional<InputError>& problem = document_.problem();
    reminder_->setNote(QString::fromStdString(family_.sentence) + " " + meaningOfValues(rule));
    for (const Row& row : rows_) {
        const Field& field = *row.field;
        const std::string& text = rule.text(field);
        const bool isAtFault = problem && problem->place().source == field.key;
        row.input->markFault(isAtFault ? std::optional(problem->place()) : std::nullopt);
        if (field.typeset != nullptr) row.reading->showReadingOf(isAtFault || text == field.defaultText ? "" : text);
        if (field.impliedBy != nullptr && text.empty())
            row.input->setPlaceholderText(QString::fromStdString(textInForce(rule, field)));
        if (isAtFault)
            row.message->warn(QString::fromStdString(problem->reason()));
        else
            row.message->setNote(field.remarkOn != nullptr ? QString::fromStdString(field.remarkOn(text)) : "");
    }
}

} // namespace grundyscope
