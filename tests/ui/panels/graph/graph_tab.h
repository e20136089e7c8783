#pragma once

#include "tests/ui/panels/open_panel.h"
#include "ui/files/files.h"
#include "ui/panels/graph/graph_editor.h"
#include "ui/panels/graph/graph_panel.h"

#include <gmock/gmock.h>

namespace grundyscope {

/// The tab on show, with the rule max = n/2, and a user's hands and eyes.
class GraphTab : public OpenPanel<GraphPanel> {
protected:
    GraphTab() : OpenPanel({960, 620}, {.inputs = {.rule = {.texts = {{"max", "n/2"}}}, .lastHeap = 5000}}) {}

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
        panel.openFile(fileWith("g.txt", text));
        settle(document.jobs());
    }

    const Drawing& graph() const { return *document.inputs().graph; }

    GraphEditor& editor = part<GraphEditor>();
};

} // namespace grundyscope
