#include "core/formula/vocabulary.h"

#include "core/base/limits.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace grundyscope::formulas {
namespace {

using enum Operation;
using ArgumentNodes = std::vector<NodeIndex>;

template <Operation Kind> NodeIndex writeDirectly(const NodeWriter& node, const ArgumentNodes& arguments)
{
    return node.expression.add(Kind, arguments, node.span);
}

template <Operation Kind> NodeIndex writeInPairs(const NodeWriter& node, const ArgumentNodes& arguments)
{
    return std::accumulate(arguments.begin() + 1, arguments.end(), arguments.front(),
                           [&](NodeIndex left, NodeIndex right) { return node(Kind, left, right); });
}

NodeIndex writeCeil(const NodeWriter& node, const ArgumentNodes& x)
{
    return node(Negate, node(Floor, node(Negate, x[0])));
}

NodeIndex writeRound(const NodeWriter& node, const ArgumentNodes& x)
{
    return node(Floor, node(Add, x[0], node.number({1, 2})));
}

NodeIndex writeTrunc(const NodeWriter& node, const ArgumentNodes& x)
{
    return node(If, node(Less, x[0], node.number(0)), writeCeil(node, x), node(Floor, x[0]));
}

NodeIndex writeSign(const NodeWriter& node, const ArgumentNodes& x)
{
    const NodeIndex zero = node.number(0);
    return node(Subtract, node(Less, zero, x[0]), node(Less, x[0], zero));
}

NodeIndex writeCbrt(const NodeWriter& node, const ArgumentNodes& x)
{
    return node(Power, x[0], node.number({1, 3}));
}

NodeIndex writeLog(const NodeWriter& node, const ArgumentNodes& x)
{
    return x.size() == 1 ? node(Log, x[0]) : node(Divide, node(Log2, x[0]), node(Log2, x[1]));
}

NodeIndex writeLog10(const NodeWriter& node, const ArgumentNodes& x)
{
    return writeLog(node, {x[0], node.number(10)});
}

NodeIndex writeTan(const NodeWriter& node, const ArgumentNodes& x)
{
    return node(Divide, node(Sin, x[0]), node(Cos, x[0]));
}

NodeIndex writeAcos(const NodeWriter& node, const ArgumentNodes& x)
{
    return node(Subtract, node(Asin, node.number(1)), node(Asin, x[0]));
}

constexpr std::size_t anyNumber = limits::formulaCharacters;

constexpr auto functions = std::to_array<Function>({
    {"floor", 1, 1, writeDirectly<Floor>},
    {"ceil", 1, 1, writeCeil},
    {"round", 1, 1, writeRound},
    {"trunc", 1, 1, writeTrunc},
    {"abs", 1, 1, writeDirectly<Abs>},
    {"sign", 1, 1, writeSign},
    {"sqrt", 1, 1, writeDirectly<Sqrt>},
    {"cbrt", 1, 1, writeCbrt},
    {"pow", 2, 2, writeDirectly<Power>},
    {"exp", 1, 1, writeDirectly<Exp>},
    {"log", 1, 2, writeLog},
    {"ln", 1, 1, writeLog},
    {"log2", 1, 1, writeDirectly<Log2>},
    {"log10", 1, 1, writeLog10},
    {"sin", 1, 1, writeDirectly<Sin>},
    {"cos", 1, 1, writeDirectly<Cos>},
    {"tan", 1, 1, writeTan},
    {"asin", 1, 1, writeDirectly<Asin>},
    {"acos", 1, 1, writeAcos},
    {"atan", 1, 1, writeDirectly<Atan>},
    {"min", 2, anyNumber, writeInPairs<Min>},
    {"max", 2, anyNumber, writeInPairs<Max>},
    {"gcd", 2, anyNumber, writeInPairs<Gcd>},
    {"lcm", 2, anyNumber, writeInPairs<Lcm>},
    {"mod", 2, 2, writeDirectly<Modulo>},
    {"xor", 2, anyNumber, writeInPairs<Xor>},
    {"bitand", 2, anyNumber, writeInPairs<BitAnd>},
    {"bitor", 2, anyNumber, writeInPairs<BitOr>},
    {"popcount", 1, 1, writeDirectly<Popcount>},
    {"lowbit", 1, 1, writeDirectly<Lowbit>},
    {"isprime", 1, 1, writeDirectly<IsPrime>},
    {"primepi", 1, 1, writeDirectly<PrimePi>},
    {"cycle", 1, anyNumber, writeDirectly<Cycle>},
});

/// The fewest letters to add, drop or change.
std::size_t editDistance(std::string_view from, std::string_view to)
{
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t changed = diagonal + (letter == to[i - 1] ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({changed, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.back();
}

std::string nearestFunction(const std::string& name)
{
    const auto distance = [&](const Function& function) {
        const bool isSpeltOut = name.size() > 4 && name.starts_with(function.name);
        return isSpeltOut || std::ranges::is_permutation(name, function.name) ? 1 : editDistance(name, function.name);
    };
    const Function& nearest = *std::ranges::min_element(functions, {}, distance);
    return distance(nearest) <= (name.size() > 3 ? 2U : 1U) ? std::string(nearest.name) : "";
}

} // namespace

const Function* findFunction(std::string_view name)
{
    const auto found = std::ranges::find(functions, name, &Function::name);
    return found == functions.end() ? nullptr : &*found;
}

std::optional<NodeIndex> writeConstant(const NodeWriter& node, std::string_view name)
{
    if (name == "pi") return node(Pi);
    if (name == "inf") return node(Infinity);
    if (name == "e") return node(Exp, node.number(1));
    if (name == "phi") return node(Add, node.number({1, 2}), node(Sqrt, node.number({5, 4})));
    return std::nullopt;
}

NodeIndex writeOperator(const NodeWriter& node, std::string_view symbol, NodeIndex left, NodeIndex right)
{
    const auto opposite = [&](NodeIndex truth) { return node(Subtract, node.number(1), truth); };
    const auto isTrue = [&](NodeIndex value) { return opposite(node(Equal, value, node.number(0))); };

    if (symbol == "+") return node(Add, left, right);
    if (symbol == "-") return node(Subtract, left, right);
    if (symbol == "*") return node(Multiply, left, right);
    if (symbol == "/") return node(Divide, left, right);
    if (symbol == "<") return node(Less, left, right);
    if (symbol == ">") return node(Less, right, left);
    if (symbol == "<=") return opposite(node(Less, right, left));
    if (symbol == ">=") return opposite(node(Less, left, right));
    if (symbol == "==") return node(Equal, left, right);
    if (symbol == "!=") return opposite(node(Equal, left, right));
    if (symbol == "&&") return node(If, left, isTrue(right), node.number(0));
    if (symbol == "||") return node(If, left, node.number(1), isTrue(right));
    return node(Modulo, left, right);
}

std::string suggestionFor(const std::string& name, bool isCalled)
{
    std::string joined = name;
    if (std::erase(joined, '_') > 0 && findFunction(joined) != nullptr) return joined;

    const std::string front = name.substr(0, name.size() - 1);
    const std::string back = name.substr(1);
    if (!isCalled && name.back() == 'n' && findFunction(front) != nullptr) return front + "(n)";
    if (!isCalled && name.back() == 'n' && (front == "pi" || front == "phi")) return front + "*n";
    if ((isCalled && name.front() == 'n' && findFunction(back) != nullptr) || back == "pi" || back == "phi" ||
        (!isCalled && name.size() == 2) || back.find_first_not_of("0123456789") == std::string::npos)
        return name.substr(0, 1) + "*" + back;
    return nearestFunction(name);
}

} // namespace grundyscope::formulas
