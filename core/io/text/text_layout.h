#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace grundyscope {

/// A paragraph as lines of at most `width` bytes, each with `indent` before it and a line break after it.
std::string wrapped(const std::string& paragraph, std::size_t width, std::string_view indent = {});

enum class Alignment { Left, Right };

/// Rows of cells as columns that stand two spaces apart. An empty column is left out.
/// Requires an alignment for each cell of a row.
std::string inColumns(std::span<const std::vector<std::string>> rows, std::span<const Alignment> alignments,
                      std::string_view indent = {});

} // namespace grundyscope
