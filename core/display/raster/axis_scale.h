#pragma once

#include "core/base/heap.h"

#include <functional>
#include <string>
#include <vector>

namespace grundyscope {

/// The least and the largest of some numbers. Empty until one is added.
struct Extent {
    double least = 1;
    double most = 0;

    static Extent of(HeapRange range) { return {static_cast<double>(range.first), static_cast<double>(range.last)}; }

    bool empty() const { return most < least; }
    void add(const Extent& other);
    bool operator==(const Extent&) const = default;
};

/// Takes a number to factor · number + shift. One of the two does nothing.
struct Stretch {
    double factor = 1;
    double shift = 0;

    double operator()(double number) const { return factor * number + shift; }

    /// Done `times` times over, which may be a fraction, or negative to undo it.
    Stretch repeated(double times) const;

    bool operator==(const Stretch&) const = default;
};

/// An axis: where each number stands on a line that is `length` pixels long.
/// On a logarithmic one, 0 has a place of its own a little before 1, and negative numbers mirror the others.
struct AxisScale {
    bool logarithmic = false;
    double lower = 0; ///< The coordinate at position 0.
    double upper = 1; ///< The coordinate at position `length`.
    double length = 1;
    Stretch stretch{}; ///< Applied before the logarithm. A linear axis has its stretch in `lower` and `upper`.

    /// Shows the whole numbers of `extent`, with at least `margin` pixels to spare at both ends.
    static AxisScale showing(Extent extent, bool logarithmic, double length, double margin);

    /// The number itself, or its decimal logarithm. Never falls as the number grows.
    double coordinateOf(double number) const;
    double pixelsPerCoordinate() const { return length / (upper - lower); }
    double positionOf(double number) const { return (coordinateOf(number) - lower) * pixelsPerCoordinate(); }
    double numberAt(double position) const;

    /// The same axis between two positions, which may lie outside it, stretched to `pixels`.
    AxisScale between(double from, double to, double pixels) const;

    /// The axis on which each number stands where by(number) stands on this one.
    AxisScale stretched(Stretch by) const;

    /// Element p is the least number of `numbers` in pixel p or beyond, for p = 0..length; if none, one past them.
    std::vector<Heap> pixelStarts(HeapRange numbers) const;

    bool operator==(const AxisScale&) const = default;
};

struct Tick {
    std::int64_t number = 0;
    std::string label; ///< Exact: "999,999,990", "2.5×10⁸", "10⁶".

    bool operator==(const Tick&) const = default;
};

/// Round whole numbers on the axis, as many as fit if each label takes roomFor(label) pixels around its tick.
std::vector<Tick> ticksOf(const AxisScale& scale, const std::function<double(const std::string&)>& roomFor);

} // namespace grundyscope
