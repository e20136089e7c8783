#pragma once

#include <QAbstractButton>

namespace grundyscope {

/// A button that looks like a link, for a panel where framed buttons would drown the text. Checked, it is filled.
class LinkButton : public QAbstractButton {
    Q_OBJECT

public:
    LinkButton(const QString& name, const QString& text, const QString& tip);

    /// It keeps its place, but shows only while it has the focus or the pointer is over its parent, which must be set.
    void showOnlyWhenNear();

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    bool showsOnlyWhenNear_ = false;
};

} // namespace grundyscope
