#pragma once

#include "ui/window/main_window.h"

#include <QDialog>
#include <QPointer>
#include <QTemporaryDir>
#include <QTextBrowser>
#include <QTimer>

#include <random>
#include <set>

namespace grundyscope {

class LaneView;

/// Uses a window at random, without waiting for its jobs. It works in the dialogs that open, for a while;
/// menus, questions and file dialogs are dismissed.
class RandomUser : public QObject {
public:
    RandomUser(Document& document, std::unique_ptr<MainWindow>& window, unsigned seed);
    ~RandomUser() override;

    void act();

    // Each takes the next of its gestures or lines in turn, and act() also calls them.
    void drawInLane();
    void useLines();

    /// Chooses the game at this place in the list of families, and opens a tab on it.
    void goTo(std::size_t game, Tab tab);
    const std::set<std::pair<std::string, Tab>>& visitedTabs() const { return visitedTabs_; }

    static void dismissDialogs(const QWidget* spared = nullptr);

    /// The names of the dialogs that it has worked in and of the buttons that it has used, and the first words of the
    /// undo steps that it has made in the lane.
    const std::set<std::string>& used() const { return used_; }

private:
    int below(qsizetype count) { return static_cast<int>(random_() % count); }
    template <class Item> Item oneOf(const QList<Item>& items) { return items[below(items.size())]; }
    QPoint pointInPanels();
    void clickIfOffered(const QWidget& parent, const QString& name);
    void dragInLane(LaneView& lane, Bound bound, bool atHandle, bool isGentle);

    void typeInField();
    void typeInGameField();
    void keepBoardSmall();
    void useBoard();
    void chooseVariant();
    void editCell();
    void moveSlider();
    void triggerNamed();
    void triggerAny();
    void pressKey();
    void clickOrDrag();
    void turnWheel();
    void saveOrOpen();
    void closeDuringJob();
    void typeInSliderField();
    void openDialog();
    void workInDialogs();
    void useControl(QWidget& control);

    Document& document_;
    std::unique_ptr<MainWindow>& window_;
    std::mt19937 random_;
    std::set<std::string> used_;
    std::set<std::pair<std::string, Tab>> visitedTabs_;
    qsizetype dialogsOpened_ = 0;
    qsizetype linesTyped_ = 0;
    int laneGestures_ = 0;
    QPointer<QDialog> dialogInUse_;
    QTemporaryDir folder_;
    QTextBrowser urlSink_; ///< Takes the addresses that would open a browser.
    QTimer dismisser_;
};

} // namespace grundyscope
