#pragma once

#include "ui/jobs/job_runner.h"

class QWidget;

namespace grundyscope {

class GraphDisplay;
class GraphSession;
struct Drawing;

/// Brings whole graphs into the tab and out of it, off the GUI thread. If one fails, the open graph stays.
class GraphTransfers : public QObject {
    Q_OBJECT

public:
    GraphTransfers(GraphSession& session, GraphDisplay& display);

    void open(const QString& path);

    /// Makes the rule's own graph the user's.
    void copyRule();
    void layOutAgain();

    // The Cartesian sum of the graph on show with another.
    void addItself();
    void add(const Drawing& other);
    void addFile(const QString& path);

    void exportDot(const QString& path);

    /// PNG, PDF or SVG, by the ending of `path`.
    void exportPicture(const QString& path);

signals:
    void complaint(const QString& text);

private:
    using Making = std::function<Drawing(const Progress&)>;

    /// The user's graph, or else a copy of the rule's.
    std::shared_ptr<const Drawing> wholeGraph();
    void bringIn(const QString& label, Making make);
    void addMade(Making makeOther);
    void write(const QString& path, std::function<void(const Progress&)> work);

    GraphSession& session_;
    GraphDisplay& display_;
    JobRunner makingJob_;
    JobRunner writingJob_;
};

} // namespace grundyscope
