#pragma once

#include "core/analysis/conjecture/calculated.h"
#include "core/base/notice.h"
#include "core/sequence/series/term_series.h"
#include "core/study/results.h"
#include "core/study/series_choice.h"

#include <array>
#include <optional>
#include <ostream>
#include <string_view>

namespace grundyscope {

enum class TermFormat { List, BFile, Csv, Json, Latex, Summary };

/// As the command line and the JSON spell them, in the order of the enumeration.
constexpr std::array<std::string_view, 6> termFormatNames{"list", "bfile", "csv", "json", "latex", "summary"};

struct TermRequest {
    TermSeries series = TermSeries::G;
    TermFormat format = TermFormat::List;
    Heap from = 0;                 ///< Heaps below it are left out.
    std::optional<Heap> last{};    ///< Heaps above it are left out.
    Term value = 0;                ///< For TermSeries::Heaps.
    std::optional<Heap> count{};   ///< Of a series that lists heaps: its first so many, even beyond N.
    std::optional<Heap> columns{}; ///< In LaTeX: so many terms to a row, or the side of the array.
    std::optional<Heap> offset{};  ///< The index that the first term is written with, in place of its own.

    SeriesChoice choice() const { return {series, value}; }
};

/// Writes one series of the results. O(N) time; the text takes constant memory.
///
/// A CSV always has n, the game's columns such as min and max, g and n-g: a series of heaps keeps their rows,
/// and `Generation` adds a column. In a b-file and in LaTeX such heaps are numbered from 0, whatever is left out.
/// As CSV or LaTeX the array is a table. Throws InputError for a request whose parts do not go together.
/// Returns what the OEIS would object to in a b-file.
Notices writeTerms(std::ostream& out, const Results& results, const TermRequest& request,
                   const Progress& progress = {});

/// The same for the terms of a formula. The series, value and count of the request are not looked at.
void writeTerms(std::ostream& out, const Calculated& sequence, const TermRequest& request,
                const Progress& progress = {});

/// The positions of two heaps by x and then y: each with its value, or as TermSeries::Zeros the losing ones alone.
/// Throws InputError for a request that only a sequence can meet.
void writeTerms(std::ostream& out, const Board& board, const TermRequest& request, const Progress& progress = {});

} // namespace grundyscope
