#include "core/families/takes/take_set.h"

#include "core/base/letter_case.h"
#include "core/base/limits.h"
#include "core/base/utf8.h"
#include "core/base/whole_number.h"
#include "core/families/takes/take_notices.h"
#include "core/formula/last_take.h"
#include "core/formula/parser.h"
#include "core/game/parameter_letter.h"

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

std::string_view withoutOuterBlanks(std::string_view part)
{
    constexpr auto blanks =
        std::to_array<std::string_view>({" ", "\t", "\n", "\r", "\u00A0", "\u2002", "\u2003", "\u2007", "\u2009",
                                         "\u200A", "\u200B", "\u202F", "\uFEFF"});
    for (std::size_t before = 0; before != part.size();) {
        before = part.size();
        for (const std::string_view blank : blanks) {
            if (part.starts_with(blank)) part.remove_prefix(blank.size());
            if (part.ends_with(blank)) part.remove_suffix(blank.size());
        }
    }
    return part;
}

int depthChangeAt(char byte)
{
    if (byte == '(' || byte == '[' || byte == '{') return 1;
    return byte == ')' || byte == ']' || byte == '}' ? -1 : 0;
}

/// Whether `mark` stands at `at`. A word must stand alone there, in either case.
bool isMarkAt(std::string_view part, std::size_t at, std::string_view mark)
{
    const std::string_view found = part.substr(at, mark.size());
    if (!isAsciiLetter(mark[0])) return found == mark && (at == 0 || part[at - 1] != '\\');
    const std::size_t end = at + mark.size();
    return std::ranges::equal(found, mark, {}, [](char byte) { return isAsciiLetter(byte) ? byte | 0x20 : byte; }) &&
           (at == 0 || !isAsciiLetter(part[at - 1])) && (end == part.size() || !isAsciiLetter(part[end]));
}

struct TextAroundMark {
    std::string_view before;
    std::string_view mark;
    std::string_view after;
};

/// At the first `mark` outside brackets.
std::optional<TextAroundMark> splitAtMark(std::string_view part, std::string_view mark)
{
    int depth = 0;
    for (std::size_t at = 0; at < part.size(); ++at) {
        if (depth <= 0 && isMarkAt(part, at, mark))
            return TextAroundMark{withoutOuterBlanks(part.substr(0, at)), part.substr(at, mark.size()),
                                  withoutOuterBlanks(part.substr(at + mark.size()))};
        depth += depthChangeAt(part[at]);
    }
    return std::nullopt;
}

/// The inside of {1, 3, 4}, \{1, 3, 4\} or [1, 3, 4], if the brackets enclose all of it.
std::optional<std::string_view> insideSetBrackets(std::string_view part)
{
    const std::size_t width = part.starts_with("\\{") && part.ends_with("\\}") ? 2 : 1;
    const bool isSquare = part.starts_with('[') && part.ends_with(']') && part.find("..") == std::string_view::npos;
    if (width == 1 && !isSquare && !(part.starts_with('{') && part.ends_with('}'))) return std::nullopt;

    const std::string_view inside = part.substr(width, part.size() - 2 * width);
    int depth = 0;
    for (const char byte : inside) {
        depth += depthChangeAt(byte);
        if (depth < 0) return std::nullopt;
    }
    return withoutOuterBlanks(inside);
}

/// Numbers with no commas between them: 1 3 4, or 1 or 2.
bool isBareList(std::string_view part)
{
    for (const std::string_view word : {"or", "and"})
        if (const auto split = splitAtMark(part, word))
            return split->before.find_first_not_of("0123456789") == std::string_view::npos;
    return part.find_first_not_of("0123456789 \t\r\n;") == std::string_view::npos &&
           part.find_first_of(" \t\r\n;") != std::string_view::npos;
}

