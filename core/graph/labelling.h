#pragma once

#include "core/graph/digraph.h"

#include <limits>

namespace grundyscope {

/// A value for each vertex.
using Labelling = std::vector<std::uint32_t>;

constexpr std::uint32_t unlabelled = std::numeric_limits<std::uint32_t>::max();

/// A labelling may hold min(mex, cap) in place of the mex. With no cap that is a Grundy function.
/// With a cap of 1 it is a kernel: 0 on the kernel and 1 off it.
constexpr std::uint32_t noCap = unlabelled;
constexpr std::uint32_t kernelCap = 1;

/// Gives each unlabelled vertex of `order` in turn the capped mex of those successors that have a value by then.
/// It starts from `values`, or from none.
Labelling labelInOrder(const Digraph& graph, std::span<const Vertex> order, std::uint32_t cap, const Progress& progress,
                       Labelling values = {});

/// By the definition: no successor has a vertex's value, and every smaller value stands on one.
bool isGrundyFunction(const Digraph& graph, const Labelling& values, const Progress& progress = {});

/// By the definition: no arc joins two vertices of the set, and every other vertex has an arc to one.
bool isKernel(const Digraph& graph, std::span<const Vertex> vertices);

/// In ascending order.
std::vector<Vertex> zerosOf(const Labelling& values);

} // namespace grundyscope
