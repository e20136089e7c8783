#include "ui/panels/play/setup_bar.h"

#include "core/base/whole_number.h"
#include "core/games/play/heap_text.h"
#include "core/study/played_game.h"
#include "ui/panels/play/play_actions.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/layouts.h"

#include <QKeyEvent>
#include <QMenu>

#include <limits>

namespace grundyscope {
namespace {

std::vector<HeapSetup> heapsTypedAs(const QString& text)
{
    std::vector<HeapSetup> heaps = parseHeaps(text.toStdString());
    if (heaps.empty()) throw InputError("type at least one heap, such as 3 4 5");
    if (heaps.size() > mostHeapsInStudy)
        throw InputError("the table holds at most " + withCommas(mostHeapsInStudy) +
                         " heaps; the command `grundyscope solve` takes more");
    return heaps;
}

} // namespace

SetupBar::SetupBar(Document& document) : document_(document)
{
    heaps_->setToolTip(tr("The heaps, such as 3 4 5, then Enter. 21:1..3 is a heap with a rule of its own, and 10@3 "
                          "one whose last take was 3 (T)"));
    heaps_->setPlaceholderText("3 4 5");
    heaps_->setMaxLength(std::numeric_limits<int>::max());
    heaps_->installEventFilter(this);

    QLayout* row = makeRow({makeReadyPositions(),
                            gapOf(6),
                            new QLabel(tr("Heaps")),
                            {heaps_, 1},
                            gapOf(6),
                            serial_,
                            ending_,
                            opponent_,
                            starter_});
    setLayout(makeColumn({row, fault_}));

    addAction(makeSeparator(this));
    addPlayAction(*this, "typeHeaps", tr("&Type the Heaps"), tr("Go to the list of heaps"), {Qt::Key_T}, {},
                  [this] { heaps_->setFocus(Qt::ShortcutFocusReason); });
    setUpChoices();
    serial_->setFocusPolicy(Qt::TabFocus);
    connect(serial_, &QCheckBox::clicked, this, [this](bool isOn) {
        document_.edit(tr("switch Serial Nim"), [&](Inputs& inputs) { inputs.position.serial = isOn; });
    });
    connect(&document, &Document::wasReset, this, &SetupBar::showHeaps);
    connect(&document.typing(), &Typing::flushWanted, this, &SetupBar::commitHeaps);
    connect(&document.typing(), &Typing::draftWanted, this, [this](Inputs& draft) {
        try {
            if (heaps_->isModified()) draft.position.heaps = heapsTypedAs(heaps_->text());
        } catch (const InputError&) {
            return; // The fault is shown once the heaps are entered.
        }
    });
    connect(heaps_, &QLineEdit::textChanged, &document.typing(), &Typing::changed);
    connect(&document, &Document::inputsChanged, this, [this](const Inputs& before) {
        if (before.position.heaps != document_.inputs().position.heaps) showHeaps();
        showPosition();
    });
    showHeaps();
    showPosition();
}

/// Each brings its rule along, in one undo step.
QWidget* SetupBar::makeReadyPositions()
{
    auto* button =
        named(new QPushButton(tr("Positions")), "readyPositions", {}, tr("Ready positions, each with its rule"));
    button->setFocusPolicy(Qt::TabFocus);
    button->setMenu(new QMenu(button));
    button->menu()->setToolTipsVisible(true);

    const auto add = [&](const QString& title, const QString& about, const std::vector<HeapSetup>& heaps,
                         const char* max) {
        const auto choose = [this, heaps, max] {
            document_.typing().flush();
            document_.edit(tr("choose a ready position"), [&](Inputs& inputs) {
                inputs.rule = {};
                inputs.rule.setFormula(Bound::Max, max);
                inputs.position.heaps = heaps;
            });
        };
        const QString number = QString::number(button->menu()->actions().size() + 1);
        const QString tip = tr("%1. Sets the study's rule to max = %2").arg(about, max);
        button->menu()->addAction(
            addPlayAction(*this, "readyPosition" + number, title, tip, {"Alt+" + number}, {}, choose));
    };
    add(tr("Nim on &3, 4, 5"), tr("The classic first lesson"), {{3}, {4}, {5}}, "n");
    add(tr("Nim on &1, 3, 5, 7"), tr("The Marienbad game"), {{1}, {3}, {5}, {7}}, "n");
    add(tr("&21 Counters, Take 1 to 3"), tr("The value is n mod 4"), {HeapSetup{21}}, "3");
    add(tr("At Most Half, on &6, 10, 13"), tr("Values are no longer sizes"), {{6}, {10}, {13}}, "floor(n/2)");
    return button;
}

/// Each choice is a box, and an action that steps through it.
void SetupBar::setUpChoices()
{
    const auto setUp = [this](QComboBox* box, const char* name, const QString& title, const QString& tip,
                              const QStringList& items, const QString& undoLabel, void (*choose)(Inputs&, int)) {
        named(box, name, title, tip)->setFocusPolicy(Qt::TabFocus);
        box->addItems(items);
        connect(box, &QComboBox::activated, this,
                [=, this](int index) { document_.edit(undoLabel, [&](Inputs& inputs) { choose(inputs, index); }); });
    };
    setUp(ending_, "ending", tr("Normal or misère"),
          tr("In normal play the last move wins; in misère play it loses (M)"), {tr("Normal play"), tr("Misère play")},
          tr("switch normal and misère"), [](Inputs& inputs, int index) {
              inputs.position.misere = index == 1;
              if (index == 0 && inputs.rule.variant == Variant::Misere) inputs.rule.variant = Variant::Normal;
          });
    setUp(opponent_, "opponent", tr("Opponent"), tr("Who plays the other side (O)"),
          {tr("Two people"), tr("Easy computer"), tr("Perfect computer")}, tr("choose the opponent"),
          [](Inputs& inputs, int index) { inputs.position.opponent = static_cast<Opponent>(index); });
    setUp(starter_, "starter", tr("Who starts"), tr("Who makes the first move (S)"),
          {tr("You start"), tr("Computer starts")}, tr("choose who starts"),
          [](Inputs& inputs, int index) { inputs.position.opponentStarts = index == 1; });

    const auto addStep = [this](QComboBox* box, const char* name, const QString& text, const QString& tip,
                                Qt::Key key) {
        return addPlayAction(*this, name, text, tip, {key}, {},
                             [box] { emit box->activated((box->currentIndex() + 1) % box->count()); });
    };
    misere_ = addStep(ending_, "misere", tr("&Misère"), tr("The last move loses"), Qt::Key_M);
    addStep(opponent_, "nextOpponent", tr("Next &Opponent"), tr("Two people, the easy computer or the perfect one"),
            Qt::Key_O);
    opponentStarts_ = addStep(starter_, "opponentStarts", tr("Other Side &Starts"),
                              tr("The computer, or player 2, moves first"), Qt::Key_S);
    for (QAction* action : {misere_, opponentStarts_}) action->setCheckable(true);
}

bool SetupBar::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::FocusOut) commitHeaps();
    if (event->type() != QEvent::KeyPress) return QWidget::eventFilter(watched, event);
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key == Qt::Key_Escape)
        showHeaps();
    else if (key != Qt::Key_Return && key != Qt::Key_Enter)
        return false;
    if (commitHeaps()) emit finished();
    return true;
}

