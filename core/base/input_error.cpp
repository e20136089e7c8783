#include "core/base/input_error.h"

#include "core/base/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

namespace grundyscope {
namespace {

std::string placed(const std::string& reason, const Place& place)
{
    std::vector<std::string> parts;
    if (!place.source.empty()) parts.push_back(place.source);
    if (place.line != 0) parts.push_back(fmt::format("line {}", place.line));
    if (place.column != 0) parts.push_back(fmt::format("column {}", place.column));
    return parts.empty() ? reason : fmt::format("{}: {}", fmt::join(parts, ", "), reason);
}

} // namespace

InputError::InputError(std::string reason, Place place)
    : std::runtime_error(placed(reason, place)), reason_(std::move(reason)), place_(std::move(place))
{}

InputError InputError::in(const std::string& source) const
{
    Place place = place_;
    place.source = place.source.empty() ? source : source + ", " + place.source;
    return InputError(reason_, place);
}

std::string quote(std::string_view text)
{
    constexpr std::size_t mostBytes = 60;
    std::size_t end = std::min(text.size(), mostBytes);
    while (end > 0 && end < text.size() && !startsCharacter(text[end])) --end;

    std::string shown(text.substr(0, end));
    std::ranges::replace_if(shown, [](unsigned char byte) { return byte < ' '; }, ' ');
    return fmt::format("\"{}{}\"", shown, end < text.size() ? "…" : "");
}

} // namespace grundyscope
