#pragma once

#include "core/io/tables/rule_table.h"
#include "tests/ui/panels/open_panel.h"
#include "ui/panels/table/table_panel.h"
#include "ui/panels/table/table_view.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>

#include <gmock/gmock.h>

#include <sstream>

namespace grundyscope {

/// The table of max = floor(n/2) up to 1,000, driven by keys.
class Table : public OpenPanel<TablePanel> {
protected:
    Table() : OpenPanel({290, 400}, {.inputs = {.rule = {.texts = {{"max", "floor(n/2)"}}}, .lastHeap = 1000}})
    {
        panel.activateWindow();
        EXPECT_TRUE(QTest::qWaitForWindowActive(&panel));
        view.setFocus();
        settle(document.jobs());
    }

    /// Keys as QKeySequence names them, with spaces between.
    void press(const QString& keys)
    {
        for (const QString& key : keys.split(' ')) QTest::keySequence(QApplication::focusWidget(), QKeySequence(key));
        settle(document.jobs());
    }

    void type(const QString& text, const QString& thenKeys = "Return")
    {
        for (const QChar character : text) QTest::keyClick(QApplication::focusWidget(), character.toLatin1());
        press(thenKeys);
    }

    void paste(const QString& text)
    {
        QApplication::clipboard()->setText(text);
        press("Ctrl+V");
    }

    /// "10,,4 11,2,": heap, min and max of each edited row.
    std::string edits() const
    {
        std::ostringstream out;
        writeRuleTable(out, document.inputs().rule.edits);
        return QString::fromStdString(out.str()).section('\n', 1).simplified().toStdString();
    }

    QModelIndex cell(Heap heap, int column) const
    {
        return model.index(static_cast<int>(model.rows().rowFrom(heap) - model.offset()), column);
    }

    std::string shown(Heap heap, int column) const { return cell(heap, column).data().toString().toStdString(); }
    std::string note() const { return textOf(part<QLabel>("cellNote").isVisible() ? "cellNote" : "tableNote"); }
    static std::string clipboard() { return QApplication::clipboard()->text().toStdString(); }
    int steps() { return document.undoStack().index(); }

    TableView& view = part<TableView>();
    TableModel& model = part<TableModel>();
    std::optional<QAbstractItemModelTester> tester{std::in_place, &model,
                                                   QAbstractItemModelTester::FailureReportingMode::Fatal};
};

} // namespace grundyscope
