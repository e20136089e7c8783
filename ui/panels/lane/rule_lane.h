#pragma once

#include "ui/panels/lane/lane_view.h"
#include "ui/widgets/note_label.h"

namespace grundyscope {

/// The lane under the plots, in which the rule is drawn by hand: its heading and tools over a LaneView.
class RuleLane : public QWidget {
    Q_OBJECT

public:
    RuleLane(Document& document, const FigureView& plots);

    LaneView& view() const { return *view_; }
    /// Whether the game in the plots is one that can be drawn.
    bool applies() const { return editor_.rule() != nullptr; }

protected:
    void resizeEvent(QResizeEvent*) override { showHint(); }

private:
    QLayout* makeRepeatButtons();
    /// The bound that was drawn on, or else max, and its edited heaps up to N.
    std::pair<Bound, HeapRange> drawnPart() const;
    void repeat(std::optional<Fraction> scale);
    void showHint();

    Document& document_;
    LaneEditor editor_{document_};
    LaneView* view_;
    QLabel* hint_ = new QLabel;
};

} // namespace grundyscope
