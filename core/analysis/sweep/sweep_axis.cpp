#include "core/analysis/sweep/sweep_axis.h"

#include "core/base/input_error.h"
#include "core/base/text.h"
#include "core/base/whole_number.h"
#include "core/formula/exact/big_whole.h"
#include "core/formula/formula.h"
#include "core/formula/plain_number.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace grundyscope {
namespace {

std::vector<std::string> itemsOfList(std::string_view text)
{
    std::vector<std::string> items(1);
    int depth = 0;
    for (const char character : text) {
        if (std::string_view("([{").find(character) != std::string_view::npos) ++depth;
        if (std::string_view(")]}").find(character) != std::string_view::npos) --depth;
        if (character == ',' && depth == 0)
            items.emplace_back();
        else
            items.back() += character;
    }
    for (std::string& item : items) item = std::string(trimmed(item));
    return items;
}

void requireFewValues(const mpz_class& count, std::size_t mostValues)
{
    if (count <= bigOf(mostValues)) return;
    const std::string values = fitsHeap(count) ? counted(heapOf(count), "value") : "far too many values";
    throw InputError(fmt::format("this sweep has {}, and the limit is {}", values,
                                 withCommas(static_cast<std::int64_t>(mostValues))));
}

SweepAxis parseValueList(char letter, std::string_view text, std::size_t mostValues)
{
    SweepAxis axis{letter, {}, itemsOfList(text)};
    requireFewValues(bigOf(axis.size()), mostValues);
    for (const std::string& item : axis.values) {
        if (item.empty()) throw InputError(fmt::format("the list {} has an empty item", quote(text)));
        if (item.size() > 1 && item[0] == '0' && isAllDigits(item.substr(1, 1)))
            throw InputError(fmt::format("commas make {} a list, and its item {} starts with a 0: write one number "
                                         "without commas, or the item without that 0",
                                         quote(text), quote(item)));
        try {
            refuseDashedRange(item);
            checkParameterValue(item);
        } catch (const InputError& error) {
            throw error.in(fmt::format("the list for {}", letter));
        }
    }
    axis.text = fmt::format("{}", fmt::join(axis.values, ","));
    return axis;
}

/// A whole number may be written in any of the ways that N may, such as 1,000. A fraction needs a step.
mpq_class numberOfRange(std::string_view text, std::string_view name, bool hasStep)
{
    constexpr std::int64_t farthest = 1'000'000'000'000'000'000;
    try {
        return bigOf(parseWholeNumber(text, name, -farthest, farthest));
    } catch (const InputError& error) {
        const std::optional<mpq_class> number = plainNumber(text);
        if (!number && hasStep)
            throw InputError(
                fmt::format("{} must be a plain number, such as 3, 0.25 or 1/3, not {}", name, quote(text)));
        if (!number || abs(*number) > static_cast<double>(farthest)) throw;
        if (!hasStep && number->get_den() != 1)
            throw InputError(error.reason() + "; fractions need a step, as in 0.1..0.9:0.1");
        return *number;
    }
}

std::string textOfRange(const mpq_class& first, const mpq_class& last, const mpq_class& step)
{
    const bool isWhole = step == 1 && first.get_den() == 1 && last.get_den() == 1;
    return fmt::format("{}..{}{}", exactText(first), exactText(last), isWhole ? "" : ":" + exactText(step));
}

SweepAxis parseValueRange(char letter, std::string_view text, std::size_t mostValues)
{
    const std::size_t dots = text.find("..");
    const std::string_view rest = text.substr(dots + 2);
    const std::size_t colon = rest.find(':');
    const bool hasStep = colon != std::string_view::npos;
    const mpq_class first = numberOfRange(text.substr(0, dots), "the start of a sweep", hasStep);
    const mpq_class last = numberOfRange(rest.substr(0, colon), "the end of a sweep", hasStep);
    const mpq_class step = hasStep ? numberOfRange(rest.substr(colon + 1), "the step of a sweep", true) : 1;
    if (step <= 0) throw InputError(fmt::format("the step of a sweep must be above 0, not {}", exactText(step)));
    if (last < first)
        throw InputError(
            fmt::format("the sweep {}..{} is empty: put the smaller end first", exactText(first), exactText(last)));
    requireFewValues(mpz_class((last - first) / step) + 1, mostValues);

    SweepAxis axis{letter, textOfRange(first, last, step), {}, exactText(step)};
    for (mpq_class value = first; value <= last; value += step) axis.values.push_back(exactText(value));
    return axis;
}

/// How many steps of a range lead to `value`. None for a list, and for a value outside the range.
std::optional<mpq_class> stepsTo(const SweepAxis& axis, const std::string& value)
{
    const std::optional<mpq_class> number = plainNumber(value);
    if (!axis.step || !number) return std::nullopt;
    const mpq_class steps = (*number - requirePlainNumber(axis.values.front())) / requirePlainNumber(*axis.step);
    return steps >= 0 && steps <= bigOf(axis.size() - 1) ? std::optional(steps) : std::nullopt;
}

} // namespace

