#pragma once

#include "ui/panels/plots/navigator.h"

#include <QLineEdit>

namespace grundyscope {

/// Shows the heaps in view, and takes a typed range.
class RangeField : public QLineEdit {
    Q_OBJECT

public:
    RangeField(Document& document, Navigator& navigator);

    /// Leaves what the user is typing alone.
    void showRange(HeapRange range);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void focusOutEvent(QFocusEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void apply();

    Document& document_;
    Navigator& navigator_;
};

} // namespace grundyscope
