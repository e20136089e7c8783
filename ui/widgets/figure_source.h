#pragma once

#include "ui/figure/scene/figure_spec.h"

#include <QObject>

namespace grundyscope {

/// What a tab gives to an export: the figure that it shows.
class FigureSource : public QObject {
    Q_OBJECT

public:
    virtual FigureSpec spec() const = 0;

    /// Whether spec() has all that the study asks for: nothing is stale, and nothing is still on its way.
    virtual bool isComplete() const = 0;

    /// Whether its figure follows the axes of the view.
    virtual bool showsPlots() const { return false; }

signals:
    void changed();
};

/// What Export does while a tab is in view. With neither, it exports the plots.
struct TabExport {
    const FigureSource* figureSource = nullptr;
    std::function<void()> instead{}; ///< For a tab that has an export of its own.
};

} // namespace grundyscope
