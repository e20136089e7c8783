#include "ui/theme/palette.h"
#include "ui/window/appearance.h"
#include "ui/window/system_scheme_linux.h"

#include <QApplication>
#include <QDBusMessage>
#include <QDBusVirtualObject>
#include <QProcess>
#include <QScopeGuard>
#include <QSettings>
#include <QTest>

#include <gtest/gtest.h>

namespace grundyscope {
namespace {

constexpr auto fakePortalPath = "/org/freedesktop/portal/desktop";

/// Answers as GNOME's portal does under prefer-dark.
class DarkPortal : public QDBusVirtualObject {
    QString introspect(const QString&) const override { return {}; }
    bool handleMessage(const QDBusMessage& call, const QDBusConnection& bus) override
    {
        if (call.member() != "Read" || call.arguments() != QVariantList{"org.freedesktop.appearance", "color-scheme"})
            return false;
        return bus.send(call.createReply(QVariant::fromValue(QDBusVariant(QVariant::fromValue(QDBusVariant(1U))))));
    }
};

bool isPaletteDark()
{
    return &Colors::of(QApplication::palette()) == &Colors::dark();
}

TEST(DesktopScheme, SystemFollowsThePortalAsItChanges)
{
    QProcess daemon;
    daemon.start("dbus-daemon", {"--session", "--nofork", "--print-address"});
    ASSERT_TRUE(daemon.waitForReadyRead()) << "dbus-daemon is needed";
    const QString address = daemon.readLine().trimmed();
    const auto hangUp = qScopeGuard([&] {
        for (const char* name : {"portal", "program"}) QDBusConnection::disconnectFromBus(name);
        daemon.terminate();
        daemon.waitForFinished();
    });
    DarkPortal portal;
    QDBusConnection portalBus = QDBusConnection::connectToBus(address, "portal");
    ASSERT_TRUE(portalBus.registerVirtualObject(fakePortalPath, &portal));
    ASSERT_TRUE(portalBus.registerService("org.freedesktop.portal.Desktop"));

    QSettings().clear();
    setUpAppearance();
    ASSERT_FALSE(isPaletteDark());
    const SettingsPortal listener(QDBusConnection::connectToBus(address, "program"), followDesktopWish);
    EXPECT_TRUE(QTest::qWaitFor(isPaletteDark, 30'000));

    QDBusMessage change =
        QDBusMessage::createSignal(fakePortalPath, "org.freedesktop.portal.Settings", "SettingChanged");
    portalBus.send(change << "org.freedesktop.appearance" << "color-scheme" << QVariant::fromValue(QDBusVariant(0U)));
    EXPECT_TRUE(QTest::qWaitFor([] { return !isPaletteDark(); }, 30'000));
}

} // namespace
} // namespace grundyscope