void SetupBar::showPosition()
{
    const Position& position = document_.inputs().position;
    const bool hasComputer = position.opponent != Opponent::Person;
    ending_->setCurrentIndex(playsMisere(document_.inputs()) ? 1 : 0);
    opponent_->setCurrentIndex(static_cast<int>(position.opponent));
    starter_->setItemText(0, hasComputer ? tr("You start") : tr("Player 1 starts"));
    starter_->setItemText(1, hasComputer ? tr("Computer starts") : tr("Player 2 starts"));
    starter_->setCurrentIndex(position.opponentStarts ? 1 : 0);
    serial_->setChecked(position.serial);
    misere_->setChecked(playsMisere(document_.inputs()));
    opponentStarts_->setChecked(position.opponentStarts);
}

void SetupBar::showHeaps()
{
    heaps_->setText(QString::fromStdString(heapsText(document_.inputs().position.heaps)));
    fault_->setNote({});
}

bool SetupBar::commitHeaps()
{
    if (!heaps_->isModified()) return true;
    try {
        std::vector<HeapSetup> heaps = heapsTypedAs(heaps_->text());
        document_.edit(tr("type the heaps"), [&](Inputs& inputs) { inputs.position.heaps = std::move(heaps); });
        showHeaps();
        return true;
    } catch (const InputError& error) {
        fault_->warn(error.what());
        return false;
    }
}

} // namespace grundyscope
