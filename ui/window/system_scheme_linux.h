#pragma once

#include "ui/window/system_scheme.h"

#include <QDBusConnection>
#include <QDBusVariant>

namespace grundyscope {

/// Asks the desktop's settings portal, since Qt 6.4 does not pass GNOME's setting on. With no portal, it stays silent.
class SettingsPortal : public QObject {
    Q_OBJECT

public:
    SettingsPortal(QDBusConnection bus, std::function<void(DesktopWish)> tell, QObject* owner = nullptr);

private slots:
    void hear(const QString& group, const QString& key, const QDBusVariant& value);

private:
    std::function<void(DesktopWish)> tell_;
};

} // namespace grundyscope
