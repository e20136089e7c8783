#pragma once

#include "ui/document/document.h"
#include "ui/figure/figure_spec.h"

namespace grundyscope {

/// Turns a document into the FigureSpec of its plots, and computes its pinned rules for that.
class SpecFeed : public QObject {
    Q_OBJECT

public:
    explicit SpecFeed(Document& document);

    FigureSpec spec() const;

    /// Whether spec() has all that the study asks for: nothing is stale, and nothing is still on its way.
    bool isComplete() const;

signals:
    void changed();

private:
    void compare();

    Document& document_;
    std::vector<PinnedResults> comparisons_;
    JobRunner job_;
};

} // namespace grundyscope
