#pragma once

#include <QMenu>

namespace grundyscope {

/// The Open Recent menu. The list is kept in the settings, so that windows share it.
class RecentStudies : public QMenu {
    Q_OBJECT

public:
    explicit RecentStudies(QWidget* parent);

    void remember(const QString& path);

signals:
    void chosen(const QString& path);

private:
    void fill();
};

} // namespace grundyscope
