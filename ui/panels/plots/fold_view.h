#pragma once

#include "ui/figure/paint/fold_picture.h"
#include "ui/figure/paint/picture_view.h"

namespace grundyscope {

class Document;

/// Stands in for the plots while a period is shown. A click or the arrow keys select a heap.
class FoldView : public PictureView {
    Q_OBJECT

public:
    explicit FoldView(Document& document);

    /// With no fold it shows nothing, and keeps no terms alive.
    void setSpec(std::optional<FoldSpec> spec);

    const std::optional<FoldPicture>& picture() const { return picture_; }

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    bool hasContent() const override { return spec_.has_value(); }
    void draw(const Medium& medium) override;
    void release() override { picture_.reset(); }
    void paintPicture(QPainter& painter) override;

    Document& document_;
    std::optional<FoldSpec> spec_;
    std::optional<FoldPicture> picture_;
};

} // namespace grundyscope
