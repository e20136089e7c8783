#pragma once

#include "core/formula/exact/prime_table.h"
#include "core/formula/expression.h"

#include <algorithm>
#include <memory>
#include <optional>
#include <set>
#include <string_view>

namespace grundyscope {

/// The key of the field that holds a take set, and so the source of its errors.
constexpr const char* takesKey = "takes";

/// The letter for the take in a condition.
constexpr char takeLetter = 't';
constexpr char heapLetter = 'n';

/// Whether the node is this very number, and no letter that stands for it.
inline bool isNumber(const formulas::Node& node, int number)
{
    return node.operation == formulas::Operation::Number && node.letter == 0 && node.number == number;
}

/// One formula within the text of a take set.
struct TakeFormula {
    formulas::Expression expression;
    std::size_t offset = 0;                         ///< The characters of the set before it.
    std::shared_ptr<const std::string> setText{};   ///< The whole text.
    char letter = 0;                                ///< t or a counter, if it may use one. That is no parameter here.
    std::shared_ptr<formulas::PrimeTable> primes{}; ///< One for the whole set.
    const char* source = takesKey;                  ///< Of its errors.

    const formulas::Node& root() const { return expression.nodes.back(); }
    bool usesHeap() const { return root().varies; }
    bool uses(char someLetter) const;

    /// Its value, if it is just a number.
    std::optional<mpq_class> plainNumber() const;

    /// The same, if that is a take below the largest heap.
    std::optional<Heap> plainTake() const;

    /// Its text with one letter in place of another.
    std::string respelt(char from, const std::string& to) const;

    /// The items whose takes are its values as a counter runs in place of that letter: one for each likely start.
    std::vector<std::string> asSequenceIn(char from, char counter) const;
    char freeCounter() const { return uses('j') ? 'm' : 'j'; }

    /// A place in this formula as one in the set. One with no column becomes the whole formula.
    Place inSet(Place place = {}) const;
    InputError errorInSet(const std::string& reason, const Place& place = {}) const
    {
        return InputError(reason, inSet(place)).in(source);
    }
};

/// For a message: each in quotes, with "or" between them.
std::string eitherOf(const std::vector<std::string>& spellings);

/// What stands between two commas.
struct TakeItem {
    enum class Kind {
        Single,    ///< n/2
        Range,     ///< 1..3, or 5.. with no end
        Condition, ///< isprime(t)
        Sequence   ///< j^2 for j = 1..5, or with no end
    };

    Kind kind = Kind::Single;
    std::string text{};                   ///< As typed.
    std::optional<TakeFormula> formula{}; ///< Of all but a range.
    std::optional<TakeFormula> from{};    ///< Of a range, or of a sequence's counter.
    std::optional<TakeFormula> to{};      ///< Likewise, if it has an end.

    bool isSingleOrRange() const { return kind == Kind::Single || kind == Kind::Range; }

    /// Those of the three that it has.
    std::vector<const TakeFormula*> formulas() const;
    bool usesHeap() const { return std::ranges::any_of(formulas(), &TakeFormula::usesHeap); }
    Place place() const;
};

/// A take set as typed: "1, 3, 4", "isprime(t)", "j^2 for j = 1.. except 4". A take is in it if some item allows it
/// and no exception does. AllowedTakes works it out.
class TakeSet {
public:
    /// Throws InputError, with the column, length and text of the fault.
    explicit TakeSet(std::string_view text);
    explicit TakeSet(TakeItem item) : items_{std::move(item)} {}

    const std::vector<TakeItem>& items() const { return items_; }

    /// Singles and ranges without n.
    const std::vector<TakeItem>& exceptions() const { return exceptions_; }

    /// The letters of its parameters, in lower case.
    std::set<char> parameters() const;

    /// The k of a set that is just 2^k. Until it has a value, it may as well be a counter that lacks its for.
    std::optional<char> letterThatMayCount() const;

private:
    std::vector<TakeItem> items_;
    std::vector<TakeItem> exceptions_;
};

} // namespace grundyscope
