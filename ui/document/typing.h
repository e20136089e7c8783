#pragma once

#include "core/study/study.h"

#include <QObject>

namespace grundyscope {

/// What is typed but not yet in the study: it waits for a pause, or for its turn in the table.
class Typing : public QObject {
    Q_OBJECT

public:
    /// Call it before saving, exporting or undoing.
    void flush() { emit flushWanted(); }

signals:
    void flushWanted();                           ///< Each field hands over what waits in it.
    void draftWanted(grundyscope::Inputs& draft); ///< Each field writes its waiting text into it, and keeps waiting.
    void changed();                               ///< The draft may differ.
    void queued();                                ///< An edit waits for its turn.
};

} // namespace grundyscope
