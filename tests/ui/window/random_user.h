#pragma once

#include "ui/window/main_window.h"

#include <QTemporaryDir>
#include <QTextBrowser>
#include <QTimer>

#include <random>

namespace grundyscope {

/// Uses a window at random, without waiting for its jobs. Dialogs and menus that open are dismissed.
class RandomUser : public QObject {
public:
    RandomUser(Document& document, std::unique_ptr<MainWindow>& window, unsigned seed);
    ~RandomUser() override;

    void act();

    static void dismissDialogs();

private:
    int below(qsizetype count) { return static_cast<int>(random_() % count); }
    template <class Item> Item oneOf(const QList<Item>& items) { return items[below(items.size())]; }
    QPoint pointInPanels();

    void typeInField();
    void editCell();
    void moveSlider();
    void triggerNamed();
    void triggerAny();
    void pressKey();
    void clickOrDrag();
    void turnWheel();
    void saveOrOpen();
    void closeDuringJob();

    Document& document_;
    std::unique_ptr<MainWindow>& window_;
    std::mt19937 random_;
    QTemporaryDir folder_;
    QTextBrowser urlSink_; ///< Takes the addresses that would open a browser.
    QTimer dismisser_;
};

} // namespace grundyscope
