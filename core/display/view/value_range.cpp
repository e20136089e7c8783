#include "core/display/view/value_range.h"

#include "core/base/input_error.h"
#include "core/base/whole_number.h"

namespace grundyscope {

ValueRange parseValueRange(std::string_view text)
{
    const auto endIn = [](std::string_view end) -> std::optional<Heap> {
        end.remove_prefix(std::min(end.size(), end.find_first_not_of(' ')));
        if (end.empty()) return std::nullopt;
        const bool isNegative = end.starts_with('-');
        const Heap size =
            parseWholeNumber(end.substr(isNegative ? 1 : 0), "an end of the value range", 0, ValueRange::farthest - 1);
        return isNegative ? -size : size;
    };
    const std::size_t colon = text.find(':');
    if (colon == std::string_view::npos && endIn(text))
        throw InputError("a value range is two numbers with a colon, as in 0:12, not " + quote(text));
    if (colon == std::string_view::npos) return {};
    const ValueRange range{endIn(text.substr(0, colon)), endIn(text.substr(colon + 1))};
    if (range.least && range.most && *range.least >= *range.most)
        throw InputError("the value range " + quote(text) + " is empty: write the smaller end first");
    return range;
}

std::string describe(const ValueRange& range)
{
    const auto endText = [](std::optional<Heap> end) { return end ? std::to_string(*end) : ""; };
    return range == ValueRange() ? "" : endText(range.least) + ":" + endText(range.most);
}

} // namespace grundyscope
