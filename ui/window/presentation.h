#pragma once

#include <QMenu>

#include <optional>

class QMainWindow;

namespace grundyscope {

class Document;
class Workspace;

/// Presentation mode, and the size of text. Each of the two modes remembers a size of its own.
class Presentation : public QObject {
    Q_OBJECT

public:
    Presentation(Document& document, QMainWindow& window, Workspace& workspace);

    /// Sets the size that the user last chose for outside a presentation. Call it before the window is made.
    static void restoreTextSize();

    QList<QAction*> actions() const { return {present_, sizes_->menuAction()}; }

    /// Puts the window back as it was, if it is presenting.
    void end() { present_->setChecked(false); }

protected:
    /// Takes an Esc that nothing else had a use for.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void present(bool isPresenting);
    void chooseScale(std::optional<double> scale);
    void stepScale(int steps);
    void applyScale();

    Document& document_;
    QMainWindow& window_;
    Workspace& workspace_;
    QAction* present_;
    QMenu* sizes_;
    Qt::WindowStates stateBefore_;
};

} // namespace grundyscope