std::optional<std::size_t> SweepAxis::indexOf(const std::string& value) const
{
    if (step) {
        const std::optional<mpq_class> steps = stepsTo(*this, value);
        return steps && steps->get_den() == 1 ? std::optional<std::size_t>(steps->get_num().get_ui()) : std::nullopt;
    }
    auto found = std::ranges::find(values, value);
    if (const auto number = plainNumber(value); number && found == values.end())
        found = std::ranges::find(values, number, plainNumber);
    return found != values.end() ? std::optional<std::size_t>(found - values.begin()) : std::nullopt;
}

std::optional<double> SweepAxis::placeOf(const std::string& value) const
{
    if (!step) return indexOf(value);
    const std::optional<mpq_class> steps = stepsTo(*this, value);
    return steps ? std::optional(steps->get_d()) : std::nullopt;
}

void refuseDashedRange(std::string_view value)
{
    const auto isLiteral = [](std::string_view text) {
        return text.find_first_of(digitCharacters) != std::string_view::npos &&
               trimmedStart(text, "0123456789./e_").empty();
    };
    value = trimmed(value);
    for (const std::string_view dash : {"-", "–", "—", "−"}) {
        const std::size_t at = value.find(dash, 1);
        if (at == std::string_view::npos) continue;
        const std::string_view first = trimmed(value.substr(0, at));
        const std::string_view last = trimmed(value.substr(at + dash.size()));
        // 1e-3 is one number, and 1e6-1 a way to write one.
        if (!isLiteral(first.substr(first.starts_with('-') ? 1 : 0)) || first.find('e') != std::string_view::npos ||
            !isLiteral(last.substr(0, last.find(':'))))
            continue;
        const std::string range = fmt::format("{}..{}", first, last);
        const std::string difference = fmt::format("({}-{})", first, last);
        throw InputError(fmt::format("{} may be a range or a difference: write {} or {}", quote(value), quote(range),
                                     quote(difference)),
                         {.spellings = {range, difference}});
    }
}

bool givesSeveralValues(std::string_view text)
{
    return text.find("..") != std::string_view::npos || itemsOfList(text).size() > 1;
}

SweepAxis parseSweepAxis(char letter, std::string_view text, std::size_t mostValues)
{
    if (trimmed(text).empty())
        throw InputError(fmt::format("{} needs values, such as 2..20, 0.1..0.9:0.1 or 2,3,5", letter));
    return (text.find("..") != std::string_view::npos ? parseValueRange : parseValueList)(letter, text, mostValues);
}

std::optional<std::string> finerRange(const SweepAxis& axis, std::size_t first, std::size_t last,
                                      std::size_t mostValues)
{
    if (!axis.step || last <= first) return std::nullopt;
    const mpq_class step = requirePlainNumber(*axis.step);
    // A part that divides the step keeps every value that was there.
    for (std::size_t parts = (mostValues - 1) / (last - first); parts > 1; --parts) {
        const mpq_class finer = step / bigOf(parts);
        const bool isRound = step.get_den() == 1 ? finer.get_den() == 1 : 1000 % parts == 0;
        if (isRound)
            return textOfRange(requirePlainNumber(axis.values[first]), requirePlainNumber(axis.values[last]), finer);
    }
    return std::nullopt;
}

void setSliderTo(Parameter& slider, const SweepAxis& axis, const std::string& value)
{
    slider.value = value;
    const auto number = plainNumber(value);
    const auto least = plainNumber(slider.least);
    const auto most = plainNumber(slider.most);
    const auto step = plainNumber(slider.step);
    if (!number || !least || !most || !step || *step <= 0) return; // What is no number stays as it was typed.

    const bool isStop = *number >= *least && *number <= *most && mpq_class((*number - *least) / *step).get_den() == 1;
    if (isStop) return;
    if (axis.step && axis.size() > 1) {
        slider = {value, axis.values.front(), axis.values.back(), *axis.step};
        return;
    }
    if (*number < *least) slider.least = value;
    if (*number > *most) slider.most = value;
}

} // namespace grundyscope
