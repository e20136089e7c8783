#pragma once

#include "core/base/notice.h"
#include "core/io/text/csv_rows.h"

#include <cstdint>
#include <string>
#include <vector>

namespace grundyscope {

/// Watches the columns of a rule table that are not read, since one full of numbers may be a misspelt min or max.
/// Those that the program itself exports are left out.
class IgnoredColumns {
public:
    void startTable(const CsvRow& header, std::size_t line);
    void add(const CsvRow& row);

    /// Names the columns of numbers. Throws InputError for one in a table that lacks min or max.
    Notices finish() const;

private:
    struct Column {
        std::size_t index;
        std::string name;
        std::size_t headerLine;
        std::string_view lacking; ///< "min", "max", or empty if its table has both.
        std::int64_t numbers = 0;
        std::int64_t words = 0;

        bool holdsNumbers() const { return numbers > 0 && numbers >= words; }
    };

    std::vector<Column> columns_;
    std::size_t firstOfThisTable_ = 0;
};

} // namespace grundyscope
