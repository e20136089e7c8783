#pragma once

#include "ui/figure/paint/fold_picture.h"
#include "ui/figure/scene/figure_spec.h"

#include <QWidget>

namespace grundyscope {

class Document;

/// Stands in for the plots while a period is shown. A click or the arrow keys select a heap.
class FoldView : public QWidget {
    Q_OBJECT

public:
    explicit FoldView(Document& document);

    /// With no fold it shows nothing, and keeps no terms alive.
    void setSpec(const FigureSpec& spec);

    const std::optional<FoldPicture>& picture() const { return picture_; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void layOut();
    void stepSelection(Heap step);

    Document& document_;
    FigureSpec spec_;
    std::optional<FoldPicture> picture_;
};

} // namespace grundyscope
