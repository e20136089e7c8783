#include "ui/panels/play/setup_bar.h"

#include "core/base/whole_number.h"
#include "core/games/play/heap_text.h"
#include "core/study/played_game.h"
#include "ui/document/document.h"
#include "ui/panels/play/heap_actions.h"
#include "ui/panels/play/play_actions.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/note_label.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

#include <limits>

namespace grundyscope {
namespace {

QComboBox* makeSetupChoice(const QString& name, const QString& title, const QString& tip, const QStringList& items)
{
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(title);
    box->setToolTip(tip);
    box->setFocusPolicy(Qt::TabFocus);
    box->addItems(items);
    return box;
}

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

SetupBar::SetupBar(Document& document)
    : document_(document),
      heaps_(new QLineEdit),
      fault_(new NoteLabel),
      ending_(makeSetupChoice("ending", tr("Normal or misère"),
                              tr("In normal play the last move wins; in misère play it loses (M)"),
                              {tr("Normal play"), tr("Misère play")})),
      opponent_(makeSetupChoice("opponent", tr("Opponent"), tr("Who plays the other side (O)"),
                                {tr("Two people"), tr("Easy computer"), tr("Perfect computer")})),
      starter_(makeSetupChoice("starter", tr("Who starts"), tr("Who makes the first move (S)"),
                               {tr("You start"), tr("Computer starts")}))
{
    heaps_->setObjectName("heaps");
    heaps_->setAccessibleName(tr("Heaps"));
    heaps_->setToolTip(tr("The heaps, such as 3 4 5, then Enter. 21:1..3 is a heap with a rule of its own, and 10@3 "
                          "one whose last take was 3 (T)"));
    heaps_->setPlaceholderText("3 4 5");
    heaps_->setMaxLength(std::numeric_limits<int>::max());
    heaps_->installEventFilter(this);
    fault_->setObjectName("heapsFault");

    auto* ready = new QPushButton(tr("Positions"));
    ready->setObjectName("readyPositions");
    ready->setToolTip(tr("Ready positions, each with its rule"));
    ready->setFocusPolicy(Qt::TabFocus);
    ready->setMenu(new QMenu(ready));
    ready->menu()->setToolTipsVisible(true);
    ready->menu()->addActions(makeReadyPositionActions(document, this));
    addActions(ready->menu()->actions());
    makeActions();

    auto* row = new QHBoxLayout;
    row->addWidget(ready);
    row->addSpacing(6);
    row->addWidget(new QLabel(tr("Heaps")));
    row->addWidget(heaps_, 1);
    row->addSpacing(6);
    for (QComboBox* box : {ending_, opponent_, starter_}) row->addWidget(box);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(row);
    column->addWidget(fault_);

    connect(ending_, &QComboBox::activated, this, [this](int index) {
        document_.edit(tr("switch normal and misère"), [&](Inputs& inputs) {
            inputs.position.misere = index == 1;
            if (index == 0 && inputs.rule.variant == Variant::Misere) inputs.rule.variant = Variant::Normal;
        });
    });
    connect(opponent_, &QComboBox::activated, this, [this](int index) {
        document_.edit(tr("choose the opponent"),
                       [&](Inputs& inputs) { inputs.position.opponent = static_cast<Opponent>(index); });
    });
    connect(starter_, &QComboBox::activated, this, [this](int index) {
        document_.edit(tr("choose who starts"), [&](Inputs& inputs) { inputs.position.opponentStarts = index == 1; });
    });
    connect(&document, &Document::wasReset, this, &SetupBar::showHeaps);
    connect(&document.typing(), &Typing::flushWanted, this, &SetupBar::commitHeaps);
    connect(&document.typing(), &Typing::draftWanted, this, &SetupBar::draftHeaps);
    connect(heaps_, &QLineEdit::textChanged, &document.typing(), &Typing::changed);
    connect(&document, &Document::inputsChanged, this, [this](const Inputs& before) {
        if (before.position.heaps != document_.inputs().position.heaps) showHeaps();
        showPosition();
    });
    showHeaps();
    showPosition();
}

void SetupBar::makeActions()
{
    const auto stepsThrough = [this](QAction* action, QComboBox* box) {
        connect(action, &QAction::triggered, box,
                [box] { emit box->activated((box->currentIndex() + 1) % box->count()); });
        addAction(action);
        return action;
    };

    QAction* type =
        makePlayAction(this, "typeHeaps", tr("&Type the Heaps"), tr("Go to the list of heaps"), {Qt::Key_T});
    connect(type, &QAction::triggered, this, [this] { heaps_->setFocus(Qt::ShortcutFocusReason); });
    QAction* separator = makeSeparator(this);
    placeIn(Menu::Edit, separator);
    addActions({separator, type});

    misere_ =
        stepsThrough(makePlayAction(this, "misere", tr("&Misère"), tr("The last move loses"), {Qt::Key_M}), ending_);
    misere_->setCheckable(true);
    stepsThrough(makePlayAction(this, "nextOpponent", tr("Next &Opponent"),
                                tr("Two people, the easy computer or the perfect one"), {Qt::Key_O}),
                 opponent_);
    opponentStarts_ = stepsThrough(makePlayAction(this, "opponentStarts", tr("Other Side &Starts"),
                                                  tr("The computer, or player 2, moves first"), {Qt::Key_S}),
                                   starter_);
    opponentStarts_->setCheckable(true);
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
    misere_->setChecked(playsMisere(document_.inputs()));
    opponentStarts_->setChecked(position.opponentStarts);
}

void SetupBar::showHeaps()
{
    heaps_->setText(QString::fromStdString(heapsText(document_.inputs().position.heaps)));
    fault_->setNote({});
}

void SetupBar::draftHeaps(Inputs& draft) const
{
    try {
        if (heaps_->isModified()) draft.position.heaps = heapsTypedAs(heaps_->text());
    } catch (const InputError&) {
        return; // The fault is shown once the heaps are entered.
    }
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
        fault_->setNote(error.what(), NoteLabel::Tone::Warning);
        return false;
    }
}

} // namespace grundyscope
