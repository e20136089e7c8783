#include "core/io/tables/rule_table_cells.h"

#include "core/base/input_error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/whole_number.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace grundyscope {
namespace {

/// Whether the cell's only mark stands where both a decimal mark and a thousands separator could.
bool hasTwoReadings(std::string_view cell)
{
    if (cell.starts_with('-') || cell.starts_with('+')) cell.remove_prefix(1);
    const std::size_t mark = cell.find_first_not_of(digitCharacters);
    return mark >= 1 && mark <= 3 && cell.size() == mark + 4 && cell.front() != '0' &&
           (cell[mark] == '.' || cell[mark] == ',') && cell.find_last_not_of(digitCharacters) == mark;
}

/// The cell with a point as its decimal mark and commas between its thousands.
std::string withDecimalPoint(std::string_view cell, std::string_view name, char separator)
{
    std::string text(cell);
    const std::size_t lastMark = text.find_last_of(".,");
    if (separator == ',' || lastMark == std::string::npos) return text;
    if (hasTwoReadings(text))
        throw InputError(fmt::format("{} is {}, where \"{}\" could mark thousands or decimals: write plain digits",
                                     name, quote(cell), text[lastMark]));

    const bool marksThousands = std::ranges::count(text, text[lastMark]) > 1;
    if (marksThousands == (text[lastMark] == '.'))
        for (char& mark : text)
            if (mark == '.' || mark == ',') mark = mark == '.' ? ',' : '.';
    return text;
}

/// As parseWholeNumber(), but an error quotes the cell as it was written.
Heap wholeCell(std::string_view cell, const std::string& plain, std::string_view name, Heap least, Heap most)
{
    try {
        return parseWholeNumber(plain, name, least, most);
    } catch (const InputError& error) {
        std::string reason = error.reason();
        throw InputError(reason.replace(reason.find('"'), std::string::npos, quote(cell)));
    }
}

/// A header cell in lower case, without blanks or an argument: "Max (n)" is "max". Empty if it is too long for a name.
std::string plainColumnName(std::string_view cell)
{
    constexpr std::size_t longestName = 30;
    if (cell.size() > longestName) return "";
    std::string letters = lowerCase(cell);
    std::erase_if(letters, [](char byte) { return byte == ' ' || byte == '#'; });

    std::string_view name = letters;
    if (name.starts_with("this.")) name.remove_prefix(5);
    for (const std::string_view argument : {"[i]", "[n]", "(i)", "(n)"})
        if (name.ends_with(argument)) name.remove_suffix(argument.size());
    return std::string(name);
}

} // namespace

std::optional<TableColumn> columnNamed(std::string_view cell)
{
    const std::string name = plainColumnName(cell);
    if (name == "n" || name == "i" || name == "heap") return TableColumn::N;
    if (name == "min" || name == "minimum") return TableColumn::Min;
    if (name == "max" || name == "maximum") return TableColumn::Max;
    return std::nullopt;
}

std::optional<TermSeries> seriesNamed(std::string_view cell)
{
    const std::string name = plainColumnName(cell);
    if (name == "g") return TermSeries::G;
    if (name == "n-g" || name == "n−g") return TermSeries::Difference;
    if (name == "generation") return TermSeries::Generation;
    return std::nullopt;
}

bool looksLikeNumber(std::string_view cell)
{
    return cell.find_first_of(digitCharacters) != std::string_view::npos &&
           cell.find_first_not_of("0123456789+-.,_ eE") == std::string_view::npos;
}

Heap parseHeapCell(std::string_view cell, char separator)
{
    return wholeCell(cell, withDecimalPoint(cell, "the heap", separator), "the heap", 0, limits::lastHeap);
}

Heap parseBoundCell(std::string_view cell, Bound bound, char separator)
{
    if (cell == "∞") return unboundedCell;
    const std::string plain = withDecimalPoint(cell, fieldOf(bound), separator);
    if (const double size = numberIn<double>(plain).value_or(0); std::abs(size) >= 0x1p63)
        return size > 0 ? unboundedCell : -unboundedCell;
    return wholeCell(cell, plain, fieldOf(bound), -unboundedCell, unboundedCell);
}

std::string boundCellText(Heap value)
{
    return value == unboundedCell ? "inf" : std::to_string(value);
}

} // namespace grundyscope
