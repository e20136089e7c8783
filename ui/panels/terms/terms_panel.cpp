#include "ui/panels/terms/terms_panel.h"

#include "core/base/whole_number.h"
#include "core/grundy/bound_scans.h"
#include "core/sequence/series/summary.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/layouts.h"

#include <QScrollBar>

#include <fmt/format.h>

#include <sstream>

namespace grundyscope {
namespace {

/// So many heaps are read within a frame or two. A longer series shows these first, and the rest when it is indexed.
constexpr Heap instantLastHeap = 200'000;

/// More text than this stalls the programs that it is pasted into.
constexpr Heap mostCopied = 100'000;

struct CopiedText {
    QString text;
    QString what;
};

CopiedText copyTerms(const Results& results, TermSeries series, TermFormat format, HeapRange heaps, Heap columns,
                     const Progress& progress)
{
    const bool isCut = heaps.size() > mostCopied;
    if (isCut) heaps.last = heaps.first + mostCopied - 1;
    std::ostringstream text;
    TermRequest request{series, format, heaps.first, heaps.last};
    if (format == TermFormat::Latex) request.columns = columns;
    writeTerms(text, results, request, progress);
    return {QString::fromStdString(text.str()),
            QString::fromStdString("heaps " + withCommas(heaps.first) + " to " + withCommas(heaps.last) +
                                   (isCut ? ", which is the limit; export the terms to get more" : ""))};
}

/// Triples as on Davalan's page, or a LaTeX table.
CopiedText copyGrowth(const Results& results, TermFormat format, HeapRange heaps, const Progress& progress)
{
    const HeapSet growing = heapsWhereMaxGrows(*results.game()->offers().bounds, heaps.last, progress);
    const Heap first = growing.countBelow(heaps.first), count = std::min(growing.size() - first, mostCopied);
    const bool isLatex = format == TermFormat::Latex;
    std::string text = isLatex ? "\\begin{tabular}{r|rrrr}\n$n$ & $g$ & $f$ & $g-f-1$ & $n-f-1$ \\\\\n\\hline\n" : "";
    for (Heap row = first; row < first + count; ++row) {
        const auto [value, max, valueGap, heapGap] = growthAt(results, growing.at(row));
        text += isLatex ? fmt::format("${}$ & ${}$ & ${}$ & ${}$ & ${}$ \\\\\n", growing.at(row), value, max, valueGap,
                                      heapGap)
                        : fmt::format("{}({}, {}, {})", row == first ? "" : ", ", value, max, valueGap);
    }
    return {
        QString::fromStdString(text + (isLatex ? "\\end{tabular}\n" : "\n")),
        QString::fromStdString(counted(count, "row") + (first + count < growing.size() ? ", which is the limit" : ""))};
}

} // namespace

TermsPanel::TermsPanel(Document& document) : GridTab(document, "terms", tr("Terms"))
{
    note_->setContentsMargins(10, 0, 10, 7);
    layOutUnder(makeColumn({makeControls(), note_}));
    static_cast<QBoxLayout*>(layout())->addWidget(array_, 1);
    array_->hide();
    grid_->setEmphasis([this](GridPlace place, Heap heap) {
        if (display() == Display::Peeled || (display() == Display::Growth && place.column > 0)) return false;
        return generations_ && generations_->at(heap) == 0;
    });

    connect(&document, &Document::resultsChanged, this, &TermsPanel::forgetTerms);
    connect(&document, &Document::selectionChanged, grid_, &NumberGrid::revealSelection);
    connect(&document, &Document::highlightChanged, this, &TermsPanel::followHighlight);
    connect(&document, &Document::viewChanged, this, [this] {
        const int peels = std::max(1, document_.view().peels);
        if (std::exchange(peels_, peels) != peels && display() == Display::Peeled) refresh();
    });
    connect(&document.messages(), &Messages::peeledTermsWanted, this, [this] {
        emit document_.messages().tabWanted(Tab::Terms);
        display_->setCurrentIndex(static_cast<int>(Display::Peeled));
    });
    connect(grid_, &NumberGrid::resized, this, &TermsPanel::wrapTerms);
    for (const JobRunner* job : {&indexJob_, &generationsJob_, &copyJob_})
        connect(job, &JobRunner::failed, this, [this](const InputError& error) { note_->warn(error.what()); });
    connect(&indexJob_, &JobRunner::cancelled, this, [this] {
        note_->warn(grid_->sheet() ? tr("Cancelled: only the first heaps are listed.") : tr("Cancelled."));
    });
}

QLayout* TermsPanel::makeControls()
{
    display_->addItems({tr("Values g(n)"), tr("Lines of terms"), tr("Differences n − g(n)"), tr("Where max grows"),
                        tr("Peeled"), tr("Array of heaps by value")});
    connect(display_, &QComboBox::currentIndexChanged, this, &TermsPanel::followDisplay);

    perRow_->setToolTip(tr("Terms in a row. Set it to a period, and the columns line up"));
    perRow_->setRange(0, 9999);
    perRow_->setSuffix(tr(" a row"));
    perRow_->setSpecialValueText(tr("Rows to fit"));
    connect(perRow_, &QSpinBox::valueChanged, this, &TermsPanel::wrapTerms);

    const auto add = [this](const QString& name, const QString& text, const QString& tip, TermFormat format) {
        offer(*this, Menu::Edit, {addCopyAction(name, text, tip, [this, format] { copy(format); })});
    };
    add("copyTermsAsList", tr("Copy Terms as an &OEIS List"), tr("0, 0, 1, 0, 2 on one line"), TermFormat::List);
    add("copyTermsAsBFile", tr("Copy Terms as a &b-file"), tr("A heap and its term on each line"), TermFormat::BFile);
    copyBFile_ = actions().back();
    add("copyTermsAsLatex", tr("Copy Terms as LaTe&X"), tr("A tabular of the terms, in rows as on the screen"),
        TermFormat::Latex);

    QPushButton* copyButton = named(new QPushButton(tr("Copy")), "copyTerms");
    copyButton->setToolTip(tr("Copy the terms, or a range of them chosen with Shift or by dragging"));
    copyButton->setMenu(copyMenu_);
    copyMenu_->addActions(copyActions());
    return makeRow({display_, perRow_, spareRoom, copyButton}, 8, {10, 8, 10, 6});
}

void TermsPanel::setShowsArray(bool isWanted)
{
    if (isWanted != showsArray())
        display_->setCurrentIndex(static_cast<int>(isWanted ? Display::Array : Display::Values));
}

void TermsPanel::followDisplay()
{
    const bool hadFocus = hasFocus();
    array_->setVisible(showsArray());
    setFocusProxy(showsArray() ? array_->focusProxy() : grid_);
    if (hadFocus) setFocus();
    grid_->setHidden(showsArray());

    copyMenu_->clear();
    copyMenu_->addActions(showsArray() ? array_->copyActions() : copyActions());
    copyActions().front()->setShortcut(showsArray() ? QKeySequence() : QKeySequence(QKeySequence::Copy));

    grid_->verticalScrollBar()->setValue(0);
    grid_->horizontalScrollBar()->setValue(0);
    refresh();
    emit displayChanged();
}

bool TermsPanel::demonstrates(const Highlight& shown) const
{
    const auto* fold = std::get_if<Demonstration::Fold>(&shown.how);
    if (!fold) return std::holds_alternative<Demonstration::Peel>(shown.how);
    const Period& period = fold->period;
    return period.length <= perRow_->maximum() && period.start + period.length <= document_.results()->lastHeap();
}

void TermsPanel::followHighlight()
{
    const Controls now{display_->currentIndex(), perRow_->value()};
    const Controls own = borrowed_ && borrowed_->second == now ? borrowed_->first : now;
    Controls wanted = own;
    const std::optional<Highlight>& shown = document_.highlight();
    const auto* fold = shown ? std::get_if<Demonstration::Fold>(&shown->how) : nullptr;
    borrowed_.reset();
    if (shown && demonstrates(*shown)) {
        wanted.display = static_cast<int>(fold ? Display::Values : Display::Peeled);
        if (fold) wanted.perRow = static_cast<int>(fold->period.length);
        borrowed_ = {own, wanted};
    }
    display_->setCurrentIndex(wanted.display);
    perRow_->setValue(wanted.perRow);
    if (borrowed_ && fold && grid_->sheet()) grid_->reveal(*grid_->sheet()->placeOf(fold->period.start));
}

void TermsPanel::showEvent(QShowEvent*)
{
    if (isOutdated_) refresh();
    if (!generations_) findFirstOccurrences();
    grid_->revealSelection();
}

void TermsPanel::forgetTerms()
{
    grid_->setSheet(std::nullopt);
    generations_.reset();
    peeled_.reset();
    indexJob_.abandon();
    generationsJob_.abandon();
    isOutdated_ = true;
    if (!isVisible()) return;
    refresh();
    findFirstOccurrences();
}

void TermsPanel::refresh()
{
    const std::array notes{tr("A value is bold where it first occurs. The colors are those of the plots. Selecting a "
                              "heap frames all those with its value."),
                           tr("g cut into lines, a new one at each 0. The margin has the heap that starts the line."),
                           tr("n − g(n). It is bold where g(n) is a new value."),
                           tr("The heaps n at which f = max(n) grows. For a regular rule g − f − 1 is always −1."),
                           tr("Striking out the first occurrences…"),
                           QString()};
    note_->setNote(notes.at(display_->currentIndex()));
    perRow_->setEnabled(wrapsTerms() || display() == Display::Peeled);
    copyBFile_->setEnabled(display() != Display::Growth);

    indexJob_.abandon();
    grid_->setSheet(std::nullopt);
    peeled_.reset();
    const ResultsPointer& results = document_.results();
    isOutdated_ = !results || !isVisible() || showsArray();
    if (isOutdated_) return;

    if (display() == Display::Growth && results->game()->offers().bounds == nullptr)
        return note_->setNote(tr("This game has no max(n)."));

    const Heap lastHeap = results->lastHeap();
    valueDigits_ =
        digitsOf(lastHeap > instantLastHeap ? lastHeap : summarize(*results->g(), {0, lastHeap}, {}).largest);
    if (wrapsTerms())
        wrapTerms();
    else if (display() == Display::Peeled)
        peelTerms();
    else
        indexUpTo(std::min(lastHeap, instantLastHeap));
}

void TermsPanel::wrapTerms()
{
    if (isOutdated_ || !(wrapsTerms() || peeled_)) return;
    const Results& results = *document_.results();
    const bool showsValues = display() != Display::Differences;
    const int digits = std::max(3, showsValues ? valueDigits_ : digitsOf(results.lastHeap()));
    const Heap fitting = grid_->columnsThatFit(digits, results.lastHeap());
    const Heap perRow = perRow_->value() > 0 ? perRow_->value() : fitting >= 10 ? fitting / 10 * 10 : 5;

    const std::optional<GridSheet> before = grid_->sheet();
    const Heap topHeap = before ? before->rowNumber(grid_->visibleRows().first) : 0;
    grid_->setSheet(
        peeled_ ? makePeelSheet(*peeled_, perRow, digits)
                : makeWrappedSheet(results.g(), showsValues ? Quantity::Value : Quantity::Difference, perRow, digits));
    if (before)
        grid_->verticalScrollBar()->setValue(static_cast<int>(grid_->sheet()->placeOf(topHeap)->row));
    else
        grid_->revealSelection();
}

void TermsPanel::indexUpTo(Heap lastHeap)
{
    indexJob_.start(
        [results = document_.results(), lastHeap, isGrowth = display() == Display::Growth,
         digits = valueDigits_](const Progress& progress) {
            return isGrowth ? makeGrowthSheet(results, lastHeap, progress)
                            : makeLinesSheet(results->g(), lastHeap, digits, progress);
        },
        [this, lastHeap](GridSheet sheet) {
            grid_->setSheet(std::move(sheet));
            grid_->revealSelection();
            if (lastHeap < document_.results()->lastHeap()) indexUpTo(document_.results()->lastHeap());
        });
}

void TermsPanel::peelTerms()
{
    indexJob_.start([results = document_.results(),
                     peels = peels_](const Progress& progress) { return PeeledTerms::of(*results, peels, progress); },
                    [this](PeeledTerms terms) {
                        peeled_ = std::move(terms);
                        note_->setNote(peeled_->verdict());
                        wrapTerms();
                        if (!peeled_->mismatch) return;
                        const GridPlace original = *grid_->sheet()->placeOf(*peeled_->mismatch);
                        grid_->reveal({original.row + 1, original.column});
                        grid_->reveal(original);
                    });
}

void TermsPanel::findFirstOccurrences()
{
    if (!document_.results()) return;
    generationsJob_.start(
        [results = document_.results()](const Progress& progress) { return results->generations(progress); },
        [this](std::shared_ptr<const CappedGenerations> generations) {
            generations_ = std::move(generations);
            grid_->viewport()->update();
        });
}

void TermsPanel::copy(TermFormat format)
{
    const ResultsPointer& results = document_.results();
    if (!results || (display() == Display::Growth && results->game()->offers().bounds == nullptr)) return;
    const HeapRange heaps = grid_->selectedRange().empty() ? results->g()->indices() : grid_->selectedRange();
    const Heap columns = grid_->sheet() && wrapsTerms() ? grid_->sheet()->columns : 10;
    copyJob_.start(
        [results, format, heaps, columns, shown = display()](const Progress& progress) {
            if (shown == Display::Growth) return copyGrowth(*results, format, heaps, progress);
            return copyTerms(*results, shown == Display::Differences ? TermSeries::Difference : TermSeries::G, format,
                             heaps, columns, progress);
        },
        [this](const CopiedText& copied) { putOnClipboard(copied.text, copied.what); });
}

} // namespace grundyscope