/// Whether it is a comparison, a logical operation, an is… function, or a choice between such.
/// Wider than Node::isCondition: if(t > 3, 1, 0) is a curve as a conjecture, but here can only be a condition.
bool isTruthValue(const formulas::Expression& expression)
{
    std::vector<bool> isTruth;
    for (const formulas::Node& node : expression.nodes) {
        const auto is = [&](std::size_t operand, int number) {
            const formulas::Node& part = expression.nodes[node.operands[operand]];
            return part.operation == Operation::Number && part.number == number;
        };
        const auto isBranch = [&](std::size_t which) {
            return isTruth[node.operands[which]] || is(which, 0) || is(which, 1);
        };
        const Operation operation = node.operation;
        isTruth.push_back(operation == Operation::Less || operation == Operation::Equal ||
                          operation == Operation::IsPrime ||
                          (operation == Operation::Subtract && is(0, 1) && isTruth[node.operands[1]]) ||
                          (operation == Operation::If && isBranch(1) && isBranch(2)) ||
                          (operation == Operation::Cycle &&
                           std::ranges::all_of(node.operands, [&](std::size_t part) { return isTruth[part]; })));
    }
    return isTruth.back();
}

/// Cuts the text at its commas, words and dots, and leaves the rest to the parser of formulas.
/// Every view points into the one text, and so knows its own place.
class TakeSetReader {
public:
    explicit TakeSetReader(std::shared_ptr<const std::string> text) : text_(std::move(text)) {}

    std::vector<TakeItem> list(std::string_view part) const
    {
        std::vector<TakeItem> items;
        if (const auto inside = insideSetBrackets(part)) part = *inside;
        if (part.empty()) return items;
        while (const auto split = splitAtMark(part, ",")) {
            if (split->before.empty()) fail(split->mark, "a take is missing before this comma");
            items.push_back(item(split->before));
            if (split->after.empty()) fail(split->mark, "a take is missing after this comma");
            part = split->after;
        }
        items.push_back(item(part));
        return items;
    }

    [[noreturn]] void fail(std::string_view part, std::string reason) const
    {
        throw InputError(std::move(reason),
                         {.column = offsetOf(part) + 1, .length = characterCount(part), .text = *text_});
    }

private:
    std::size_t offsetOf(std::string_view part) const
    {
        return characterCount({std::string_view(*text_).begin(), part.begin()});
    }

    TakeItem item(std::string_view part) const
    {
        for (const std::string_view dots : {"...", "…", "\\ldots", "\\dots"})
            if (const std::size_t at = part.find(dots); at != std::string_view::npos)
                fail(part.substr(at, dots.size()),
                     "the takes cannot be guessed from dots: write a range as 1..9, or a sequence as 2j+1 for j = 0..");

        for (const auto& [name, set] : namedSets)
            if (part.size() == name.size() && isMarkAt(part, 0, name))
                fail(part, fmt::format("a set has no name here: for these takes write {}", set));

        TakeItem item{.text = std::string(part)};
        if (const auto loop = splitAtMark(part, "for")) {
            readSequence(item, *loop);
        } else if (const auto range = splitAtMark(part, "..")) {
            item.kind = TakeItem::Kind::Range;
            readEnds(item, *range);
        } else {
            item.formula = formula(part, takeLetter);
            if (item.formula->uses(takeLetter)) item.kind = TakeItem::Kind::Condition;
            if (item.kind == TakeItem::Kind::Condition && !isTruthValue(item.formula->expression))
                failAsNoCondition(part, *item.formula);
        }
        return item;
    }

    [[noreturn]] void failAsNoCondition(std::string_view part, const TakeFormula& formula) const
    {
        const char counter = formula.uses('j') ? 'm' : 'j';
        std::string asSequence;
        std::size_t copied = 0;
        for (const formulas::Node& node : formula.expression.nodes) {
            if (node.letter != takeLetter) continue;
            asSequence += formula.expression.textOf({copied, node.span.begin}) + counter;
            copied = node.span.end;
        }
        asSequence += formula.expression.textOf({copied, part.size()});
        fail(part, fmt::format("{} is a number, not a condition on the take t: compare it with something, or, if its "
                               "values rise and are the takes, write {}",
                               quote(part), quote(fmt::format("{} for {} = 1..", asSequence, counter))));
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
        item.formula = formula(loop.before, counter);
        refuseTakeLetter(*item.formula);
        readEnds(item, *range);
        refuseLetter(*item.from, counter, "a letter cannot stand in its own range");
        if (item.to) refuseLetter(*item.to, counter, "a letter cannot stand in its own range");
    }

