#include "core/analysis/sweep/column_fit.h"

#include <algorithm>
#include <ranges>
#include <span>

namespace grundyscope {
namespace {

mpq_class polynomialAt(const std::vector<mpq_class>& coefficients, const mpq_class& letter)
{
    mpq_class value = 0;
    for (const mpq_class& coefficient : std::views::reverse(coefficients)) value = value * letter + coefficient;
    return value;
}

/// Newton's way: each point adds a multiple of the product that vanishes at those before it.
std::vector<mpq_class> polynomialThrough(std::span<const ColumnPoint> points)
{
    std::vector<mpq_class> sum(points.size()), product{mpq_class(1)};
    for (const auto& [letter, number] : points) {
        const mpq_class factor = (number.value() - polynomialAt(sum, letter)) / polynomialAt(product, letter);
        for (std::size_t power = 0; power < product.size(); ++power) sum[power] += factor * product[power];
        product.insert(product.begin(), mpq_class(0));
        for (std::size_t power = 0; power + 1 < product.size(); ++power) product[power] -= letter * product[power + 1];
    }
    return sum;
}

} // namespace

std::string ColumnFit::formula(char letter) const
{
    mpz_class denominator = 1;
    for (const mpq_class& coefficient : coefficients) denominator = lcm(denominator, coefficient.get_den());
    std::string text;
    int terms = 0;
    for (std::size_t power = coefficients.size(); power-- > 0;) {
        const mpq_class whole = coefficients[power] * denominator;
        if (whole == 0) continue;
        if (terms++ > 0)
            text += whole < 0 ? " - " : " + ";
        else if (whole < 0)
            text += '-';
        const mpq_class size = abs(whole);
        if (size != 1 || power == 0) text += size.get_str();
        if (power > 0) text += letter;
        if (power > 1) text += '^' + std::to_string(power);
    }
    if (terms == 0) return "0";
    if (denominator == 1) return text;
    return (terms > 1 ? '(' + text + ')' : text) + '/' + denominator.get_str();
}

std::optional<ColumnFit> fitColumn(std::vector<ColumnPoint> points)
{
    constexpr std::size_t highestDegree = 3, fewestConfirmations = 4;
    // The last row comes first, since a law may start late. A value that a list repeats confirms nothing.
    std::ranges::sort(points,
                      [](const ColumnPoint& one, const ColumnPoint& other) { return one.letter > other.letter; });
    const auto repeats = std::ranges::unique(points, {}, &ColumnPoint::letter);
    points.erase(repeats.begin(), repeats.end());

    const auto hasNumber = [](const ColumnPoint& point) { return point.number.has_value(); };
    const auto begin = std::ranges::find_if(points, hasNumber);
    const std::span<const ColumnPoint> run(begin, std::find_if_not(begin, points.end(), hasNumber));
    for (std::size_t degree = 0; degree <= highestDegree && degree < run.size(); ++degree) {
        const std::vector<mpq_class> coefficients = polynomialThrough(run.first(degree + 1));
        std::size_t rows = degree + 1;
        while (rows < run.size() && polynomialAt(coefficients, run[rows].letter) == run[rows].number.value()) ++rows;
        const std::size_t confirmations = rows - coefficients.size();
        if (confirmations >= fewestConfirmations + degree && 2 * rows >= points.size())
            return ColumnFit{coefficients, run[rows - 1].letter, run.front().letter, confirmations};
    }
    return std::nullopt;
}

} // namespace grundyscope
