#pragma once

#include "core/display/lane/drawn_formulas.h"
#include "core/display/lane/stroke.h"
#include "ui/document/document.h"

namespace grundyscope {

/// Carries the lane's gestures into the document, each as one undo step. A step that comes while the one before is
/// still being computed waits for it, so that the plots follow at any N.
class LaneEditor : public QObject {
    Q_OBJECT

public:
    explicit LaneEditor(Document& document);

    /// The bounds of the last results. Null unless the game is one of a min and a max alone.
    const Rule* rule() const;
    /// Whether a gesture may begin, or go on.
    bool canEdit() const { return isInGesture_ || (rule() != nullptr && !document_.isStale()); }

    /// The formula of a bound as an octave, or as a line, if it is one.
    std::optional<OctaveShape> octaveOf(Bound bound) const;
    std::optional<Shape::Linear> lineOf(Bound bound) const;

    void setNeverFalls(bool neverFalls) { neverFalls_ = neverFalls; }

    // Each is a step of a gesture, and does nothing unless canEdit().
    /// Returns the cell that the stroke has reached.
    std::optional<Edit> drawTo(Bound bound, Heap heap, double take);
    void setLine(Bound bound, const std::string& formula);
    void setShare(Bound bound, Heap point, double share);

    void finish();

signals:
    /// The rule was changed elsewhere, or the gesture was refused. What it has done so far stays.
    void interrupted();

private:
    void step(const QString& label, std::function<void(Inputs&)> change);
    void apply();
    void abandon();
    void refuse(const InputError& error);

    Document& document_;
    bool neverFalls_ = false;
    bool isInGesture_ = false;
    bool isApplying_ = false;
    std::optional<Stroke> stroke_;
    std::optional<std::pair<Bound, OctaveShape>> shaped_;
    QString label_;
    std::function<void(Inputs&)> due_;
};

} // namespace grundyscope
