// The grammar of a take set. It cuts the text at its commas, words and dots, and leaves the rest to the parser of
// formulas.

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/whole_number.h"
#include "core/formula/syntax/parser.h"
#include "core/games/parameter_letter.h"
#include "core/games/takes/set_text.h"
#include "core/games/takes/take_set.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

namespace grundyscope {
namespace {

using formulas::Operation;

constexpr auto namedSets = std::to_array<std::pair<std::string_view, std::string_view>>({{"primes", "isprime(t)"},
                                                                                         {"prime", "isprime(t)"},
                                                                                         {"squares", "j^2 for j = 1.."},
                                                                                         {"cubes", "j^3 for j = 1.."},
                                                                                         {"odd", "t % 2 == 1"},
                                                                                         {"even", "t % 2 == 0"},
                                                                                         {"divisors", "n % t == 0"}});

bool namesAllNumbers(std::string_view part)
{
    return part == "N" || part.starts_with("ℕ") || part.starts_with("\\mathbb");
}

/// Numbers with no commas between them: 1 3 4, or 1 or 2.
bool isBareList(std::string_view part)
{
    constexpr std::string_view joints = " \t\r\n;|&";
    for (const std::string_view word : {"or", "and"})
        if (const auto split = splitAtMark(part, word)) return trimmedStart(split->before, digitCharacters).empty();
    return part.find_first_not_of(std::string(joints) + "0123456789") == std::string_view::npos &&
           part.find_first_of(joints) != std::string_view::npos;
}

/// Whether it is a condition, or a choice between 0, 1 and conditions.
/// Wider than Node::isCondition: if(t > 3, 1, 0) is a curve as a conjecture, but here can only be a condition.
bool isTruthValue(const formulas::Expression& expression)
{
    std::vector<bool> isTruth;
    for (const formulas::Node& node : expression.nodes) {
        const auto is = [&](std::size_t operand, int number) {
            return isNumber(expression.nodes[node.operands[operand]], number);
        };
        const auto isBranch = [&](std::size_t which) {
            return isTruth[node.operands[which]] || is(which, 0) || is(which, 1);
        };
        const Operation operation = node.operation;
        isTruth.push_back(node.isCondition ||
                          (operation == Operation::Subtract && is(0, 1) && isTruth[node.operands[1]]) ||
                          (operation == Operation::If && isBranch(1) && isBranch(2)));
    }
    return isTruth.back();
}

/// The < of an item such as t < 10, which compares the bare take with something. Else empty.
std::string comparisonOfTakeIn(const TakeItem& item)
{
    if (item.kind != TakeItem::Kind::Condition) return {};
    const formulas::Syntax syntax = formulas::parseSyntax(item.text, formulas::Grammar::SetItem);
    const formulas::Phrase& whole = syntax.phrases.back();
    const auto isTake = [&](formulas::PhraseIndex part) {
        return syntax.phrases[part].name == std::string{takeLetter};
    };
    if (whole.relations.size() != 1 || whole.relations[0] == "==" || std::ranges::none_of(whole.parts, isTake))
        return {};
    return whole.relations[0];
}

void refuseLetter(const TakeFormula& formula, char letter, const std::string& reason)
{
    for (const formulas::Node& node : formula.expression.nodes)
        if (node.letter == letter)
            throw InputError(reason, formula.inSet(formula.expression.errorAt(node.span, {}).place()));
}

void refuseTakeLetter(const TakeFormula& formula)
{
    refuseLetter(formula, takeLetter, "t is the take, and can only stand in a condition, such as t < 5");
}

/// A comma adds takes, but in isprime(t), t < 10 it reads as "and".
void refuseListedConditions(const std::vector<TakeItem>& items)
{
    for (std::size_t at = 1; at < items.size(); ++at) {
        const TakeItem &first = items[at - 1], &second = items[at];
        if (first.kind != TakeItem::Kind::Condition) continue;
        const std::string one = comparisonOfTakeIn(first), other = comparisonOfTakeIn(second);
        Place place = first.place();
        place.length = second.place().column + second.place().length - place.column;
        if (second.kind == TakeItem::Kind::Condition && !(one + other).empty()) {
            place.spellings = {first.text + " and " + second.text, first.text + " or " + second.text};
            throw InputError("a comma between these conditions is ambiguous: write " + eitherOf(place.spellings),
                             place);
        }
        const bool isNumber = second.kind == TakeItem::Kind::Single && second.formula->plainNumber();
        if (one == "!=" && isNumber && first.formula->expression.nodes[1].number != second.formula->plainNumber() &&
            first.formula->expression.nodes[1].number != 0)
            throw InputError(
                "a comma adds takes: to leave several out, write them after except, as in 1..n except 2, 3", place);
    }
}

/// Each `part` must be a view into the text.
class TakeSetReader {
public:
    explicit TakeSetReader(std::shared_ptr<const std::string> text) : text_(std::move(text)) {}

