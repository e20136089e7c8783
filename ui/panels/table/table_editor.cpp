#include "ui/panels/table/table_editor.h"

#include "core/base/whole_number.h"
#include "core/io/sequences/term_writer.h"
#include "ui/document/document.h"
#include "ui/document/exception_guard.h"
#include "ui/files/files.h"
#include "ui/panels/table/period.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

namespace grundyscope {
namespace {

/// Work on up to this many cells takes a few milliseconds. Done at once, it cannot be overtaken by the next key.
constexpr Heap cellsWithoutJob = 5'000;
constexpr Heap alwaysAsJob = cellsWithoutJob + 1;

} // namespace

TableEditor::TableEditor(Document& document)
    : document_(document), queue_(document.jobs()), exportJob_(document.jobs(), tr("Exporting the table"))
{
    connect(&queue_, &CommandQueue::refused, this, &TableEditor::refused);
    connect(&document, &Document::wasReset, &queue_, &CommandQueue::clear);
    exportJob_.markAsExport();
    connect(&exportJob_, &JobRunner::failed, this, [this](const InputError& error) { refuse(tr("export"), error); });
    connect(&exportJob_, &JobRunner::cancelled, this, [this] { emit refused(tr("The export was cancelled.")); });
}

template <class Work, class Deliver> void TableEditor::run(JobRunner& job, Heap cellCount, Work work, Deliver deliver)
{
    if (cellCount <= cellsWithoutJob) {
        deliver(work(Progress()));
        return;
    }
    job.start(std::move(work), [this, deliver](const auto& result) {
        guarded([&] { deliver(result); });
        queue_.proceed();
    });
}

void TableEditor::refuse(const QString& label, const InputError& error)
{
    emit refused(tr("Cannot %1: %2").arg(label, error.what()));
}

CellValues TableEditor::values() const
{
    return {document_.inputs(), document_.results()};
}

void TableEditor::change(const QString& label, Heap cellCount, const Command& command)
{
    queue_.add(label, changing(label, cellCount, command));
    if (queue_.isBusy()) emit document_.typing().queued();
}

CommandQueue::Start TableEditor::changing(const QString& label, Heap cellCount, const Command& command)
{
    return [=, this](JobRunner& job) {
        constexpr Heap copiesPerCell = 200; // The edits that stay are only copied.
        const CellValues before = values();
        run(
            job, cellCount + std::ssize(before.edits()) / copiesPerCell,
            [=](const Progress& progress) { return command(before, progress); },
            [=, this](const TableChange& result) { apply(label, before.edits(), result); });
    };
}

void TableEditor::apply(const QString& label, const Edits& before, const TableChange& result)
{
    if (document_.inputs().rule.edits != before) {
        refuse(label, InputError("the table changed meanwhile"));
        return;
    }
    document_.edit(label, [&](Inputs& inputs) {
        inputs.rule.edits = result.edits;
        inputs.lastHeap = std::max(inputs.lastHeap, result.lastHeap);
    });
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
        return true;
    } catch (const InputError& error) {
        const bool meansFormula = !text.startsWith('=') && text.contains('n');
        emit refused(QString::fromStdString(error.reason()) + (meansFormula ? tr("; start a formula with =") : ""));
        return false;
    }
}

void TableEditor::copyThen(const TableSelection& selection, const std::function<void()>& next)
{
    Heap count = 0;
    for (const CellRange& range : selection.ranges)
        count += range.rows.size() * (range.lastColumn - range.firstColumn + 1);
    if (count == 0) return;
    queue_.add(tr("copy"), [=, this](JobRunner& job) {
        run(
            job, count,
            [cells = values(), selection](const Progress& progress) {
                return QString::fromStdString(copyCells(cells, selection, progress));
            },
            [this, count, next](const QString& text) {
                QGuiApplication::clipboard()->setText(text);
                emit reported(tr("Copied %1").arg(counted(count, "cell").c_str()));
                if (next) next();
            });
    });
}

void TableEditor::copy(const TableSelection& selection)
{
    copyThen(selection, {});
}

void TableEditor::cut(const TableSelection& selection)
{
    copyThen(selection, [this, selection] {
        const auto clear = [=](const CellValues& cells, const Progress&) {
            return clearCells(cells.edits(), selection);
        };
        queue_.addFirst(tr("cut"), changing(tr("cut"), 0, clear));
    });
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

void TableEditor::repeatAsPeriod(const TableSelection& selection)
{
    try {
        const std::vector<TableSelection::Strip> strips = selection.strips();
        if (strips.empty() || selection.ranges.size() > 1)
            throw InputError("select one period: a single run of min or max cells");
        const HeapRange rows = strips.front().rows;
        const HeapRange heaps{selection.rows.heapAt(rows.first), selection.rows.heapAt(rows.last)};
        if (heaps.size() != rows.size()) throw InputError("the selected heaps do not follow one another");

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
    if (exportJob_.isBusy()) {
        refuse(tr("export"), InputError("another export is still being written"));
        return;
    }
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
