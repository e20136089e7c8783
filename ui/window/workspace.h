#pragma once

#include <QSplitter>

#include <vector>

class QMenu;
class QTabWidget;

namespace grundyscope {

class Document;

/// Arranges the panels: rule and table on the left, tabs in the middle, structure on the right.
/// Its actions() choose a tab and fold the sides away.
class Workspace : public QSplitter {
    Q_OBJECT

public:
    struct Panel {
        QString title;
        QWidget* widget = nullptr;
    };

    explicit Workspace(Document& document);

    const std::vector<Panel>& panels() const { return panels_; }

    void focusCurrentTab();

    /// For the next window: the widths of the sides, and whether they are folded.
    void rememberLayout() const;

private:
    QWidget* enrol(const QString& title, QWidget* panel);
    void addTab(const QString& name, const QString& title, const QString& tip, QWidget* panel);
    QAction* addFold(const QString& name, const QString& title, const QString& icon, const QKeySequence& shortcut);
    void revealPanelsOnDemand(const Document& document);
    void showSides();

    std::vector<Panel> panels_;
    QWidget* inputSide_;
    QTabWidget* tabs_;
    QWidget* structureSide_;
    QMenu* tabMenu_;
    QAction* showsInputs_ = nullptr;
    QAction* showsStructure_ = nullptr;
};

} // namespace grundyscope