    /// The items between the commas, with or without brackets round them all.
    std::vector<TakeItem> list(std::string_view part) const
    {
        std::vector<TakeItem> items;
        const std::string_view all = insideSetBrackets(part).value_or(part);
        if (all.empty()) return items;
        refuseSetOperation(all);
        if (namesAllNumbers(all))
            fail(all, fmt::format("{} is ambiguous: write 1..n for every take, or n for the whole heap", quote(all)),
                 {"1..n", "n"});

        std::string_view rest = all;
        while (const auto split = splitAtMark(rest, ",")) {
            if (split->before.empty()) fail(split->mark, "a take is missing before this comma");
            items.push_back(itemOf(split->before));
            if (split->after.empty()) fail(split->mark, "a take is missing after this comma");
            rest = split->after;
        }
        items.push_back(itemOf(rest));
        refuseInterval(part, items);
        refuseOpenProgression(all, items);
        refuseListedConditions(items);
        return items;
    }

    [[noreturn]] void fail(std::string_view part, std::string reason, std::vector<std::string> spellings = {}) const
    {
        Place place{.column = offsetOf(part) + 1, .length = characterCount(part), .text = *text_};
        place.spellings = std::move(spellings);
        throw InputError(std::move(reason), std::move(place));
    }

private:
    std::size_t offsetOf(std::string_view part) const
    {
        return characterCount({std::string_view(*text_).begin(), part.begin()});
    }

    void refuseSetOperation(std::string_view part) const
    {
        const auto itemsOf = [](std::string_view side) {
            return std::string(namesAllNumbers(side) ? "1..n" : insideSetBrackets(side).value_or(side));
        };
        const auto refuseAt = [&](std::string_view mark, bool needsBraces, std::string_view joint,
                                  std::string_view name) {
            const auto sides = splitAtMark(part, mark);
            if (!sides || sides->before.empty()) return;
            const bool isSetApart = mark == "\\" && part.find(" \\ ") != std::string_view::npos &&
                                    (namesAllNumbers(sides->before) || splitAtMark(sides->before, ".."));
            if (needsBraces && !isSetApart && !(sides->after.ends_with('}') && insideSetBrackets(sides->after))) return;
            const std::string spelling = fmt::format("{}{}{}", itemsOf(sides->before), joint, itemsOf(sides->after));
            fail(part, fmt::format("{}: write {}", name, quote(spelling)), {spelling});
        };
        constexpr std::string_view asUnion = "sets are joined with a comma",
                                   asDifference = "one set is taken from another with except";
        for (const std::string_view mark : {"∪", "\\cup", "union"}) refuseAt(mark, false, ", ", asUnion);
        for (const std::string_view mark : {"∖", "\\setminus", "\\backslash"})
            refuseAt(mark, false, " except ", asDifference);
        // These also mean something in a formula.
        for (const std::string_view mark : {"u", "+"}) refuseAt(mark, true, ", ", asUnion);
        for (const std::string_view mark : {"\\", "-", "−"}) refuseAt(mark, true, " except ", asDifference);
    }

    void refuseInterval(std::string_view part, const std::vector<TakeItem>& items) const
    {
        const auto isSingle = [](const TakeItem& item) { return item.kind == TakeItem::Kind::Single; };
        if (!part.starts_with('[') || items.size() != 2 || !std::ranges::all_of(items, isSingle)) return;
        const std::optional<mpq_class> first = items[0].formula->plainNumber(),
                                       second = items[1].formula->plainNumber();
        if (first && second && *second <= *first + 1) return;
        const std::string both = items[0].text + ", " + items[1].text, all = items[0].text + ".." + items[1].text;
        fail(part,
             fmt::format("{} is ambiguous: write {} for these two takes, or {} for all between", quote(part),
                         quote(both), quote(all)),
             {both, all});
    }

