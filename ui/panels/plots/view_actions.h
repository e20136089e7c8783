#pragma once

#include "ui/panels/plots/plot_area.h"

#include <QAction>

namespace grundyscope {

/// The entries of the View menu that move the plots or say what they show. They follow the document's view.
class ViewActions : public QObject {
public:
    ViewActions(Document& document, PlotArea& area, QWidget& parent);

    /// In the order of the menu. Each is a child, with an object name.
    const QList<QAction*>& all() const { return all_; }

    QMenu* colorings() const { return colorings_; }

private:
    template <class Act>
    QAction* add(const char* name, const QString& text, const QString& tip, const QKeySequence& key, Act act);
    /// One that is checked while isOn(the view), and that calls turn(the view, its new state).
    void addSwitch(const char* name, const QString& text, const QString& tip, const QKeySequence& key,
                   const std::function<bool(const View&)>& isOn, const std::function<void(View&, bool)>& turn);
    void addSwitch(const char* name, bool View::* member, const QString& text, const QString& tip,
                   const QKeySequence& key = {});
    void addMoves();
    void addColorings();
    void addShadows();
    void addSwitches();

    /// Calls `refresh` now, and whenever the view changes.
    void follow(const std::function<void()>& refresh);

    Document& document_;
    PlotArea& area_;
    QList<QAction*> all_;
    QMenu* colorings_;
    bool automatic_ = false; ///< Whether there were shadows, when that was last left to the plots.
};

} // namespace grundyscope
