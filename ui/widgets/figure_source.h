#pragma once

#include "ui/figure/export/figure_export.h"

#include <QObject>

namespace grundyscope {

/// What a tab gives to an export: the figure that it shows.
class FigureSource : public QObject {
    Q_OBJECT

public:
    virtual AnyFigureSpec spec() const = 0;

    /// Whether spec() has all that the study asks for: nothing is stale, and nothing is still on its way.
    virtual bool isComplete() const = 0;

    /// Why waiting will not complete it, unless the document says so already.
    virtual QString obstacle() const { return {}; }

signals:
    void changed();
};

/// What Export does while a tab is in view. With neither, it exports the plots.
struct TabExport {
    const FigureSource* source = nullptr;
    std::function<void()> instead{}; ///< For a tab that has an export of its own.
};

} // namespace grundyscope
