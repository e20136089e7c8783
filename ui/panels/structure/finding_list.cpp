#include "ui/panels/structure/finding_list.h"

#include "ui/figure/scene/fold.h"
#include "ui/panels/structure/finding_card.h"
#include "ui/widgets/link_button.h"
#include "ui/widgets/screen_room.h"

#include <QTimer>

namespace grundyscope {
namespace {

/// Works out what the demonstration needs beyond the terms. It may take O(N).
Highlight highlightFor(const Demonstration& demonstration, const Results& results, const Progress& progress)
{
    Highlight highlight{QString::fromStdString(demonstration.label), nullptr, demonstration.how};
    if (std::holds_alternative<Demonstration::Marks>(demonstration.how))
        highlight.marks = demonstration.marks(results.g(), progress);

    // A script gives no bounds beyond N.
    const auto* fold = std::get_if<Demonstration::Fold>(&demonstration.how);
    if (fold && results.input().kind != scriptKind)
        if (const auto lastHeap = lastHeapToShow(fold->period, results.lastHeap()))
            highlight.termsBeyond = computeResults(results.input(), *lastHeap, {}, progress)->g();
    return highlight;
}

} // namespace

FindingList::FindingList(Document& document, LinkAdder addLinksTo)
    : document_(document), addLinksTo_(std::move(addLinksTo))
{
    setObjectName("findings");
    setAccessibleName(tr("Findings"));
    scrollAsColumn(*this);
    setWidget(makeHolder(column_));

    connect(&document, &Document::resultsChanged, this, [this] {
        showJob_.abandon();
        markShown(nullptr);
    });
    connect(&document, &Document::highlightChanged, this, [this] {
        if (!document_.highlight()) markShown(nullptr);
    });
    connect(&showJob_, &JobRunner::cancelled, this, [this] { document_.setHighlight(std::nullopt); });
    connect(&showJob_, &JobRunner::failed, this, [this](const InputError& error) {
        document_.setHighlight(std::nullopt);
        emit document_.messages().status(error.what());
    });
}

void FindingList::setStatements(std::vector<Statement> statements)
{
    statements_ = std::move(statements);
    showJob_.abandon();
    if (std::ranges::any_of(cards_, [](auto* card) { return card->showButton() && card->showButton()->isChecked(); }))
        document_.setHighlight(std::nullopt);

    while (const QLayoutItem* item = column_->takeAt(0)) {
        delete item->widget();
        delete item;
    }
    cards_.clear();

    const auto minor = std::ranges::find(statements_, true, &Statement::isMinor);
    for (const Statement& statement : std::span(statements_.begin(), minor)) addCard(statement);
    if (minor != statements_.end()) addMoreButton(statements_.end() - minor);
    column_->addStretch();
}

void FindingList::addCard(const Statement& statement)
{
    auto* card = new FindingCard(statement);
    addLinksTo_(*card);
    if (card->showButton())
        connect(card->showButton(), &QAbstractButton::clicked, this, [this, card] { toggleShowing(*card); });
    if (QAbstractButton* why = card->reasonButton()) {
        why->setChecked(openReasons_[statement.topic]);
        connect(why, &QAbstractButton::toggled, this, [this, card](bool isOpen) {
            openReasons_[card->statement().topic] = isOpen;
            // Once the card has grown.
            if (isOpen)
                QTimer::singleShot(50, card, [this, card] { ensureVisible(0, card->geometry().bottom(), 0, 0); });
        });
    }
    column_->insertWidget(static_cast<int>(cards_.size()) + (statement.isMinor ? 1 : 0), card);
    cards_.push_back(card);
    card->show();
}

void FindingList::addMoreButton(std::ptrdiff_t hidden)
{
    auto* more = new LinkButton("more", {}, tr("The kind of rule and its theorem, and the lesser findings"));
    QWidget* row = makeHolder(makeRow({{more, 0, Qt::AlignLeft}}, usualSpacing, {6, 6, 6, 0}));
    column_->addWidget(row);
    row->show();

    // The cards behind the button are made when it is first opened.
    const auto unfold = [this, more, hidden] {
        more->setText(showsAll_ ? tr("Fewer") : tr("More (%1)").arg(hidden));
        while (showsAll_ && cards_.size() < statements_.size()) addCard(statements_[cards_.size()]);
        for (FindingCard* card : cards_) card->setVisible(showsAll_ || !card->statement().isMinor);
    };
    connect(more, &QAbstractButton::clicked, this, [this, unfold] {
        showsAll_ = !showsAll_;
        unfold();
    });
    unfold();
}

void FindingList::toggleShowing(const FindingCard& card)
{
    showJob_.abandon();
    if (!card.showButton()->isChecked() || !isCurrent_) {
        document_.setHighlight(std::nullopt);
        return;
    }

    markShown(&card);
    const Statement& statement = card.statement();
    showJob_.start([results = document_.results(), demonstration = *statement.demonstration](
                       const Progress& progress) { return highlightFor(demonstration, *results, progress); },
                   [this, heap = statement.heap](Highlight highlight) {
                       document_.setHighlight(std::move(highlight));
                       if (heap) document_.selectHeap(heap);
                   });
}

void FindingList::markShown(const FindingCard* shown)
{
    for (const FindingCard* card : cards_)
        if (card->showButton()) card->showButton()->setChecked(card == shown);
}

} // namespace grundyscope
