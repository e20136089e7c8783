#include "ui/window/system_scheme.h"

#include <QGuiApplication>
#include <QStyleHints>

namespace grundyscope {

void watchDesktopWish(QObject& owner, const std::function<void(DesktopWish)>& hear)
{
    const auto tell = [hear](Qt::ColorScheme scheme) {
        hear(scheme == Qt::ColorScheme::Dark ? DesktopWish::Dark : DesktopWish::Light);
    };
    QObject::connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, &owner, tell);
    tell(QGuiApplication::styleHints()->colorScheme());
}

} // namespace grundyscope
