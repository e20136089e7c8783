#include "ui/panels/table/table_editor.h"

#include "core/base/whole_number.h"
#include "core/io/sequences/term_writer.h"
#include "ui/files/files.h"
#include "ui/panels/table/period.h"
#include "ui/panels/table/repeat_at_scale.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

#include <numeric>

namespace grundyscope {

constexpr Heap alwaysAsJob = CommandQueue::cellsWithoutJob + 1;

TableEditor::TableEditor(Document& document) : document_(document)
{
    connect(&queue_, &CommandQueue::refused, this,
            [this](const QString& text) { endsWithEntry_ ? emit entryRefused(text) : emit refused(text); });
    connect(&document, &Document::wasReset, &queue_, &CommandQueue::clear);
    exportJob_.markAsExport();
    connect(&exportJob_, &JobRunner::failed, this, [this](const InputError& error) { refuse(tr("export"), error); });
    connect(&exportJob_, &JobRunner::cancelled, this, [this] { emit refused(tr("The export was cancelled.")); });
}

void TableEditor::refuse(const QString& label, const InputError& error)
{
    emit refused(tr("Cannot %1: %2").arg(label, error.what()));
}

void TableEditor::change(const QString& label, Heap cellCount, const Command& command, bool goesFirst)
{
    const auto start = [=, this] {
        constexpr Heap copiesPerCell = 200; // The edits that stay are only copied.
        const CellValues before = values();
        queue_.run(
            cellCount + std::ssize(before.edits()) / copiesPerCell,
            [=](const Progress& progress) { return command(before, progress); },
            [=, this](const TableChange& result) { apply(label, before.edits(), result); });
    };
    endsWithEntry_ = false;
    queue_.add(label, start, goesFirst);
    if (queue_.isBusy() && !goesFirst) emit document_.typing().queued();
}

void TableEditor::apply(const QString& label, const Edits& before, const TableChange& result)
{
    if (document_.inputs().rule.edits != before) return refuse(label, InputError("the table changed meanwhile"));
    document_.edit(label, [&](Inputs& inputs) {
        inputs.rule.edits = result.edits;
        inputs.lastHeap = std::max(inputs.lastHeap, result.lastHeap);
    });
    emit document_.messages().cellsEdited(result.edits.newSince(before));
    if (result.notices) emit document_.messages().noticed(*result.notices);
    if (result.written) emit wrote(*result.written);
    emit reported(QString::fromStdString(result.report));
}

bool TableEditor::type(const TableSelection& selection, Bound bound, const QString& text)
{
    try {
        const CellEntry entry(text.trimmed().toStdString(), bound, document_.inputs().rule.parameterValues());
        const Heap count = selection.editableCellCount();
        const bool mayBeSlow = text.trimmed().startsWith('=');
        change(count == 1 ? tr("edit a cell") : tr("edit cells"), mayBeSlow ? alwaysAsJob : count,
               [=](const CellValues& cells, const Progress& progress) {
                   return fillCells(cells.edits(), selection, entry, progress);
               });
        endsWithEntry_ = true;
        return true;
    } catch (const InputError& error) {
        const bool meansFormula = !text.startsWith('=') && text.contains('n');
        emit entryRefused(QString::fromStdString(error.reason()) +
                          (meansFormula ? tr("; start a formula with =") : ""));
        return false;
    }
}

void TableEditor::copyThen(const TableSelection& selection, const std::function<void()>& next)
{
    Heap count = 0;
    for (const CellRange& range : selection.ranges)
        count += range.rows.size() * (range.lastColumn - range.firstColumn + 1);
    if (count == 0) return;
    endsWithEntry_ = false;
    queue_.add(tr("copy"), [=, this] {
        queue_.run(
            count,
            [cells = values(), selection](const Progress& progress) {
                return QString::fromStdString(copyCells(cells, selection, progress));
            },
            [this, count, next](const QString& text) {
                QGuiApplication::clipboard()->setText(text);
                emit reported(tr("Copied %1").arg(counted(count, "cell").c_str()));
                next();
            });
    });
}

void TableEditor::cut(const TableSelection& selection)
{
    const auto clear = [=](const CellValues& cells, const Progress&) { return clearCells(cells.edits(), selection); };
    copyThen(selection, [this, clear] { change(tr("cut"), 0, clear, /*goesFirst=*/true); });
}

void TableEditor::paste(const TableSelection& selection)
{
    finish(); // A copy may still be on its way to the clipboard.
    const QString text = QGuiApplication::clipboard()->text();
    change(tr("paste"), text.size() + selection.editableCellCount(),
           [=](const CellValues& cells, const Progress& progress) {
               return pasteCells(cells, selection, text.toStdString(), progress);
           });
}

void TableEditor::clear(const TableSelection& selection)
{
    change(tr("return cells to the rule"), std::min(selection.editableCellCount(), Heap{std::ssize(values().edits())}),
           [=](const CellValues& cells, const Progress&) { return clearCells(cells.edits(), selection); });
}

void TableEditor::clearAll()
{
    change(tr("clear all edits"), 0, [](const CellValues&, const Progress&) { return TableChange{}; });
}

void TableEditor::fillDown(const TableSelection& selection)
{
    change(tr("fill down"), selection.editableCellCount(), [=](const CellValues& cells, const Progress& progress) {
        return grundyscope::fillDown(cells, selection, progress);
    });
}

namespace {

/// Throws InputError unless the selection is one run of min or max cells.
HeapRange selectedRun(const TableSelection& selection, std::string_view what)
{
    const std::vector<TableSelection::Strip> strips = selection.strips();
    if (strips.empty() || selection.ranges.size() > 1)
        throw InputError("select one " + std::string(what) + ": a single run of min or max cells");
    const HeapRange rows = strips.front().rows;
    const HeapRange heaps{selection.rows.heapAt(rows.first), selection.rows.heapAt(rows.last)};
    if (heaps.size() != rows.size()) throw InputError("the selected heaps do not follow one another");
    return heaps;
}

} // namespace

void TableEditor::repeatAtScale(const TableSelection& selection)
{
    try {
        const HeapRange heaps = selectedRun(selection, "octave");
        if (selection.strips().size() > 1) throw InputError("select cells of min or of max, not of both");
        const Heap common = std::gcd(heaps.last + 1, heaps.first);
        grundyscope::repeatAtScale(document_, selection.strips().front().bound, heaps.last,
                                   {(heaps.last + 1) / common, heaps.first / common});
    } catch (const InputError& error) {
        refuse(tr("repeat at a scale"), error);
    }
}

void TableEditor::repeatAsPeriod(const TableSelection& selection)
{
    try {
        const HeapRange heaps = selectedRun(selection, "period");
        const std::vector<TableSelection::Strip> strips = selection.strips();
        std::vector<Bound> bounds(strips.size());
        std::ranges::transform(strips, bounds.begin(), &TableSelection::Strip::bound);
        repeatCellsAsPeriod(document_, bounds, heaps);
        emit reported(tr("The formula now repeats every %1").arg(counted(heaps.size(), "heap").c_str()));
    } catch (const InputError& error) {
        refuse(tr("repeat as a period"), error);
    }
}

void TableEditor::importTable(const QString& path)
{
    document_.typing().flush();
    change(tr("import a table"), alwaysAsJob, [path](const CellValues& cells, const Progress& progress) {
        RuleTable table = parseFile(path, [&](std::string_view text) { return parseRuleTable(text, progress); });
        table.notices = noticesIn(path.toStdString(), table.notices);
        return applyRuleTable(cells, table);
    });
}

void TableEditor::exportTo(const QString& path, const std::function<std::string(std::ostream&, const Progress&)>& write)
{
    if (exportJob_.isBusy()) return refuse(tr("export"), InputError("another export is still being written"));
    exportJob_.start(
        [path, write](const Progress& progress) {
            std::string written;
            writeFile(path, [&](std::ostream& out) { written = write(out, progress); });
            return written;
        },
        [this, path](const std::string& written) {
            emit reported(tr("Wrote %1 to %2").arg(written.c_str(), QFileInfo(path).fileName()));
        });
}

void TableEditor::exportTable(const QString& path)
{
    document_.typing().flush();
    exportTo(path, [cells = values()](std::ostream& out, const Progress& progress) {
        writeTerms(out, cells.results(), {.format = TermFormat::Csv}, progress);
        return counted(cells.results().lastHeap() + 1, "row");
    });
}

void TableEditor::exportEdits(const QString& path)
{
    document_.typing().flush();
    exportTo(path, [edits = document_.inputs().rule.edits](std::ostream& out, const Progress&) {
        writeRuleTable(out, edits);
        return counted(std::ssize(edits), "edit");
    });
}

} // namespace grundyscope
