#include "ui/window/appearance.h"

#include "ui/theme/bundled_fonts.h"
#include "ui/theme/flat_style.h"
#include "ui/theme/icons.h"
#include "ui/theme/palette.h"
#include "ui/widgets/actions.h"

#include <QActionGroup>
#include <QApplication>
#include <QSettings>
#include <QToolTip>

namespace grundyscope {
namespace {

constexpr auto appearanceKey = "window/appearance";

DesktopWish desktopWish = DesktopWish::None;

bool isDesktopDark()
{
    static const bool wasDarkAtStart = &Colors::of(QApplication::palette()) == &Colors::dark();
    return desktopWish == DesktopWish::None ? wasDarkAtStart : desktopWish == DesktopWish::Dark;
}

QPalette paletteOf(const Colors& colors)
{
    const auto shade = [&](double depth) { return blend(colors.text, colors.ground, depth); };
    const bool isDark = &colors == &Colors::dark();

    QPalette palette(isDark ? shade(0.1) : colors.ground, shade(0.035));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colors.text);
        palette.setColor(QPalette::Disabled, role, shade(0.38));
    }
    palette.setColor(QPalette::Base, colors.ground);
    palette.setColor(QPalette::AlternateBase, shade(0.025));
    palette.setColor(QPalette::ToolTipBase, colors.ground);
    palette.setColor(QPalette::PlaceholderText, colors.faintText);
    palette.setColor(QPalette::Light, isDark ? shade(0.1) : colors.ground);
    palette.setColor(QPalette::Midlight, shade(0.09));
    palette.setColor(QPalette::Mid, shade(0.14));
    palette.setColor(QPalette::Dark, shade(0.25));
    palette.setColor(QPalette::Highlight, colors.accent);
    palette.setColor(QPalette::HighlightedText, colors.ground);
    palette.setColor(QPalette::Link, colors.accent);
    palette.setColor(QPalette::LinkVisited, colors.accent);
    return palette;
}

QString chosenAppearance()
{
    return QSettings().value(appearanceKey, "system").toString();
}

void applyChosenPalette()
{
    const bool desktopIsDark = isDesktopDark(); // Asked first, while the palette is still the desktop's.
    const QString choice = chosenAppearance();
    const bool isDark = choice == "dark" || (choice != "light" && desktopIsDark);
    const QPalette palette = paletteOf(isDark ? Colors::dark() : Colors::light());
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

} // namespace

void setUpAppearance()
{
    QApplication::setStyle(new FlatStyle);
    QApplication::setWindowIcon(themedIcon("grundyscope"));
    applyChosenPalette();

    loadBundledFonts();
    // The desktop's size stays, for those who have made it larger.
    QFont font = QApplication::font();
    font.setFamilies({"Inter", font.family()});
    font.setPointSizeF(std::max(font.pointSizeF(), 9.5));
    QApplication::setFont(font);
}

void followDesktopWish(DesktopWish wish)
{
    desktopWish = wish;
    applyChosenPalette();
}

QList<QAction*> makeAppearanceActions(QObject* parent)
{
    auto* group = new QActionGroup(parent);
    const auto add = [&](const QString& choice, const QString& text, const QString& tip) {
        QAction* action = group->addAction(makeAction(group, "appearance-" + choice, text, tip, {}, [choice] {
            QSettings().setValue(appearanceKey, choice);
            applyChosenPalette();
        }));
        action->setCheckable(true);
        action->setChecked(choice == chosenAppearance());
    };
    add("system", QObject::tr("&System"), QObject::tr("Light or dark, as the desktop is"));
    add("light", QObject::tr("&Light"), QObject::tr("Dark text on a light ground"));
    add("dark", QObject::tr("&Dark"), QObject::tr("Light text on a dark ground; exported figures stay light"));
    return group->actions();
}

} // namespace grundyscope
