#pragma once

#include "ui/panels/lane/lane_editor.h"
#include "ui/panels/lane/lane_picture.h"

// What can be taken hold of in the lane.
namespace grundyscope {

struct Grip {
    enum class Kind { Edge, LineEnd, OctavePoint };

    Kind kind = Kind::Edge;
    Bound bound = Bound::Max;
    Heap index = 0; ///< The heap, or the number of an octave's point.
    QPointF centre{};
};

/// The handle of a bound whose formula is a line, at the last heap in view.
std::optional<Grip> lineEndOf(Bound bound, const LanePicture& lane, const LaneEditor& editor);

Grip octavePointOf(Bound bound, const OctaveShape& shape, Heap point, const LanePicture& lane);
/// The one in view that is nearest to `x`.
Grip octavePointNear(double x, Bound bound, const OctaveShape& shape, const LanePicture& lane);

/// A handle that is under `point`, or else the nearer edge: by its nearest point, if it is an octave.
/// Requires a lane with columns.
Grip gripAt(QPointF point, const LanePicture& lane, const LaneEditor& editor);

/// The simplest line that ends within a pixel or two of `y`. A level line other than min = 1 stays level.
std::string lineEndingAt(double y, Bound bound, const Shape::Linear& before, const LanePicture& lane);

/// The handles, and the points of each octave with one octave set off.
void paintGrips(QPainter& painter, const LanePicture& lane, const LaneEditor& editor, const Colors& colors);

/// Rings the grip, and says what it stands at.
void paintGripInHand(QPainter& painter, const Grip& grip, const QString& words, QSize size, const Colors& colors);

} // namespace grundyscope