    /// 1, 3, 5.. is all from 5 on to this grammar, and the odd numbers to a reader.
    void refuseOpenProgression(std::string_view part, const std::vector<TakeItem>& items) const
    {
        if (items.size() < 3 || items.back().kind != TakeItem::Kind::Range || items.back().to) return;
        std::vector<mpq_class> terms;
        for (const TakeItem& item : items) {
            const std::optional<mpq_class> term = item.formulas().front()->plainNumber();
            const bool isInRow = term && (item.kind == TakeItem::Kind::Single || &item == &items.back());
            if (!isInRow || (!terms.empty() && *term <= terms.back())) terms.clear();
            if (isInRow) terms.push_back(*term);
        }
        if (terms.size() < 3) return;

        const mpq_class step = terms[1] - terms[0];
        bool isArithmetic = true, isGeometric = terms[0] > 0;
        for (std::size_t at = 2; at < terms.size(); ++at) {
            isArithmetic = isArithmetic && terms[at] - terms[at - 1] == step;
            isGeometric = isGeometric && terms[at] * terms[0] == terms[at - 1] * terms[1];
        }
        const bool startsInStepsOfOne = terms[terms.size() - 2] - terms[0] == static_cast<unsigned>(terms.size() - 2);
        if (startsInStepsOfOne && !isGeometric) return;

        std::vector<std::string> spellings{std::string(part) + "inf"};
        std::string sequence = "j^2 for j = 1..";
        if (terms.size() == items.size() && (isArithmetic || isGeometric)) {
            const std::string first = terms[0].get_str();
            const auto factor = [](const mpq_class& number) {
                return number.get_den() == 1 ? number.get_str() : "(" + number.get_str() + ")";
            };
            sequence = isArithmetic ? first + " + " + factor(step) + "j"
                                    : (terms[0] == 1 ? "" : first + "*") + factor(terms[1] / terms[0]) + "^j";
            sequence += " for j = 0..";
            spellings.insert(spellings.begin(), sequence);
        }
        fail(part,
             fmt::format("{} is ambiguous: write a sequence with for, as in {}, or {}inf for every take from there on",
                         quote(part), quote(sequence), items.back().text),
             spellings);
    }

    TakeItem itemOf(std::string_view part) const
    {
        for (const std::string_view dots : {"...", "…", "\\ldots", "\\dots", "\\cdots"})
            if (const std::size_t at = part.find(dots); at != std::string_view::npos)
                fail(part.substr(at, dots.size()),
                     "the takes cannot be guessed from dots: write a range as 1..9, or a sequence as 2j+1 for j = 0..");

        for (const auto& [name, set] : namedSets)
            if (lowerCase(part) == name)
                fail(part, fmt::format("a set has no name here: for these takes write {}", set), {std::string(set)});

        if (const auto colon = splitAtMark(part, ":"); colon && !splitAtMark(part, "?"))
            fail(colon->mark,
                 "a set has no colon here: write a range as 1..9, a condition alone, as in isprime(t), or a "
                 "sequence as j^2 for j = 1..");

        TakeItem item{.text = std::string(part)};
        if (const auto loop = splitAtMark(part, "for")) {
            readSequence(item, *loop);
        } else if (const auto range = splitAtMark(part, "..")) {
            item.kind = TakeItem::Kind::Range;
            readEnds(item, *range);
        } else {
            readSingleOrCondition(item, part);
        }
        return item;
    }

    void readSingleOrCondition(TakeItem& item, std::string_view part) const
    {
        if (part.size() > 1 && part[0] == '0' && isAllDigits(part))
            fail(part, "a comma always separates takes: write thousands with no comma (1000)");
        if (part.ends_with(".000")) fail(part, "this point may mark thousands or decimals: write plain digits");

        const TakeFormula& value = item.formula.emplace(formulaOf(part, takeLetter, formulas::Grammar::SetItem));
        if (value.uses(takeLetter)) {
            item.kind = TakeItem::Kind::Condition;
            if (isTruthValue(value.expression)) return;
            if (value.root().operation == Operation::Modulo)
                fail(part, quote(part) + " is a number, not a condition on the take t: compare it with something",
                     {item.text + " = 0", item.text + " != 0"});
            const std::vector<std::string> sequence = value.asSequenceIn(takeLetter, value.freeCounter());
            fail(part,
                 fmt::format(
                     "{} is a number, not a condition on the take t: compare it with something, or, if its values "
                     "rise and are the takes, write {}",
                     quote(part), eitherOf(sequence)),
                 sequence);
        }
        if (!value.root().isCondition) return;
        if (isBareList(part)) fail(part, "put commas between the takes, as in 1, 3, 4");
        if (!value.usesHeap()) fail(part, "this condition says nothing of the take: write t for it, as in t < 5");
        const std::string onTake = value.respelt(heapLetter, {takeLetter});
        fail(part,
             fmt::format("this condition says nothing of the take: n is the heap and t the take, as in {}",
                         quote(onTake)),
             {onTake});
    }

