#include "ui/theme/palette.h"

namespace grundyscope {

// The hues are Okabe and Ito's. Neighbouring generations alternate dark and light, so they stay apart in grey.

const Colors& Colors::light()
{
    static const Colors colors{
        .ground = 0xffffff,
        .text = 0x1f2430,
        .faintText = 0x667080,
        .grid = 0xe8ebf0,
        .accent = 0x0072b2,
        .warning = 0xc41e3a,
        .losing = 0xd55e00,
        .rare = 0x7a1fa2,
        .changed = 0xb0189a,
        .edited = 0xe69f00,
        .generations = {0x0063a6, 0xe69f00, 0x00805e, 0xd688b3, 0x6b4a2b, 0x56b4e9, 0x4b2a85, 0xb0a822, 0x78808c},
        .ramp = {0x1a2a6c, 0x0072b2, 0x00a08a, 0x94ad1c, 0xf5a200}};
    return colors;
}

const Colors& Colors::dark()
{
    static const Colors colors{
        .ground = 0x1b1e24,
        .text = 0xe4e7ec,
        .faintText = 0x9aa3b0,
        .grid = 0x2c313a,
        .accent = 0x56b4e9,
        .warning = 0xff7a8a,
        .losing = 0xff8a4c,
        .rare = 0xe0a8ff,
        .changed = 0xf07ae0,
        .edited = 0xf0b429,
        .generations = {0x3d9be0, 0xf5b942, 0x14a87d, 0xeba3cb, 0xa88462, 0xa3dcff, 0x9677e0, 0xf0e442, 0x8b93a0},
        .ramp = {0x8070f0, 0x3d9be0, 0x14b8a0, 0xa8d040, 0xffd24a}};
    return colors;
}

const Colors& Colors::of(const QPalette& palette)
{
    return palette.color(QPalette::Window).lightness() < 128 ? dark() : light();
}

QColor blend(const QColor& top, const QColor& ground, double opacity)
{
    const auto mix = [&](int over, int under) { return qRound(over * opacity + under * (1 - opacity)); };
    return {mix(top.red(), ground.red()), mix(top.green(), ground.green()), mix(top.blue(), ground.blue())};
}

QColor translucent(QColor color, double opacity)
{
    color.setAlphaF(static_cast<float>(color.alphaF() * opacity));
    return color;
}

} // namespace grundyscope
