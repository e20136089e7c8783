#pragma once

#include "core/base/input_error.h"
#include "core/base/progress.h"

#include <algorithm>
#include <string_view>

namespace grundyscope {

/// Takes the first line off `text` and returns it without its end: LF, CRLF or CR.
inline std::string_view takeLine(std::string_view& text)
{
    const auto* end = std::ranges::find_if(text, [](char byte) { return byte == '\n' || byte == '\r'; });
    const std::string_view line(text.begin(), end);
    text.remove_prefix(line.size());
    if (text.starts_with('\r')) text.remove_prefix(1);
    if (text.starts_with('\n')) text.remove_prefix(1);
    return line;
}

/// Returns step(). An InputError from it that names no line gains this one.
template <class Step> auto atLine(std::size_t number, Step step)
{
    try {
        return step();
    } catch (const InputError& error) {
        if (error.place().line != 0) throw;
        throw InputError(error.reason(), {.line = number});
    }
}

/// Calls visit(line, its number) for each line, as atLine() does.
template <class Visit>
void forEachTextLine(std::string_view text, const Progress& progress, Visit visit, std::size_t firstLine = 1)
{
    constexpr std::size_t linesPerReport = 4096;
    const auto length = std::ssize(text);
    for (std::size_t number = firstLine; !text.empty(); ++number) {
        number % linesPerReport == 0 ? progress.report(length - std::ssize(text), length) : progress.check();
        atLine(number, [&] { visit(takeLine(text), number); });
    }
}

} // namespace grundyscope
