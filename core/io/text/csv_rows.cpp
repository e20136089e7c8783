#include "core/io/text/csv_rows.h"

#include "core/base/input_error.h"
#include "core/base/text.h"
#include "core/io/text/lines.h"

#include <csv.h>

#include <algorithm>
#include <iomanip>
#include <new>
#include <sstream>

namespace grundyscope {
namespace {

/// libcsv's parser, fed one line at a time.
class CsvRowParser {
public:
    CsvRowParser(char separator, unsigned char options) : options_(options)
    {
        csv_init(&parser_, options);
        csv_set_delim(&parser_, separator);
    }
    CsvRowParser(const CsvRowParser&) = delete;
    CsvRowParser& operator=(const CsvRowParser&) = delete;
    ~CsvRowParser() { csv_free(&parser_); }

    /// False if text follows the closing quote of a cell.
    bool feed(std::string_view text)
    {
        while (true) {
            // The buffer grows by a fixed step, which would be quadratic in a long cell.
            csv_set_blk_size(&parser_, std::max(csv_get_buffer_size(&parser_), text.size() + 1));
            text.remove_prefix(parse(text));
            if (text.empty()) return true;
            if (csv_error(&parser_) != CSV_EPARSE) throw std::bad_alloc();
            if (parser_.quoted != 0) return false;

            // Strict mode also objects to the harmless quote in a cell such as 5" disk.
            csv_set_opts(&parser_, 0);
            text.remove_prefix(parse(text.substr(0, 1)));
            csv_set_opts(&parser_, options_);
        }
    }

    /// Ends a cell whose quote is still open.
    void finish() { csv_fini(&parser_, takeCell, nullptr, this); }

    bool isInsideQuotes() const { return parser_.quoted != 0; }
    CsvRow& row() { return row_; }

private:
    std::size_t parse(std::string_view text)
    {
        return csv_parse(&parser_, text.data(), text.size(), takeCell, nullptr, this);
    }

    static void takeCell(void* bytes, std::size_t size, void* self)
    {
        constexpr std::size_t mostCells = 16'384; // A spreadsheet has no more columns.
        const std::string_view cell = trimmedCopiedText({static_cast<const char*>(bytes), size}, " ");
        CsvRowParser& parser = *static_cast<CsvRowParser*>(self);
        CsvRow& row = parser.row_;
        const bool isSpaced = csv_get_delim(&parser.parser_) == ' ';
        if (isSpaced && !row.empty() && (row.back() == "#" || cell == "(n)"))
            row.back() += cell; // Neither "# n" nor "max (n)" is two columns.
        else if (row.size() < mostCells && !(isSpaced && cell.empty()))
            row.emplace_back(cell);
    }

    csv_parser parser_{};
    unsigned char options_;
    CsvRow row_;
};

} // namespace

CsvRow splitCsvLine(std::string_view line, char separator)
{
    CsvRowParser parser(separator, 0);
    parser.feed(line);
    parser.finish();
    return std::move(parser.row());
}

void forEachCsvRow(std::string_view text, char separator, std::size_t firstLine,
                   const std::function<void(const CsvRow& row, std::size_t line)>& visit)
{
    CsvRowParser parser(separator, CSV_STRICT);
    Place rowPlace;
    std::string_view rowStart;
    const auto unclosed = [&] { return InputError("a quote does not close in " + quote(rowStart), rowPlace); };

    for (std::size_t number = firstLine; !text.empty(); ++number) {
        const std::string_view line = takeLine(text);
        if (!parser.isInsideQuotes()) {
            rowPlace.line = number;
            rowStart = line;
        }
        if (!parser.feed(line) || !parser.feed("\n")) throw unclosed();
        if (parser.isInsideQuotes() || parser.row().empty()) continue;
        atLine(rowPlace.line, [&] { visit(parser.row(), rowPlace.line); });
        parser.row().clear();
    }
    if (parser.isInsideQuotes()) throw unclosed();
}

std::string csvCell(const std::string& text)
{
    if (text.find_first_of(",;\"\r\n") == std::string::npos) return text;
    std::ostringstream cell;
    cell << std::quoted(text, '"', '"');
    return cell.str();
}

} // namespace grundyscope