    void readEnds(TakeItem& item, const TextAroundMark& range) const
    {
        if (range.before.empty()) fail(range.mark, "a range needs a start, as in 1..5");
        if (const auto second = splitAtMark(range.after, ".."))
            fail(second->mark, "a range has two ends and no step: for steps write 2j+1 for j = 0..4");
        item.from = formula(range.before, 0);
        refuseTakeLetter(*item.from);
        if (range.after.empty()) return;
        item.to = formula(range.after, 0);
        refuseTakeLetter(*item.to);
    }

    static void refuseTakeLetter(const TakeFormula& formula)
    {
        refuseLetter(formula, takeLetter, "t is the take, and can only stand in a condition, such as t < 5");
    }

    static void refuseLetter(const TakeFormula& formula, char letter, const std::string& reason)
    {
        for (const formulas::Node& node : formula.expression.nodes)
            if (node.letter == letter)
                throw InputError(reason, formula.inSet(formula.expression.errorAt(node.span, {}).place()));
    }

    TakeFormula formula(std::string_view part, char letter) const
    {
        TakeFormula formula{{std::string(part)}, offsetOf(part), text_, letter};
        try {
            formula.expression = formulas::parseExpression(part);
        } catch (const InputError& error) {
            throw InputError(isBareList(part) ? "put commas between the takes, as in 1, 3, 4" : error.reason(),
                             formula.inSet(error.place()));
        }
        return formula;
    }

    std::shared_ptr<const std::string> text_;
};

} // namespace

bool TakeFormula::uses(char someLetter) const
{
    return std::ranges::count(expression.nodes, someLetter, &formulas::Node::letter) > 0;
}

Place TakeFormula::inSet(const Place& place) const
{
    if (place.column == 0) return {.column = offset + 1, .length = characterCount(expression.text), .text = *setText};
    return {.column = offset + place.column, .length = place.length, .text = *setText};
}

std::vector<const TakeFormula*> TakeItem::formulas() const
{
    std::vector<const TakeFormula*> all;
    for (const auto* part : {&formula, &from, &to})
        if (*part) all.push_back(&**part);
    return all;
}

bool TakeItem::usesHeap() const
{
    return std::ranges::any_of(formulas(), &TakeFormula::usesHeap);
}

TakeSet::TakeSet(std::string_view text)
{
    if (characterCount(text) > limits::formulaCharacters)
        throw InputError(fmt::format("a set can have at most {} characters, and this one has {}",
                                     withCommas(limits::formulaCharacters),
                                     withCommas(static_cast<std::int64_t>(characterCount(text)))));

    const auto kept = std::make_shared<const std::string>(text);
    const TakeSetReader reader(kept);
    std::string_view all = withoutOuterBlanks(*kept);
    if (all.empty())
        throw InputError("no takes are given: list them, as in 1, 3, 4, or write a condition, such as isprime(t)");
    if (const auto inside = insideSetBrackets(all); inside && splitAtMark(*inside, "except")) all = *inside;

    const auto split = splitAtMark(all, "except");
    if (split && (split->before.empty() || split->after.empty()))
        reader.fail(split->mark, "except needs takes on both sides, as in 1..n except 2, 3");
    items_ = reader.list(split ? split->before : all);
    if (split) exceptions_ = reader.list(split->after);
    for (const TakeItem& item : exceptions_)
        if (item.usesHeap() || item.kind == TakeItem::Kind::Condition || item.kind == TakeItem::Kind::Sequence)
            throw InputError("only takes and ranges without n can follow except; for more, write one condition, such "
                             "as isprime(t) && t != n",
                             item.formulas().front()->inSet());

    notices_ = noticesOfItems(items_);
    std::ranges::move(noticesOfItems(exceptions_), std::back_inserter(notices_));
    if (const std::optional<Notice> notice = noticeOfMissingFor(*this)) notices_.push_back(*notice);
}

std::set<char> TakeSet::parameters() const
{
    std::set<char> letters;
    for (const auto* list : {&items_, &exceptions_})
        for (const TakeItem& item : *list)
            for (const TakeFormula* formula : item.formulas())
                for (const formulas::Node& node : formula->expression.nodes)
                    if (node.operation == Operation::Parameter && node.letter != formula->letter)
                        letters.insert(node.letter);
    letters.erase(lastTakeLetter);
    return letters;
}

} // namespace grundyscope
