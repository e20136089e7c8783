#pragma once

#include "core/display/table/cell_changes.h"
#include "ui/document/document.h"
#include "ui/panels/table/command_queue.h"

namespace grundyscope {

/// Carries out the table's commands on the document, each as one undo step. Large ones run as jobs, in order.
class TableEditor : public QObject {
    Q_OBJECT

public:
    explicit TableEditor(Document& document);

    /// False, after entryRefused(), if the text cannot go into a cell.
    bool type(const TableSelection& selection, Bound bound, const QString& text);

    void copy(const TableSelection& selection)
    {
        copyThen(selection, [] {});
    }
    void cut(const TableSelection& selection);
    void paste(const TableSelection& selection);
    void clear(const TableSelection& selection);
    void clearAll();
    void fillDown(const TableSelection& selection);
    void repeatAsPeriod(const TableSelection& selection);

    void repeatAtScale(const TableSelection& selection);
    void importTable(const QString& path);
    void exportTable(const QString& path); ///< Every heap, with g.
    void exportEdits(const QString& path);

    /// Returns when all the commands so far have reached the document.
    void finish() { queue_.finish(); }

signals:
    void reported(const QString& text);
    void refused(const QString& text);
    void entryRefused(const QString& text); ///< What was typed into a cell.
    void wrote(const grundyscope::CellRange& cells);

private:
    using Command = std::function<TableChange(const CellValues&, const Progress&)>;

    CellValues values() const { return {document_.inputs(), document_.results(), document_.lines().sequences()}; }
    void change(const QString& label, Heap cellCount, const Command& command, bool goesFirst = false);
    void apply(const QString& label, const Edits& before, const TableChange& result);
    void copyThen(const TableSelection& selection, const std::function<void()>& next);

    /// `write` returns what it wrote: "12 rows".
    void exportTo(const QString& path, const std::function<std::string(std::ostream&, const Progress&)>& write);
    void refuse(const QString& label, const InputError& error);

    Document& document_;
    bool endsWithEntry_ = false; ///< Whether the newest command in the queue is a typed entry.
    CommandQueue queue_{document_.jobs()};
    JobRunner exportJob_{document_.jobs(), tr("Exporting the table")}; ///< So that a long export holds up no typing.
};

} // namespace grundyscope
