#include "core/analysis/conjecture/pairs.h"

#include "core/base/whole_number.h"
#include "core/formula/evaluator.h"
#include "core/formula/exact/big_whole.h"

#include <fmt/format.h>

#include <cmath>

namespace grundyscope {

namespace {

/// One end of the range, rounded inwards. Where it asks for what the tables lack, the range is empty.
formulas::Expression endOfRange(const formulas::Syntax& syntax, bool isLast, const ParameterValues& parameters,
                                const Scope& scope, const Progress& progress)
{
    using enum formulas::Operation;
    const formulas::PhraseIndex phrase = syntax.phrases.back().parts[isLast ? 2 : 1];
    ReadyLine ready = makeReady(expressionOfPhrase(syntax, phrase), false, parameters, scope, progress);
    const formulas::NodeWriter write{ready.expression, syntax.phrases[phrase].span};
    const formulas::NodeIndex rounded = isLast ? write(Floor, ready.value) : write.ceil(ready.value);
    const mpz_class beyond = bigOf(std::numeric_limits<Heap>::max()) * (isLast ? -1 : 1);
    write(If, ready.isSkipped, write.number(beyond), rounded);
    return std::move(ready.expression);
}

} // namespace

Pairs::Pairs(const formulas::Syntax& syntax, HeapRange heaps, const ParameterValues& parameters, const Scope& scope,
             const Progress& progress)
    : letter_(syntax.phrases.back().name[0]),
      heaps_(heaps),
      rows_(std::make_shared<LargeArray<Row>>(heaps.size() + 1, "the pairs"))
{
    ParameterValues all = parameters;
    all[letter_] = "0"; // The ends do not use it, but the claim before them does.
    formulas::PrimeTable primes;
    const formulas::CompiledExpression from(endOfRange(syntax, false, all, scope, progress), primes, progress);
    const formulas::CompiledExpression to(endOfRange(syntax, true, all, scope, progress), primes, progress);
    formulas::Evaluator least(from, progress), most(to, progress);

    constexpr Heap farthest = Heap{1} << 50;
    Heap count = 0;
    for (Heap n = heaps.first; n <= heaps.last; ++n) {
        const HeapRange letters{least.walkTo(n), most.walkTo(n)};
        (*rows_)[n - heaps.first] = {count, letters.first};
        if (letters.empty()) continue;
        if (letters.first < -farthest || letters.last > farthest || letters.size() > limits::pairs - count)
            throw InputError(
                fmt::format("by n = {} the pairs of n and {} pass the limit of {}: lower N, or narrow the range",
                            withCommas(n), letter_, withCommas(limits::pairs)));
        count += letters.size();
        letters_ = letters_.empty()
                       ? letters
                       : HeapRange{std::min(letters_.first, letters.first), std::max(letters_.last, letters.last)};
    }
    (*rows_)[heaps.size()] = {count, 0};
}

std::shared_ptr<const formulas::LookupTable> Pairs::tableOf(bool isLetter) const
{
    const Heap count = rows_->span().back().start;
    const auto lookUp = [isLetter, count, rows = rows_, firstHeap = heaps_.first](std::span<const double> pairs,
                                                                                  double* entries) {
        const std::span<const Row> all = std::as_const(*rows).span();
        auto row = all.begin();
        for (const double number : pairs) {
            if (std::isnan(number) || number < 0 || number >= static_cast<double>(count)) {
                *entries++ = std::nan("");
                continue;
            }
            const auto pair = static_cast<Heap>(number);
            if (pair < row->start || pair >= row[1].start)
                row = std::ranges::upper_bound(all, pair, {}, &Row::start) - 1;
            *entries++ =
                static_cast<double>(isLetter ? row->least + pair - row->start : firstHeap + (row - all.begin()));
        }
    };
    const HeapRange entries = isLetter ? letters_ : heaps_;
    return std::make_shared<const formulas::LookupTable>(formulas::LookupTable{
        {0, count - 1}, {std::min<Heap>(entries.first, 0), std::max<Heap>(entries.last, 0)}, lookUp});
}

formulas::Expression Pairs::numbered(const formulas::Expression& expression) const
{
    using enum formulas::Operation;
    formulas::Expression result{expression.text};
    const formulas::NodeIndex pair = result.add({Variable});
    const formulas::NodeIndex n = result.add({.operation = Lookup, .operands = {pair}, .table = tableOf(false)});
    const formulas::NodeIndex letter = result.add({.operation = Lookup, .operands = {pair}, .table = tableOf(true)});
    formulas::rewrite(expression, [&](const formulas::Node& node, formulas::Node copy) {
        if (node.operation == Variable) return n;
        if (node.operation == Parameter && node.letter == letter_) return letter;
        if (node.operation != Cycle) return result.add(std::move(copy));

        const formulas::NodeWriter write{result, node.span};
        const formulas::NodeIndex place = write(Modulo, n, write.number(bigOf(copy.operands.size())));
        formulas::NodeIndex chosen = write(Add, copy.operands.back(), write.number(0));
        for (std::size_t index = copy.operands.size() - 1; index-- > 0;)
            chosen = write(If, write(Equal, place, write.number(bigOf(index))), copy.operands[index], chosen);
        return chosen;
    });
    return result;
}

} // namespace grundyscope
