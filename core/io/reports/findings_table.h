#pragma once

#include "core/io/reports/findings_report.h"

namespace grundyscope {

/// The findings of a sweep, a row a rule, for the window, the command line and CSV.
struct FindingsTable {
    struct Column {
        std::string title;
        std::string meaning;
        bool holdsNumbers = false;
        bool isFitted = false; ///< A polynomial in the letter is sought for it.
    };

    /// Numbers are plain digits, and a cell with no finding is empty.
    using Row = std::vector<std::string>;

    std::vector<Column> columns;
    std::vector<Row> rows;
    std::vector<std::string> notes{}; ///< Paragraphs to stand under it.
    std::size_t letters = 0;          ///< How many of the first columns are those of the swept letters.
};

/// Puts a column for each swept letter first, in a table with no rows yet.
void insertLetterColumns(FindingsTable& table, const Sweep& sweep);

/// The columns, with no rows yet. A table of comparisons has one more.
FindingsTable emptyFindingsTable(const Sweep& sweep, bool hasComparisons);

/// `values` are those of the swept letters.
FindingsTable::Row findingsRow(std::vector<std::string> values, const Analysis& analysis);

/// The same, with nothing on the peel where that only says that a game with no min and max is not Maximum Nim.
FindingsTable::Row briefFindingsRow(std::vector<std::string> values, const Analysis& analysis);

/// The row of a rule that gives no terms.
FindingsTable::Row problemRow(const FindingsTable& table, std::vector<std::string> values, const std::string& problem);

/// The table's own notes, and then each polynomial in its one letter that a column is seen to follow.
std::vector<std::string> notesUnder(const FindingsTable& table);

/// In aligned columns, leaving out those that are empty, and then the notes.
void writeFindingsColumns(std::ostream& out, const FindingsTable& table);

void writeFindingsCsv(std::ostream& out, const FindingsTable& table);

} // namespace grundyscope
