#include "core/formula/plain_number.h"

#include "core/base/input_error.h"
#include "core/formula/binding.h"
#include "core/formula/syntax/parser.h"

namespace grundyscope {

std::optional<mpq_class> plainNumber(std::string_view text)
{
    try {
        const formulas::Real value = formulas::parameterValue(formulas::parseExpression(text), {});
        const mpq_class* fraction = formulas::fractionIn(value);
        return fraction ? std::optional(*fraction) : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

mpq_class requirePlainNumber(std::string_view text)
{
    if (const auto number = plainNumber(text)) return *number;
    throw InputError(quote(text) + " is no plain number, such as 3, 0.25 or 1/3");
}

std::string exactText(const mpq_class& number)
{
    constexpr std::size_t mostDecimals = 20;
    mpq_class scaled = abs(number);
    for (std::size_t decimals = 0; decimals <= mostDecimals; ++decimals, scaled *= 10) {
        if (scaled.get_den() != 1) continue;
        std::string digits = scaled.get_str();
        if (digits.size() <= decimals) digits.insert(0, decimals + 1 - digits.size(), '0');
        if (decimals > 0) digits.insert(digits.size() - decimals, ".");
        return number < 0 ? "-" + digits : digits;
    }
    return number.get_str();
}

} // namespace grundyscope
