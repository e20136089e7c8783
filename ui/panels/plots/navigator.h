#pragma once

#include "core/display/view/view_range.h"
#include "ui/document/document.h"

#include <QElapsedTimer>

namespace grundyscope {

class FigureView;

/// Moves the view's range, and remembers where it has been.
class Navigator : public QObject {
public:
    Navigator(Document& document, FigureView& view);

    /// The heaps in view, and the axis that they move along.
    HeapRange range() const;
    HeapAxis axis() const;

    /// A step of its own in the history. None shows all.
    void jumpTo(std::optional<HeapRange> range);

    /// Moves that follow each other closely are one step.
    void moveTo(HeapRange range);

    /// Around `anchor`, or else the selected heap or the middle.
    void zoom(double factor, std::optional<double> anchor = {});
    void pan(double widths);

    /// Selects the heap `step` from the selected one.
    void stepSelection(Heap step);

    bool canGoBack() const { return !back_.empty(); }
    bool canGoForward() const { return !forward_.empty(); }
    void goBack() { travel(back_, forward_); }
    void goForward() { travel(forward_, back_); }

private:
    using History = std::vector<std::optional<HeapRange>>;

    HeapRange wholeRange() const;
    void show(std::optional<HeapRange> range, bool isNewStep);
    void travel(History& from, History& to);

    Document& document_;
    const FigureView& view_;
    History back_;
    History forward_;
    QElapsedTimer sinceMove_;
};

} // namespace grundyscope
