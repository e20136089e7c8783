#pragma once

#include "core/graph/verdict.h"
#include "ui/document/document.h"

namespace grundyscope {

/// The user's graph, kept analysed while the tab is in view. Every change to it is an undo step of the document.
class GraphSession : public QObject {
    Q_OBJECT

public:
    explicit GraphSession(Document& document);

    Document& document() const { return document_; }

    /// No work starts while it is not active.
    void setActive(bool active);

    /// None while the rule's own graph is shown.
    const std::shared_ptr<const Drawing>& drawing() const { return drawing_; }

    /// Whether drawing() can be drawn, and has its positions.
    bool isEditable() const;

    /// On drawing(). None until it is worked out.
    const std::shared_ptr<const GraphVerdict>& verdict() const { return verdict_; }

    /// Whether the search was cancelled or failed, so that no verdict is on its way.
    bool isStopped() const { return !verdict_ && stopped_; }
    void searchAgain();

    /// The number of the Grundy function on show.
    std::size_t function() const { return function_; }

    /// To the next if `direction` is 1, or to the one before if it is −1, and round at either end.
    void stepFunction(int direction);

    /// With none, goes back to the rule's own graph.
    void replace(const QString& label, const std::shared_ptr<const Drawing>& drawing);

    /// The same with a graph that is made and laid out off the GUI thread. If that fails, the open graph stays.
    void bringIn(const QString& label, std::function<Drawing(const Progress&)> make);

    /// Requires isEditable(). If `change` throws InputError, nothing changes and complaint() says why.
    void edit(const QString& label, const std::function<void(Drawing&)>& change, const QString& gesture = {});

signals:
    /// `anew` if another graph took its place, as opposed to a step of drawing.
    void drawingChanged(bool anew);
    void verdictChanged();
    void complaint(const QString& text);

private:
    void followDocument();
    void adopt(std::shared_ptr<const Drawing> drawing);
    void search(std::size_t functions, std::size_t toShow);

    Document& document_;
    bool active_ = false;
    std::shared_ptr<const Drawing> source_; ///< The document's, which may lack positions.
    std::shared_ptr<const Drawing> drawing_;
    std::shared_ptr<const GraphVerdict> verdict_;
    std::size_t function_ = 0;
    bool stopped_ = false;
    JobRunner makingJob_{document_.jobs(), tr("Making the graph")};
    JobRunner layoutJob_{document_.jobs(), tr("Laying out the graph")};
    JobRunner searchJob_{document_.jobs(), tr("Looking for Grundy functions")};
};

} // namespace grundyscope
