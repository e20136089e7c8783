#include "ui/panels/terms/array_panel.h"

#include "core/io/sequences/latex_table.h"
#include "ui/files/built_in.h"
#include "ui/widgets/layouts.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <sstream>

namespace grundyscope {
namespace {

/// A page is first read from so many heaps, which takes a millisecond, and then from all.
constexpr Heap firstGlanceLastHeap = 1'000'000;

/// Rows and columns read beyond those in view, so that scrolling seldom waits.
constexpr Heap pageMargin = 100;

bool spansAllOf(HeapRange outer, HeapRange inner)
{
    return outer.contains(inner.first) && outer.contains(inner.last);
}

HeapRange withPageMargin(HeapRange range)
{
    return {std::max<Heap>(0, range.first - pageMargin), range.last + pageMargin};
}

} // namespace

ArrayPanel::ArrayPanel(Document& document) : GridTab(document, "array", tr("The heaps with each value"))
{
    addsOne_->setToolTip(tr("Count the heaps from 1, as the Wythoff array and Kimberling's other arrays do"));
    layOutUnder(makeRow({{note_, 1}, addsOne_}, 16, {10, 0, 10, 7}));
    grid_->setEmphasis([](GridPlace place, Heap) { return place.column == 0; });
    addCopyAction("copyArray", tr("Copy"), tr("The selected cells, or those in view, for a spreadsheet"),
                  [this] { copy(false); });
    addCopyAction("copyArrayAsLatex", tr("Copy as LaTeX"), tr("The same as a tabular"), [this] { copy(true); });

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
        note_->warn(tr("Cancelled: the rows may lack their larger heaps."));
    });
    forgetArray();
}

void ArrayPanel::copy(bool asLatex)
{
    const std::optional<GridSheet>& sheet = grid_->sheet();
    if (!sheet || !page_) return;
    HeapRange rows = grid_->visibleRows(), columns = grid_->visibleColumns();
    if (const std::optional<Heap> heap = document_.selectedHeap()) {
        const HeapRange corners = grid_->selectedRange().empty() ? HeapRange{*heap, *heap} : grid_->selectedRange();
        const std::optional<GridPlace> one = sheet->placeOf(corners.first), other = sheet->placeOf(corners.last);
        if (!one || !other || !sheet->cellAt(*one) || !sheet->cellAt(*other))
            return emit document_.messages().status(
                tr("Nothing was copied: the selection reaches too far out of view. Export the array instead."));
        rows = {std::min(one->row, other->row), std::max(one->row, other->row)};
        columns = {std::min(one->column, other->column), std::max(one->column, other->column)};
    }
    rows.last = std::min(rows.last, sheet->rows - 1);
    columns.last = std::min(columns.last, sheet->columns - 1);

    std::vector<std::vector<std::string>> table{{"value"}};
    for (Heap column = columns.first; column <= columns.last; ++column) table[0].push_back(std::to_string(column));
    std::ostringstream text;
    for (Heap row = rows.first; row <= rows.last; ++row) {
        std::vector<std::string>& cells = table.emplace_back(1, std::to_string(row));
        for (Heap column = columns.first; column <= columns.last; ++column)
            if (const auto cell = sheet->cellAt({row, column})) cells.push_back(std::to_string(cell->number));
        if (!asLatex) text << fmt::format("{}\n", fmt::join(std::span(cells).subspan(1), "\t"));
    }
    if (asLatex) writeLatexGrid(text, table);
    putOnClipboard(QString::fromStdString(text.str()),
                   tr("%1 × %2 cells of the array").arg(rows.size()).arg(columns.size()));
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
    grid_->setSheet(std::nullopt);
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
    const SeriesPointer g = document_.results()->g();
    const auto page = page_ ? page_ : std::make_shared<const ArrayPage>();
    const auto cellAt = [page, added = addsOne_->isChecked() ? 1 : 0](GridPlace place) {
        const std::optional<Heap> heap = page->at(place.row, place.column);
        return heap ? std::optional(GridCell{*heap, *heap + added}) : std::nullopt;
    };
    const auto placeOf = [g, page, located = located_](Heap heap) -> std::optional<GridPlace> {
        if (located && located->first == heap) return located->second;
        const Heap row = g->at(heap);
        if (!page->rows.contains(row)) return std::nullopt;
        const std::vector<Heap>& heaps = page->heaps[row - page->rows.first];
        const auto found = std::ranges::find(heaps, heap);
        if (found == heaps.end()) return std::nullopt;
        return GridPlace{row, page->columns.first + (found - heaps.begin())};
    };
    grid_->setSheet(GridSheet{.rows = extent_.row,
                              .columns = extent_.column,
                              .cellDigits = digitsOf(g->size()),
                              .cellAt = cellAt,
                              .placeOf = placeOf,
                              .rowNumber = std::identity(),
                              .cornerTitle = tr("value"),
                              .columnTitle = [](Heap column) { return QString::number(column); }});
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
