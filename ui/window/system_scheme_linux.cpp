#include "ui/window/system_scheme_linux.h"

#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>

namespace grundyscope {
namespace {

constexpr auto portalService = "org.freedesktop.portal.Desktop";
constexpr auto portalPath = "/org/freedesktop/portal/desktop";
constexpr auto portalSettings = "org.freedesktop.portal.Settings";
constexpr auto schemeGroup = "org.freedesktop.appearance";
constexpr auto schemeKey = "color-scheme";

} // namespace

SettingsPortal::SettingsPortal(QDBusConnection bus, std::function<void(DesktopWish)> tell, QObject* owner)
    : QObject(owner), tell_(std::move(tell))
{
    if (!bus.isConnected()) return;
    qRegisterMetaType<QDBusVariant>(); // The slot is looked up by the names of its types.
    bus.connect(portalService, portalPath, portalSettings, "SettingChanged", this,
                SLOT(hear(QString, QString, QDBusVariant)));

    QDBusMessage question = QDBusMessage::createMethodCall(portalService, portalPath, portalSettings, "Read");
    question << QString(schemeGroup) << QString(schemeKey);
    auto* answer = new QDBusPendingCallWatcher(bus.asyncCall(question), this);
    connect(answer, &QDBusPendingCallWatcher::finished, this, [this, answer] {
        // Read wraps its value twice.
        if (const QDBusPendingReply<QDBusVariant> reply = *answer; reply.isValid())
            hear(schemeGroup, schemeKey, reply.value().variant().value<QDBusVariant>());
    });
}

void SettingsPortal::hear(const QString& group, const QString& key, const QDBusVariant& value)
{
    if (group != schemeGroup || key != schemeKey) return;
    const uint number = value.variant().toUInt();
    tell_(number <= 2 ? static_cast<DesktopWish>(number) : DesktopWish::None);
}

void watchDesktopWish(QObject& owner, const std::function<void(DesktopWish)>& hear)
{
    new SettingsPortal(QDBusConnection::sessionBus(), hear, &owner);
}

} // namespace grundyscope
