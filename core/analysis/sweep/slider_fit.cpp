#include "core/analysis/sweep/slider_fit.h"

#include "core/formula/plain_number.h"

namespace grundyscope {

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
