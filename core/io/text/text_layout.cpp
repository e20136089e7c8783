#include "core/io/text/text_layout.h"

#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>
#include <utility>

namespace grundyscope {

std::string wrapped(const std::string& paragraph, std::size_t width, std::string_view indent)
{
    std::istringstream words(paragraph);
    std::string text;
    std::string line;
    for (std::string word; words >> word; line += word) {
        if (!line.empty() && line.size() + 1 + word.size() > width) text += std::exchange(line, {}) + '\n';
        line += line.empty() ? indent : " ";
    }
    return text + line + '\n';
}

std::string inColumns(std::span<const std::vector<std::string>> rows, std::span<const Alignment> alignments,
                      std::string_view indent)
{
    std::vector<std::size_t> widths(alignments.size());
    for (const std::vector<std::string>& row : rows)
        for (std::size_t at = 0; at < row.size(); ++at) widths[at] = std::max(widths[at], row[at].size());

    std::string text;
    for (const std::vector<std::string>& row : rows) {
        std::string line(indent);
        for (std::size_t at = 0; at < row.size(); ++at) {
            if (widths[at] == 0) continue;
            line += alignments[at] == Alignment::Right ? fmt::format("{:>{}}  ", row[at], widths[at])
                                                       : fmt::format("{:<{}}  ", row[at], widths[at]);
        }
        text.append(trimmedEnd(line, " ")).append("\n");
    }
    return text;
}

} // namespace grundyscope
