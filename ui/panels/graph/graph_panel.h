#pragma once

#include "ui/panels/graph/graph_display.h"
#include "ui/panels/graph/graph_session.h"
#include "ui/widgets/actions.h"

namespace grundyscope {

/// The Game graph tab and its commands: the rule's own graph, or one that the user draws or opens.
class GraphPanel : public QWidget {
    Q_OBJECT

public:
    explicit GraphPanel(Document& document);

    /// DOT or an edge list. If it is refused, the tab says why and the open graph stays.
    void openFile(const QString& path);

    /// Asks for a file, if there is a picture to export.
    void exportPicture();

    /// PNG, PDF or SVG, by the ending of `path`. Both write off the GUI thread.
    void writePictureFile(const QString& path);
    void writeDotFile(const QString& path);

protected:
    void showEvent(QShowEvent*) override { session_.setActive(true); }
    void hideEvent(QHideEvent*) override { session_.setActive(false); }
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QAction* addCommand(Menu menu, const char* name, const QString& text, const QString& tip,
                        std::function<void()> act);
    QAction* command(const char* name) const { return findChild<QAction*>(name, Qt::FindDirectChildrenOnly); }
    void addFileCommands();
    void addGraphCommands();
    void addViewCommands();
    void enableCommands();
    QLayout* makeControls() const;

    /// The user's graph, or else a copy of the rule's.
    std::shared_ptr<const Drawing> wholeGraph();
    void sumWith(std::function<Drawing(const Progress&)> makeOther);
    void startExport(const QString& path, std::function<void(const Progress&)> write);

    Document& document_;
    GraphSession session_{document_};
    GraphDisplay display_{session_};
    JobRunner exportJob_{document_.jobs(), tr("Exporting the graph")};
};

} // namespace grundyscope