    void readSequence(TakeItem& item, const TextAroundMark& loop) const
    {
        if (loop.before.empty()) fail(loop.mark, "a formula is missing before for, as in j^2 for j = 1..");
        auto head = splitAtMark(loop.after, "=");
        if (!head) head = splitAtMark(loop.after, "in");
        const auto range = head ? splitAtMark(head->after, "..") : std::nullopt;
        if (!range || head->before.size() != 1 || !isAsciiLetter(head->before[0]))
            fail(loop.after.empty() ? loop.mark : loop.after,
                 "a letter and its range must follow for, as in j^2 for j = 1.. or 3j for j = 1..5");
        if (const auto second = splitAtMark(loop.after, "for")) fail(second->mark, "an item can have only one for");

        const auto counter = static_cast<char>(head->before[0] | 0x20);
        if (!isParameterLetter(counter) || counter == takeLetter)
            fail(head->before, fmt::format("{} cannot count here, as n and i are the heap, t is the take and e is a "
                                           "number: use another letter, such as j",
                                           counter));
        item.kind = TakeItem::Kind::Sequence;
        item.formula = formulaOf(loop.before, counter);
        refuseTakeLetter(*item.formula);
        if (!item.formula->uses(counter))
            fail(loop.before, fmt::format("this formula does not use {}, the letter after for", counter));
        if (item.formula->root().isCondition)
            fail(loop.before,
                 "the takes stand before for, and this is a condition: write it alone, with t for the take");
        readEnds(item, *range);
        refuseLetter(*item.from, counter, "a letter cannot stand in its own range");
        if (item.to) refuseLetter(*item.to, counter, "a letter cannot stand in its own range");
    }

    void readEnds(TakeItem& item, const TextAroundMark& range) const
    {
        if (range.before.empty())
            fail(range.mark, "a range needs a start, as in 1..5, and a sequence its formula, as in 2j+1 for j = 0..");
        if (const auto second = splitAtMark(range.after, ".."))
            fail(second->mark, "a range has two ends and no step: for steps write 2j+1 for j = 0..4");
        item.from = formulaOf(range.before, 0);
        refuseTakeLetter(*item.from);
        if (range.after.empty()) return;
        item.to = formulaOf(range.after, 0);
        refuseTakeLetter(*item.to);
    }

    TakeFormula formulaOf(std::string_view part, char letter,
                          formulas::Grammar grammar = formulas::Grammar::Number) const
    {
        TakeFormula formula{{std::string(part)}, offsetOf(part), text_, letter, primes_};
        try {
            formula.expression = formulas::parseExpression(part, grammar);
        } catch (const InputError& error) {
            throw InputError(isBareList(part) ? "put commas between the takes, as in 1, 3, 4" : error.reason(),
                             formula.inSet(error.place()));
        }
        return formula;
    }

    std::shared_ptr<const std::string> text_;
    std::shared_ptr<formulas::PrimeTable> primes_ = std::make_shared<formulas::PrimeTable>();
};

} // namespace

TakeSet::TakeSet(std::string_view text)
{
    if (characterCount(text) > limits::formulaCharacters)
        throw InputError(fmt::format("a set can have at most {} characters, and this one has {}",
                                     withCommas(limits::formulaCharacters),
                                     withCommas(static_cast<std::int64_t>(characterCount(text)))));

    const auto kept = std::make_shared<const std::string>(text);
    const TakeSetReader reader(kept);
    std::string_view all = withoutSetName(*kept);
    if (all.empty())
        throw InputError("no takes are given: list them, as in 1, 3, 4, or write a condition, such as isprime(t)");
    if (const auto inside = insideSetBrackets(all); inside && splitAtMark(*inside, "except")) all = *inside;

    const auto split = splitAtMark(all, "except");
    if (split && (split->before.empty() || split->after.empty()))
        reader.fail(split->mark, "except needs takes on both sides, as in 1..n except 2, 3");
    items_ = reader.list(split ? withoutSetName(split->before) : all);
    if (split) exceptions_ = reader.list(split->after);
    for (const TakeItem& item : exceptions_)
        if (item.usesHeap() || !item.isSingleOrRange())
            throw InputError("only takes and ranges without n can follow except; for more, write one condition, such "
                             "as isprime(t) && t != n",
                             item.place());
}

} // namespace grundyscope
