#pragma once

#include "core/games/rule_input.h"

#include <optional>

namespace grundyscope {

/// The stops of a parameter's slider: least, least + step, and so on up to most. They are exact,
/// so three steps of 0.1 give 0.3.
class SliderScale {
public:
    static constexpr int mostSteps = 1'000'000;

    /// Throws InputError unless the ends and the step are plain numbers (3, -0.25, 1/3, 1e6) that give 1..mostSteps
    /// steps.
    explicit SliderScale(Parameter parameter);

    int steps() const { return steps_; }

    /// As a decimal where one is exact, else as a fraction.
    std::string valueAt(int stop) const;

    /// None if `value` is no plain number, as "phi" is not.
    std::optional<int> nearestStop(const std::string& value) const;

private:
    Parameter parameter_;
    int steps_ = 0;
};

} // namespace grundyscope
