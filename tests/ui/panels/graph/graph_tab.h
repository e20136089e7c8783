#pragma once

#include "tests/support/settle.h"
#include "ui/document/document.h"
#include "ui/files/files.h"
#include "ui/panels/graph/graph_editor.h"
#include "ui/panels/graph/graph_panel.h"

#include <QAction>
#include <QLabel>
#include <QTemporaryDir>
#include <QTest>

#include <gmock/gmock.h>

namespace grundyscope {

/// The tab on show, with the rule max = n/2, and a user's hands and eyes.
class GraphTab : public testing::Test {
protected:
    GraphTab()
    {
        panel.resize(960, 620);
        panel.show();
        settle(document.jobs());
    }

    std::string label(const char* name) const
    {
        const auto* found = panel.findChild<QLabel*>(name);
        return found->isVisible() ? found->text().toStdString() : "";
    }

    void trigger(const char* name, const QString& text = {})
    {
        for (QAction* action : panel.findChildren<QAction*>(name)) {
            if (!text.isEmpty() && action->text() != text) continue;
            EXPECT_TRUE(action->isEnabled()) << name;
            action->trigger();
            return settle(document.jobs());
        }
        ADD_FAILURE() << "no action " << name;
    }

    QPoint at(Vertex vertex) const { return editor.toWidget(editor.scene().drawing.points.at(vertex)).toPoint(); }
    QPoint ringOf(Vertex vertex) const { return at(vertex) + QPoint(0, 26); }

    void pointAt(QPoint position, Qt::MouseButtons held = {})
    {
        QMouseEvent move(QEvent::MouseMove, position, editor.mapToGlobal(position), Qt::NoButton, held, {});
        QCoreApplication::sendEvent(&editor, &move);
    }

    void drag(QPoint from, const std::vector<QPoint>& through)
    {
        QTest::mousePress(&editor, Qt::LeftButton, {}, from);
        for (const QPoint position : through) pointAt(position, Qt::LeftButton);
        QTest::mouseRelease(&editor, Qt::LeftButton, {}, through.back());
        settle(document.jobs());
    }

    void doubleClick(QPoint position)
    {
        QTest::mouseDClick(&editor, Qt::LeftButton, {}, position);
        settle(document.jobs());
    }

    void open(const QByteArray& text)
    {
        writeFile(folder.filePath("g.txt"), text);
        panel.openFile(folder.filePath("g.txt"));
        settle(document.jobs());
    }

    const Drawing& graph() const { return *document.inputs().graph; }

    QTemporaryDir folder;
    Document document{Study{.inputs = {.rule = {.texts = {{"max", "n/2"}}}, .lastHeap = 5000}}, {}};
    GraphPanel panel{document};
    GraphEditor& editor = *panel.findChild<GraphEditor*>();
};

} // namespace grundyscope
