#pragma once

#include <gmpxx.h>

#include <optional>
#include <string>
#include <vector>

namespace grundyscope {

/// A row of a sweep: the value of its letter, and its number in one column, if it has one.
struct ColumnPoint {
    mpq_class letter;
    std::optional<mpq_class> number;
};

/// A polynomial that some rows follow. It is only ever observed.
struct ColumnFit {
    std::vector<mpq_class> coefficients; ///< The constant first. As many rows as these were used to find it.
    mpq_class first;                     ///< The letter in the first and the last row that follow it.
    mpq_class last;
    std::size_t confirmations = 0; ///< The other rows that follow it.

    /// As a line takes it: "12k + 10", "(k^2 + k)/2".
    std::string formula(char letter) const;
};

/// The polynomial of least degree, at most 3, through the last rows that have numbers. The rows just before must
/// confirm it: at least four more than its degree, so that it covers at least half of all rows.
std::optional<ColumnFit> fitColumn(std::vector<ColumnPoint> points);

} // namespace grundyscope
