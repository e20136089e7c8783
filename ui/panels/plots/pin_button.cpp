#include "ui/panels/plots/pin_button.h"

#include "core/base/limits.h"
#include "ui/theme/icons.h"
#include "ui/widgets/actions.h"

#include <QMenu>

namespace grundyscope {

PinButton::PinButton(Document& document)
    : document_(document),
      pin_(makeAction(this, "pin", tr("Pin &This Rule"),
                      tr("Keep this rule in the plots, to compare as you go on editing"), Qt::CTRL | Qt::Key_K)),
      stack_(makeAction(this, "stackPinned", tr("Stac&k Pinned Rules"), tr("Give each pinned rule a plot of its own"))),
      unpinAll_(makeAction(this, "unpinAll", tr("&Unpin All"), tr("Take the pinned rules out of the plots"),
                           Qt::CTRL | Qt::SHIFT | Qt::Key_K)),
      menu_(new QMenu(this))
{
    pin_->setIcon(themedIcon("pin-angle"));
    pin_->setIconText(tr("Pin"));
    pin_->setToolTip(tipWithShortcut(*pin_));
    stack_->setCheckable(true);
    setDefaultAction(pin_);
    setAutoRaise(true);
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);

    connect(pin_, &QAction::triggered, this, &PinButton::pin);
    connect(stack_, &QAction::triggered, this,
            [this](bool stacks) { document_.changeView([&](View& view) { view.stacksPinned = stacks; }); });
    connect(unpinAll_, &QAction::triggered, this,
            [this] { document_.edit(tr("unpin all"), [](Inputs& inputs) { inputs.pinned.clear(); }); });
    connect(menu_, &QMenu::aboutToShow, this, &PinButton::fillMenu);
    connect(&document, &Document::inputsChanged, this, &PinButton::refresh);
    connect(&document, &Document::viewChanged, this, &PinButton::refresh);
    refresh();
}

void PinButton::pin()
{
    document_.typing().flush();
    const Inputs& now = document_.inputs();
    const auto say = [this](const QString& text) { emit document_.messages().status(text); };
    if (document_.isStale()) return say(tr("Only a rule that has a plot can be pinned."));
    if (std::ranges::count(now.pinned, now.rule) > 0) return say(tr("This rule is pinned already."));
    if (now.pinned.size() >= limits::pinnedRules)
        return say(tr("At most %1 rules can be pinned: unpin one first.").arg(limits::pinnedRules));

    document_.edit(tr("pin the rule"),
                   [](Inputs& inputs) { inputs.pinned.emplace_back(inputs.rule).isDoubled = false; });
    document_.changeView([](View& view) { view.peels = 0; });
    emit document_.messages().tabWanted(Tab::Plots);
    say(tr("Pinned. It stays in the plots when you change the rule."));
}

void PinButton::fillMenu()
{
    qDeleteAll(menu_->findChildren<QMenu*>());
    menu_->clear();
    for (const RuleInput& rule : document_.inputs().pinned) {
        const QString name = fontMetrics().elidedText(QString::fromStdString(describe(rule)), Qt::ElideRight, 400);
        QMenu* choices = menu_->addMenu(QString(name).replace('&', "&&"));
        choices->addAction(tr("Go Back to It"), this, [this, rule] {
            document_.edit(tr("go back to a pinned rule"), [&](Inputs& inputs) { inputs.rule = rule; });
        });
        choices->addAction(tr("Unpin It"), this, [this, rule] {
            document_.edit(tr("unpin a rule"), [&](Inputs& inputs) { std::erase(inputs.pinned, rule); });
        });
    }
    menu_->addSeparator();
    menu_->addActions({stack_, unpinAll_});
}

void PinButton::refresh()
{
    stack_->setChecked(document_.view().stacksPinned);
    const bool hasPins = !document_.inputs().pinned.empty();
    unpinAll_->setEnabled(hasPins);
    setPopupMode(hasPins ? MenuButtonPopup : DelayedPopup);
    setMenu(hasPins ? menu_ : nullptr);
}

} // namespace grundyscope
