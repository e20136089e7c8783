#include "ui/panels/table/table_editor.h"

#include "core/base/whole_number.h"
#include "core/formats/term_writer.h"
#include "ui/document/document.h"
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

TableEditor::TableEditor(Document& document) : document_(document), job_(document.jobs(), tr("Working on the table"))
{
    connect(&job_, &JobRunner::failed, this, [this](const InputError& error) { refuse(jobLabel_, error); });
    connect(&document, &Document::wasReset, &job_, &JobRunner::abandon);
}

template <class Work, class Deliver>
void TableEditor::run(const QString& label, Heap cellCount, Work work, Deliver deliver)
{
    try {
        if (job_.isBusy()) throw InputError("the table is still busy with the last command");
        if (cellCount <= cellsWithoutJob) {
            deliver(work(Progress()));
            return;
        }
        jobLabel_ = label;
        job_.start(std::move(work), std::move(deliver));
    } catch (const InputError& error) {
        refuse(label, error);
    }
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
    constexpr Heap copiesPerCell = 200; // The edits that stay are only copied.
    const CellValues before = values();
    run(
        label, cellCount + std::ssize(before.edits()) / copiesPerCell,
        [=](const Progress& progress) { return command(before, progress); },
        [=, this](const TableChange& result) {
            if (document_.inputs().rule.edits != before.edits()) {
                refuse(label, InputError("the table changed meanwhile"));
                return;
            }
            document_.edit(label, [&](Inputs& inputs) {
                inputs.rule.edits = result.edits;
                inputs.lastHeap = std::max(inputs.lastHeap, result.lastHeap);
            });
            if (result.written) emit wrote(*result.written);
            emit reported(QString::fromStdString(result.report));
        });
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
    run(
        tr("copy"), count,
        [cells = values(), selection](const Progress& progress) {
            return QString::fromStdString(copyCells(cells, selection, progress));
        },
        [this, count, next](const QString& text) {
            QGuiApplication::clipboard()->setText(text);
            emit reported(tr("Copied %1").arg(counted(count, "cell").c_str()));
            if (next) next();
        });
}

void TableEditor::copy(const TableSelection& selection)
{
    copyThen(selection, {});
}

void TableEditor::cut(const TableSelection& selection)
{
    copyThen(selection, [this, selection] {
        change(tr("cut"), 0,
               [=](const CellValues& cells, const Progress&) { return clearCells(cells.edits(), selection); });
    });
}

void TableEditor::paste(const TableSelection& selection)
{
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
    document_.edit(tr("clear all edits"), [](Inputs& inputs) { inputs.rule.edits = {}; });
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
    document_.flushTyping();
    change(tr("import a table"), alwaysAsJob, [path](const CellValues& cells, const Progress& progress) {
        return applyRuleTable(cells,
                              parseFile(path, [&](std::string_view text) { return parseRuleTable(text, progress); }));
    });
}

void TableEditor::exportTable(const QString& path)
{
    document_.flushTyping();
    run(
        tr("export the table"), alwaysAsJob,
        [path, cells = values()](const Progress& progress) {
            const Results& results = cells.results();
            writeFile(path,
                      [&](std::ostream& out) { writeTerms(out, results, {.format = TermFormat::Csv}, progress); });
            return counted(results.lastHeap() + 1, "row");
        },
        [this, path](const std::string& rows) {
            emit reported(tr("Wrote %1 to %2").arg(rows.c_str(), QFileInfo(path).fileName()));
        });
}

void TableEditor::exportEdits(const QString& path)
{
    run(
        tr("export the edits"), alwaysAsJob,
        [path, edits = document_.inputs().rule.edits](const Progress&) {
            writeFile(path, [&](std::ostream& out) { writeRuleTable(out, edits); });
            return counted(std::ssize(edits), "edit");
        },
        [this, path](const std::string& edits) {
            emit reported(tr("Wrote %1 to %2").arg(edits.c_str(), QFileInfo(path).fileName()));
        });
}

} // namespace grundyscope
