#pragma once

#include <QLabel>

namespace grundyscope {

/// The title of a side panel. It is as high as a row of tabs and ruled like one, so that they line up.
class Heading : public QLabel {
    Q_OBJECT

public:
    explicit Heading(const QString& title);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace grundyscope
