#pragma once

#include <QAbstractButton>

namespace grundyscope {

/// A button that looks like a link, for a panel where framed buttons would drown the text. Checked, it is filled.
class LinkButton : public QAbstractButton {
    Q_OBJECT

public:
    LinkButton(const QString& name, const QString& text, const QString& tip);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace grundyscope
