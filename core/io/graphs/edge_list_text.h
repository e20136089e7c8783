#pragma once

#include "core/base/input_error.h"
#include "core/base/progress.h"
#include "core/io/graphs/edge_list_line.h"

namespace grundyscope {

/// An edge list, with what decides how its lines are split.
struct EdgeText {
    std::string_view text;
    EdgeListLine::Habits habits{};

    /// Its first few dozen lines, which show the habits of the rest.
    EdgeText top() const
    {
        constexpr std::size_t bytes = 4096;
        return {text.substr(0, text.find_first_of("\r\n", bytes)), habits};
    }
};

/// Calls visit(line, its number) for each line that has a name. An InputError gains the number.
template <class Visit> void forEachEdgeLine(const EdgeText& file, const Progress& progress, Visit visit)
{
    const std::string_view text = file.text;
    EdgeListLine line(file.habits);
    std::size_t number = 1;
    try {
        for (std::size_t start = 0; start < text.size(); ++number) {
            if (number % 4096 == 0) progress.report(start, text.size());
            std::size_t end = start;
            while (end < text.size() && text[end] != '\n' && text[end] != '\r') ++end;

            line.split(text.substr(start, end - start));
            if (!line.fields().empty()) visit(line, number);
            start = end + (text.substr(end).starts_with("\r\n") ? 2 : 1);
        }
    } catch (const InputError& error) {
        throw InputError(error.reason(), {.line = number});
    }
}

} // namespace grundyscope
