#pragma once

#include "core/study/study.h"

#include <array>

namespace grundyscope {

struct ReadySize {
    const char* id;
    const char* title;
    LengthUnit unit;
    double width;
    double height;
    int dpi;
    double fontPoints;

    void applyTo(ExportSettings& settings) const
    {
        settings.unit = unit;
        settings.width = width;
        settings.height = height;
        settings.dpi = dpi;
        settings.fontPoints = fontPoints;
    }
};

constexpr std::array readySizes{
    ReadySize{"column", "Journal column", LengthUnit::Centimetre, 8.6, 7.5, 600, 7},
    ReadySize{"page", "Page width", LengthUnit::Centimetre, 17, 12, 300, 9},
    ReadySize{"slide", "Slide", LengthUnit::Pixel, 1920, 1080, 144, 16},
};

} // namespace grundyscope
