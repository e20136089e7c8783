#pragma once

#include "ui/panels/plots/build_control.h"
#include "ui/panels/plots/peel_control.h"
#include "ui/panels/plots/pin_button.h"
#include "ui/panels/plots/range_field.h"
#include "ui/panels/plots/view_actions.h"
#include "ui/panels/plots/zoom_control.h"

namespace grundyscope {

/// The row over the plots. On the left are the three things that play, and on the right what is shown. Controls that
/// come and go stand in the free room between them, so that nothing else moves.
class PlotsToolbar : public QWidget {
    Q_OBJECT

public:
    PlotsToolbar(Document& document, PlotArea& area, PlotsFigureSource& source);

    BuildControl& build() const { return *build_; }
    PeelControl& peel() const { return *peel_; }
    ZoomControl& zoom() const { return *zoom_; }

    /// For the window's View menu.
    QList<QAction*> menuEntries();
    /// What the Display button offers.
    QList<QAction*> displayEntries();

    /// Shows the controls that have something to act on.
    void refresh();

signals:
    /// The frame of Build, a peel or the zoom that is to be shown.
    void momentChanged();

protected:
    void resizeEvent(QResizeEvent*) override { refresh(); }

private:
    QAction* action(const char* name) const { return actions_->findChild<QAction*>(name); }
    void layOut();
    void playOneAtATime();
    void stopAll();

    Document& document_;
    PlotArea& area_;
    PlotsFigureSource& source_;
    ViewActions* actions_ = new ViewActions(document_, area_, *this);
    BuildControl* build_ = new BuildControl(document_);
    PeelControl* peel_ = new PeelControl(document_);
    ZoomControl* zoom_ = new ZoomControl(document_, source_);
    RangeField* range_ = new RangeField(document_, area_.navigator());
    PinButton* pins_ = new PinButton(document_);
    QWidget* offer_ = nullptr;
    QAbstractButton* done_ = nullptr;
    QWidget* lock_ = nullptr;
    QWidget* showAll_ = nullptr;
    QWidget* rangeLabel_ = nullptr;
};

} // namespace grundyscope
