#include "ui/panels/rule/rule_panel.h"

#include "core/base/whole_number.h"
#include "core/study/switching_games.h"
#include "ui/document/document.h"
#include "ui/panels/rule/edits_line.h"
#include "ui/panels/rule/rule_form.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/layouts.h"

namespace grundyscope {

RulePanel::RulePanel(Document& document) : document_(document)
{
    setObjectName("rulePanel");
    QBoxLayout* forms = makeColumn({});
    for (const Family& family : families()) {
        pages_.push_back(family.fields.front().isProgram ? static_cast<QWidget*>(scriptPage_)
                                                         : new RuleForm(document, family, kindTypedIn_));
        forms->addWidget(pages_.back());
    }
    addRuleActions();
    resumeButtons_ = makeHolder(
        makeRow({makeQuietButton("goBack", tr("Go back"), tr("Return to the last rule and N that were computed"),
                                 [this] { document_.returnToComputed(); }),
                 makeQuietButton("computeAgain", tr("Compute again"), tipWithShortcut(*recompute_),
                                 [this] { recompute_->trigger(); })}));
    QLayout* body = makeColumn({forms, makeEditsLine(document), makeLastHeapRow(), message_, resumeButtons_, spareRoom},
                               6, {10, 7, 10, 6});
    setLayout(makeColumn({makeHeader(), body}, 0));

    connect(&document, &Document::inputsChanged, this, &RulePanel::follow);
    connect(&document, &Document::wasReset, this, &RulePanel::showLastHeap);
    for (const auto replaced : {&Document::presetChosen, &Document::wasReset})
        connect(&document, replaced, this, [this] { lastHeapBeforeBoard_ = 0; });
    connect(&document, &Document::stateChanged, this, &RulePanel::showProblem);
    showKind();
    showLastHeap();
}

QLayout* RulePanel::makeHeader()
{
    kinds_->setToolTip(tr("The kind of game. Switching to another and back loses nothing"));
    for (const Family& family : families()) {
        kinds_->addItem(QString::fromStdString(family.title));
        kinds_->setItemData(kinds_->count() - 1, QString::fromStdString(family.tip), Qt::ToolTipRole);
        pairKinds_->addItem(family.kind == movesKind ? tr("Moves on both, as in Wythoff's game")
                                                     : tr("Each heap: %1").arg(QString::fromStdString(family.title)));
    }
    connect(kinds_, &QComboBox::currentIndexChanged, this, &RulePanel::chooseKind);

    pairKinds_->setToolTip(tr("Each heap follows a rule for one heap, or else the moves are typed for both"));
    connect(pairKinds_, &QComboBox::currentIndexChanged, this,
            [this](int index) { switchTo(families()[static_cast<std::size_t>(index)], true); });
    variants_->setToolTip(tr("<p>Which values are plotted: those of normal play, those of misère play, in which the "
                             "last move loses, or those while one pass is allowed.</p>"));
    variants_->addItems({tr("normal play"), tr("misère play"), tr("one pass")});
    connect(variants_, &QComboBox::currentIndexChanged, this, &RulePanel::chooseVariant);

    for (QComboBox* box : {kinds_, pairKinds_}) {
        box->setMinimumContentsLength(8);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    }
    return makeColumn({makeRow({{kinds_, 1}, variants_}), pairKinds_}, 5, {10, 5, 10, 0});
}

QLayout* RulePanel::makeLastHeapRow()
{
    lastHeap_->setToolTip(tr("The largest heap: g(0) to g(N) are computed. Type 1000, 1e6 or 10^9."));
    connect(lastHeap_, &TypedField::settled, this, &RulePanel::commitLastHeap);
    connect(lastHeap_, &TypedField::drafted, this, [](Inputs& draft, const std::string& text) {
        try {
            draft.lastHeap = parseLastHeap(text);
        } catch (const InputError&) {
            return; // The fault is shown once the text settles.
        }
    });
    return makeRow({makeFieldLabel("N"), lastHeap_, makeCaption(tr("largest heap"))});
}

void RulePanel::addRuleActions()
{
    const auto goTo = [this](QWidget* field) {
        emit wanted();
        field->setFocus(Qt::ShortcutFocusReason);
        if (auto* line = qobject_cast<QLineEdit*>(focusWidget())) line->selectAll(); // It may have had the focus.
    };
    addMenuEntry(*this, Menu::Edit, "editRule", tr("Type a Ru&le"), tr("Go to max(n), or to the script"),
                 Qt::CTRL | Qt::Key_L, [=, this] { goTo(this); });
    addMenuEntry(*this, Menu::Edit, "editLastHeap", tr("Set &N"), tr("Go to the largest heap"),
                 Qt::CTRL | Qt::SHIFT | Qt::Key_L, [=, this] { goTo(lastHeap_); });
    recompute_ = addMenuEntry(*this, Menu::Edit, "recompute", tr("Compute &Again"),
                              tr("Start again whatever was cancelled or has failed"), Qt::Key_F5,
                              [this] { document_.computeAgain(); });
    addActions(scriptPage_->actions());
}

/// The entry for two heaps starts with two of the rule in hand.
void RulePanel::chooseKind(int index)
{
    const Family& family = families()[static_cast<std::size_t>(index)];
    document_.typing().flush();
    const bool hasTwoHeaps = family.kind == movesKind;
    switchTo(hasTwoHeaps ? familyOf(document_.inputs().rule) : family, hasTwoHeaps);
}

void RulePanel::switchTo(const Family& family, bool hasTwoHeaps)
{
    document_.typing().flush();
    kindTypedIn_.clear();
    const Heap lastHeap = document_.inputs().lastHeap;
    const bool hadTwoHeaps = document_.inputs().rule.hasTwoHeaps();
    const QString title = hasTwoHeaps && !hadTwoHeaps ? tr("Two heaps") : QString::fromStdString(family.title);
    document_.edit(tr("switch to “%1”").arg(title), [&](Inputs& inputs) {
        inputs.rule.isDoubled = false;
        if (family.kind != inputs.rule.kind) inputs = switchedTo(family, inputs);
        if (hasTwoHeaps) inputs = doubled(inputs);
        if (hadTwoHeaps && !hasTwoHeaps && lastHeap == limits::lastHeapOnBoard && lastHeapBeforeBoard_ > lastHeap)
            inputs.lastHeap = std::min(lastHeapBeforeBoard_, family.largestN);
        if (family.kind == scriptKind && inputs.rule.script().empty()) inputs.rule.setScript(scriptTemplate);
    });
    if (hasTwoHeaps == hadTwoHeaps) return;
    if (hasTwoHeaps) lastHeapBeforeBoard_ = lastHeap;
    if (hasTwoHeaps && document_.inputs().lastHeap < lastHeap)
        emit document_.messages().status(tr("N is now %1, the most that a board can have.")
                                             .arg(QString::fromStdString(withCommas(document_.inputs().lastHeap))));
    document_.changeView([](View& view) { view.map = {}; });
    if (hasTwoHeaps || document_.view().tab == Tab::Map)
        emit document_.messages().tabWanted(hasTwoHeaps ? Tab::Map : Tab::Plots);
}

void RulePanel::chooseVariant(int index)
{
    const auto variant = static_cast<Variant>(index);
    document_.typing().flush();
    document_.edit(tr("switch to %1").arg(QString::fromStdString(std::string(nameOf(variant)))),
                   [&](Inputs& inputs) { inputs.rule.variant = variant; });
}

void RulePanel::commitLastHeap(const std::string& text)
{
    try {
        const Heap lastHeap = parseLastHeap(text);
        lastHeapFault_.reset();
        document_.edit(tr("change N"), [&](Inputs& inputs) { inputs.lastHeap = lastHeap; });
    } catch (const InputError& error) {
        lastHeapFault_ = QString::fromStdString(error.reason());
    }
    showProblem();
}

void RulePanel::follow(const Inputs& before)
{
    const RuleInput& rule = document_.inputs().rule;
    if (before.rule.kind != rule.kind || before.rule.variant != rule.variant || before.rule.isDoubled != rule.isDoubled)
        showKind();
    if (before.lastHeap != document_.inputs().lastHeap) showLastHeap();
}

void RulePanel::showKind()
{
    const RuleInput& rule = document_.inputs().rule;
    const auto indexOf = [](const std::string& name) {
        return static_cast<int>(std::ranges::find(families(), name, &Family::kind) - families().begin());
    };
    const int kind = indexOf(rule.kind);
    const std::array quiet{QSignalBlocker(kinds_), QSignalBlocker(pairKinds_), QSignalBlocker(variants_)};
    kinds_->setCurrentIndex(rule.hasTwoHeaps() ? indexOf(movesKind) : kind);
    pairKinds_->setCurrentIndex(kind);
    pairKinds_->setVisible(rule.hasTwoHeaps());
    variants_->setCurrentIndex(static_cast<int>(rule.variant));
    const QWidget* focused = window()->focusWidget();
    const bool pageHadFocus = focusProxy() && focusProxy()->isAncestorOf(focused);
    QWidget* shown = pages_[static_cast<std::size_t>(kind)];
    for (QWidget* page : pages_) page->setHidden(page != shown);
    setFocusProxy(shown);
    if (!pageHadFocus) return;

    // Typing `last` changes the game, and the typing goes on in the same field of its form.
    auto* sameField = shown->findChild<TypedField*>(focused->objectName());
    const auto* typedIn = qobject_cast<const TypedField*>(focused);
    if (typedIn == nullptr || sameField == nullptr) return setFocus();
    sameField->setFocus();
    sameField->setCursorPosition(typedIn->cursorPosition());
}

void RulePanel::showLastHeap()
{
    lastHeap_->follow(withCommas(document_.inputs().lastHeap));
    lastHeapFault_.reset();
    showProblem();
}

void RulePanel::showProblem()
{
    const std::optional<InputError>& problem = document_.problem();
    const bool isShownAbove = problem && std::ranges::count(familyOf(document_.inputs().rule).fields,
                                                            problem->place().source, &Field::key) > 0;
    lastHeap_->markFault(lastHeapFault_ ? std::optional(Place()) : std::nullopt);
    resumeButtons_->setHidden(!document_.wasCancelled());

    if (lastHeapFault_)
        message_->warn(*lastHeapFault_);
    else if (document_.wasCancelled())
        message_->warn(tr("Cancelled before it reached N."));
    else
        message_->warn(problem && !isShownAbove ? problem->what() : "");
}

} // namespace grundyscope
