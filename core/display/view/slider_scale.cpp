#include "core/display/view/slider_scale.h"

#include "core/base/input_error.h"
#include "core/base/whole_number.h"
#include "core/formula/plain_number.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace grundyscope {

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
    return static_cast<int>(std::lround(std::clamp<mpq_class>(stop, 0, steps_).get_d()));
}

} // namespace grundyscope
