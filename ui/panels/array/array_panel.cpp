#include "ui/panels/array/array_panel.h"

#include "core/io/sequences/latex_table.h"
#include "ui/document/document.h"
#include "ui/files/presets.h"
#include "ui/panels/terms/number_grid.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/note_label.h"
#include "ui/widgets/rule_title.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QGuiApplication>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <sstream>

namespace grundyscope {
namespace {

/// A page is first read from so many heaps, which takes a millisecond, and then from all.
constexpr Heap firstGlanceLastHeap = 1'000'000;

/// Rows and columns read beyond those in view, so that scrolling seldom waits.
constexpr Heap pageMargin = 100;

class ArraySheet final : public GridSheet {
public:
    struct Contents {
        SeriesPointer g;
        std::shared_ptr<const ArrayPage> page;
        GridPlace extent;
        std::optional<std::pair<Heap, GridPlace>> located;
        Heap added = 0;
    };

    explicit ArraySheet(Contents contents) : is_(std::move(contents)) {}

    Heap rows() const override { return is_.extent.row; }
    Heap columns() const override { return is_.extent.column; }
    std::optional<GridCell> cellAt(GridPlace place) const override
    {
        const std::optional<Heap> heap = is_.page->at(place.row, place.column);
        return heap ? std::optional(GridCell{*heap, *heap + is_.added}) : std::nullopt;
    }
    std::optional<GridPlace> placeOf(Heap heap) const override
    {
        if (is_.located && is_.located->first == heap) return is_.located->second;
        const ArrayPage& page = *is_.page;
        const Heap row = is_.g->at(heap);
        if (!page.rows.contains(row)) return std::nullopt;
        const std::vector<Heap>& heaps = page.heaps[row - page.rows.first];
        const auto found = std::ranges::find(heaps, heap);
        if (found == heaps.end()) return std::nullopt;
        return GridPlace{row, page.columns.first + (found - heaps.begin())};
    }

    QString cornerTitle() const override { return QObject::tr("value"); }
    QString columnTitle(Heap column) const override { return QString::number(column); }
    Heap rowNumber(Heap row) const override { return row; }
    int cellDigits() const override { return digitsOf(is_.g->size()); }

private:
    Contents is_;
};

bool spansAllOf(HeapRange outer, HeapRange inner)
{
    return outer.contains(inner.first) && outer.contains(inner.last);
}

HeapRange withPageMargin(HeapRange range)
{
    return {std::max<Heap>(0, range.first - pageMargin), range.last + pageMargin};
}

} // namespace

ArrayPanel::ArrayPanel(Document& document)
    : document_(document),
      addsOne_(new QCheckBox(tr("Add 1 to each heap"))),
      note_(new NoteLabel),
      grid_(new NumberGrid(document)),
      pageJob_(document.jobs(), tr("Reading the array")),
      locateJob_(document.jobs(), tr("Finding the heap in the array"))
{
    setObjectName("arrayPanel");
    setFocusProxy(grid_);
    addsOne_->setObjectName("arrayAddsOne");
    addsOne_->setToolTip(tr("Count the heaps from 1, as the Wythoff array and Kimberling's other arrays do"));
    note_->setObjectName("arrayNote");
    grid_->setObjectName("arrayGrid");
    grid_->setAccessibleName(tr("The heaps with each value"));
    grid_->setEmphasis([](GridPlace place, Heap) { return place.column == 0; });

    auto* controls = new QHBoxLayout;
    controls->setContentsMargins(10, 8, 10, 8);
    controls->setSpacing(16);
    controls->addWidget(note_, 1);
    controls->addWidget(addsOne_);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new RuleTitle(document));
    column->addLayout(controls);
    column->addWidget(grid_, 1);

    connect(&document, &Document::resultsChanged, this, &ArrayPanel::forgetArray);
    connect(&document, &Document::selectionChanged, this, &ArrayPanel::locateSelection);
    connect(grid_, &NumberGrid::scrolled, this, &ArrayPanel::followView);
    connect(grid_, &NumberGrid::resized, this, &ArrayPanel::followView);
    connect(addsOne_, &QCheckBox::toggled, this, [this] {
        describeArray();
        showPage();
    });
    connect(&pageJob_, &JobRunner::cancelled, this, [this] {
        wantedRows_ = {};
        note_->setNote(tr("Cancelled: the rows may lack their larger heaps."), NoteLabel::Tone::Warning);
    });
    addCopyActions();
    forgetArray();
}

void ArrayPanel::addCopyActions()
{
    QAction* plain = makeAction(this, "copyArray", tr("Copy"),
                                tr("The selected cells, or those in view, for a spreadsheet"), QKeySequence::Copy);
    plain->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    QAction* latex = makeAction(this, "copyArrayAsLatex", tr("Copy as LaTeX"), tr("The same as a tabular"));
    connect(plain, &QAction::triggered, this, [this] { copy(false); });
    connect(latex, &QAction::triggered, this, [this] { copy(true); });
    grid_->addActions({plain, latex});
    grid_->setContextMenuPolicy(Qt::ActionsContextMenu);
}

