#pragma once

#include <QObject>

class QWidget;

namespace grundyscope {

/// Lets a window's shortcuts on Ctrl and a letter work while a text field has the focus. The field keeps select all,
/// cut, copy and paste, and keeps Undo and Redo while it has typing of its own to take back.
/// An open menu keeps plain letters, which are shortcuts in some panels.
class ShortcutPriority : public QObject {
    Q_OBJECT

public:
    explicit ShortcutPriority(QWidget& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace grundyscope
