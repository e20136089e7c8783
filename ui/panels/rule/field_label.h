#pragma once

#include "ui/theme/text_size.h"

#include <QLabel>

namespace grundyscope {

/// As wide as the longest label of any form, so that all fields line up.
inline QLabel* makeFieldLabel(const QString& text)
{
    auto* label = new QLabel(text);
    setWidthOfText(*label, "Opening", 2);
    return label;
}

} // namespace grundyscope
