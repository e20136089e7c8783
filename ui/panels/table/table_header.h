#pragma once

#include <QHeaderView>

namespace grundyscope {

/// The flat header of the rule table. Its names stand over the digits, and those of the editable columns stand out.
class TableHeader : public QHeaderView {
public:
    explicit TableHeader(QWidget* parent);

    QSize sizeHint() const override;

protected:
    void paintSection(QPainter* painter, const QRect& rect, int column) const override;
};

} // namespace grundyscope
