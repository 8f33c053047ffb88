// The planner has no floating point, so a tuning number such as 1.5 is kept as two whole numbers.

#pragma once

namespace sokoscope::planner {

struct Fraction {
    int numerator = 1;
    int denominator = 1;

    /// Rounded towards zero.
    template <class T>
    constexpr T of(T amount) const {
        return amount * static_cast<T>(numerator) / static_cast<T>(denominator);
    }
};

} // namespace sokoscope::planner
