#pragma once

#include <QObject>

namespace grundyscope {

/// For text_size.cpp alone. Qt tells a widget nothing if it has a font size of its own.
class TextSizeSignal : public QObject {
    Q_OBJECT

signals:
    void changed();
};

} // namespace grundyscope