void ArrayPanel::copy(bool asLatex)
{
    const SheetPointer sheet = grid_->sheet();
    if (!sheet || !page_) return;
    HeapRange rows = grid_->visibleRows(), columns = grid_->visibleColumns();
    if (const std::optional<Heap> heap = document_.selectedHeap()) {
        const HeapRange corners = grid_->selectedRange().empty() ? HeapRange{*heap, *heap} : grid_->selectedRange();
        const std::optional<GridPlace> one = sheet->placeOf(corners.first), other = sheet->placeOf(corners.last);
        const auto isOnPage = [this](const std::optional<GridPlace>& place) {
            return place && page_->at(place->row, place->column);
        };
        if (!isOnPage(one) || !isOnPage(other))
            return emit document_.messages().status(
                tr("Nothing was copied: the selection reaches too far out of view. Export the array instead."));
        rows = {std::min(one->row, other->row), std::max(one->row, other->row)};
        columns = {std::min(one->column, other->column), std::max(one->column, other->column)};
    }
    rows.last = std::min(rows.last, sheet->rows() - 1);
    columns.last = std::min(columns.last, sheet->columns() - 1);

    std::vector<std::vector<std::string>> table{{"value"}};
    for (Heap column = columns.first; column <= columns.last; ++column) table[0].push_back(std::to_string(column));
    std::ostringstream text;
    for (Heap row = rows.first; row <= rows.last; ++row) {
        std::vector<std::string>& cells = table.emplace_back(1, std::to_string(row));
        for (Heap column = columns.first; column <= columns.last; ++column)
            if (const std::optional<Heap> heap = page_->at(row, column))
                cells.push_back(std::to_string(*heap + (addsOne_->isChecked() ? 1 : 0)));
        if (!asLatex) text << fmt::format("{}\n", fmt::join(std::span(cells).subspan(1), "\t"));
    }
    if (asLatex) writeLatexGrid(text, table);
    QGuiApplication::clipboard()->setText(QString::fromStdString(text.str()));
    emit document_.messages().status(tr("Copied %1 × %2 cells of the array").arg(rows.size()).arg(columns.size()));
}

void ArrayPanel::showEvent(QShowEvent*)
{
    followView();
    locateSelection();
}

void ArrayPanel::forgetArray()
{
    pageJob_.abandon();
    locateJob_.abandon();
    grid_->setSheet(nullptr);
    page_.reset();
    located_.reset();
    wantedRows_ = {};
    extent_ = {};

    const Preset* preset = document_.results() ? presetOf(builtInPresets(), document_.results()->input()) : nullptr;
    const QString name = preset != nullptr ? QString::fromStdString(preset->array) : "";
    if (std::exchange(knownName_, name) != name) addsOne_->setChecked(!name.isEmpty());
    describeArray();
    followView();
    locateSelection();
}

void ArrayPanel::describeArray()
{
    QString note =
        tr("Row v holds the heaps with value v, so row 0 has the losing heaps. The columns are the generations.");
    if (!knownName_.isEmpty()) note += tr(" With 1 added to each heap, this is %1.").arg(knownName_);
    note_->setNote(note);
}

void ArrayPanel::followView()
{
    if (!isVisible() || !document_.results()) return;
    const HeapRange rows = grid_->visibleRows();
    const HeapRange columns = grid_->visibleColumns();
    if (spansAllOf(wantedRows_, rows) && spansAllOf(wantedColumns_, columns)) return;

    wantedRows_ = withPageMargin(rows);
    wantedColumns_ = withPageMargin(columns);

    // A glance at the first heaps would blank the later ones that the old page still shows.
    const Heap lastHeap = document_.results()->lastHeap();
    const bool overlaps = page_ && page_->rows.contains(rows.first) && page_->columns.contains(columns.first);
    readPage(wantedRows_, wantedColumns_, overlaps ? lastHeap : std::min(lastHeap, firstGlanceLastHeap));
}

void ArrayPanel::readPage(HeapRange rows, HeapRange columns, Heap lastHeap)
{
    pageJob_.start(
        [g = document_.results()->g(), rows, columns, lastHeap](const Progress& progress) {
            return std::make_shared<const ArrayPage>(readArrayPage(*g, lastHeap, rows, columns, progress));
        },
        [this](std::shared_ptr<const ArrayPage> page) {
            page_ = std::move(page);
            extent_ = {std::max(extent_.row, Heap{page_->largestValue} + 1),
                       std::max(extent_.column, page_->longestRow)};
            if (page_->lastHeap < document_.results()->lastHeap())
                readPage(page_->rows, page_->columns, document_.results()->lastHeap());
            describeArray();
            showPage();
        });
}

void ArrayPanel::showPage()
{
    if (!document_.results()) return;
    grid_->setSheet(std::make_shared<ArraySheet>(
        ArraySheet::Contents{document_.results()->g(), page_ ? page_ : std::make_shared<const ArrayPage>(), extent_,
                             located_, addsOne_->isChecked() ? 1 : 0}));
}

void ArrayPanel::locateSelection()
{
    locateJob_.abandon();
    const std::optional<Heap> heap = document_.selectedHeap();
    if (!isVisible() || !heap) return;
    if (grid_->sheet() && grid_->sheet()->placeOf(*heap)) return grid_->revealSelection();

    locateJob_.start([g = document_.results()->g(), heap = *heap](
                         const Progress& progress) { return GridPlace{g->at(heap), generationOf(*g, heap, progress)}; },
                     [this, heap = *heap](GridPlace place) {
                         located_ = {heap, place};
                         extent_ = {std::max(extent_.row, place.row + 1), std::max(extent_.column, place.column + 1)};
                         showPage();
                         grid_->revealSelection();
                     });
}

} // namespace grundyscope
