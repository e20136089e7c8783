#include "ui/panels/rule/slider_scale.h"

#include "core/base/input_error.h"
#include "core/base/whole_number.h"

#include <QRegularExpression>

#include <gmpxx.h>

#include <utility>

namespace grundyscope {
namespace {

mpz_class powerOfTen(unsigned long exponent)
{
    mpz_class power;
    mpz_ui_pow_ui(power.get_mpz_t(), 10, exponent);
    return power;
}

std::optional<mpq_class> plainNumber(const std::string& text)
{
    static const QRegularExpression form(
        R"(^\s*([-−]?)(?=\.?\d)(\d{0,40})(?:\.(\d{0,40}))?(?:[eE]([-+]?\d{1,2}))?\s*(?:/\s*([1-9]\d{0,40}))?\s*$)");
    const QRegularExpressionMatch parts = form.match(QString::fromStdString(text));
    if (!parts.hasMatch()) return std::nullopt;

    mpq_class number(mpz_class((parts.captured(2) + parts.captured(3)).toStdString(), 10));
    const qsizetype exponent = parts.captured(4).toInt() - parts.capturedLength(3);
    number *= powerOfTen(std::max<qsizetype>(exponent, 0));
    number /= powerOfTen(std::max<qsizetype>(-exponent, 0));
    if (parts.hasCaptured(5)) number /= mpz_class(parts.captured(5).toStdString(), 10);
    return parts.capturedLength(1) > 0 ? mpq_class(-number) : number;
}

mpq_class requirePlainNumber(const std::string& text)
{
    if (const auto number = plainNumber(text)) return *number;
    throw InputError(quote(text) + " is no plain number, such as 3, 0.25 or 1/3");
}

std::string exactText(const mpq_class& number)
{
    constexpr std::size_t mostDecimals = 20;
    for (std::size_t decimals = 0; decimals <= mostDecimals; ++decimals) {
        const mpq_class scaled = abs(number) * powerOfTen(decimals);
        if (scaled.get_den() != 1) continue;
        std::string digits = scaled.get_str();
        if (digits.size() <= decimals) digits.insert(0, decimals + 1 - digits.size(), '0');
        if (decimals > 0) digits.insert(digits.size() - decimals, ".");
        return number < 0 ? "-" + digits : digits;
    }
    return number.get_str();
}

} // namespace

SliderScale::SliderScale(Parameter parameter) : parameter_(std::move(parameter))
{
    const mpq_class span = requirePlainNumber(parameter_.most) - requirePlainNumber(parameter_.least);
    const mpq_class step = requirePlainNumber(parameter_.step);
    if (span <= 0) throw InputError("the slider must end above its start");
    if (step <= 0) throw InputError("the step must be above 0");
    if (step > span) throw InputError("the step is longer than the slider");

    const mpz_class steps(span / step);
    if (steps > mostSteps) throw InputError("a slider can have at most " + counted(mostSteps, "step"));
    steps_ = static_cast<int>(steps.get_si());
}

std::string SliderScale::valueAt(int stop) const
{
    return exactText(requirePlainNumber(parameter_.least) + stop * requirePlainNumber(parameter_.step));
}

std::optional<int> SliderScale::nearestStop(const std::string& value) const
{
    const auto number = plainNumber(value);
    if (!number) return std::nullopt;
    const mpq_class stop = (*number - requirePlainNumber(parameter_.least)) / requirePlainNumber(parameter_.step);
    return static_cast<int>(std::lround(std::clamp<double>(stop.get_d(), 0, steps_)));
}

} // namespace grundyscope
