#include "core/io/tables/ignored_columns.h"

#include "core/io/tables/rule_table_cells.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>

namespace grundyscope {

void IgnoredColumns::startTable(const CsvRow& header, std::size_t line)
{
    firstOfThisTable_ = columns_.size();

    const auto lacks = [&](TableColumn column) {
        return std::ranges::find(header, std::optional(column), columnNamed) == header.end();
    };
    const std::string_view lacking = lacks(TableColumn::Max) ? "max" : lacks(TableColumn::Min) ? "min" : "";
    for (std::size_t index = 0; index < header.size(); ++index)
        if (!columnNamed(header[index]) && !seriesNamed(header[index]))
            columns_.push_back({index, header[index], line, lacking});
}

void IgnoredColumns::add(const CsvRow& row)
{
    for (Column& column : std::span(columns_).subspan(firstOfThisTable_)) {
        if (column.index >= row.size()) break;
        const std::string& cell = row[column.index];
        if (!cell.empty()) ++(looksLikeNumber(cell) || cell == "inf" || cell == "∞" ? column.numbers : column.words);
    }
}

Notices IgnoredColumns::finish() const
{
    constexpr std::size_t mostNamed = 10;
    Notices notices;
    for (const Column& column : columns_) {
        if (!column.holdsNumbers()) continue;
        const Place place{.line = column.headerLine};
        const std::string name = column.name.empty() ? fmt::format("column {}, which has no name,", column.index + 1)
                                                     : "the column " + quote(column.name);
        if (!column.lacking.empty())
            throw InputError(
                fmt::format("{0} holds numbers, and the table has no {1}: if they are the {1}, name it {1}; "
                            "else delete it, or add an empty column {1}",
                            name, column.lacking),
                place);
        const std::string reason = name + " is ignored; only the columns n, min and max are read";
        if (notices.size() > mostNamed || std::ranges::find(notices, reason, &Notice::reason) != notices.end())
            continue;
        notices.push_back({notices.size() < mostNamed ? reason : "more columns are ignored", place});
    }
    return notices;
}

} // namespace grundyscope
