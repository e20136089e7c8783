#include "core/io/studies/respelling.h"

#include "core/formula/syntax/token_reader.h"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

namespace grundyscope {
namespace {

using formulas::Token;

/// What to put before each character.
using Insertions = std::map<std::size_t, std::string>;

template <class Find> std::string withInsertions(const std::string& text, Find find)
{
    const formulas::Expression source{text};
    Insertions insertions;
    try {
        find(formulas::tokenize(source), insertions);
    } catch (const InputError&) {
        return text; // It is wrong, and stays as it was typed.
    }
    std::string respelt;
    std::size_t copied = 0;
    for (const auto& [place, inserted] : insertions)
        respelt += source.textOf({std::exchange(copied, place), place}) + inserted;
    return insertions.empty() ? text : respelt + source.textOf({copied, text.size()});
}

void findProducts(const std::vector<Token>& tokens, Insertions& insertions)
{
    for (std::size_t at = 0; at + 3 < tokens.size(); ++at) {
        const bool isCall = (tokens[at].spelling == "pi" || tokens[at].spelling == "phi") &&
                            tokens[at + 1].spelling == "(" && tokens[at + 2].kind == Token::Kind::Name &&
                            tokens[at + 2].spelling.size() == 1 && tokens[at + 3].spelling == ")";
        const bool wasRefused = at > 0 && (tokens[at - 1].spelling.starts_with('/') || tokens[at - 1].isRemainder());
        const bool isBase = at > 0 && tokens[at - 1].spelling == "_";
        if (isCall && !wasRefused && !isBase) insertions[tokens[at].span.end] = "*";
    }
}

/// Comparisons in a row, with no looser operator between them.
struct ComparisonRow {
    std::size_t begin = 0;
    std::vector<std::size_t> signs{};
};

/// As in C: < and its kin bind first, and then == and != from the left.
void bracketRow(const std::vector<Token>& tokens, ComparisonRow row, std::size_t end, Insertions& insertions)
{
    const auto isEquality = [&](std::size_t sign) { return sign == end || tokens[sign].isEquality(); };
    if (row.signs.size() < 2 || std::ranges::none_of(row.signs, isEquality)) return;
    const auto bracket = [&](std::size_t first, std::size_t past) {
        insertions[tokens[first].span.begin] += '(';
        insertions[tokens[past - 1].span.end].insert(0, ")");
    };
    row.signs.push_back(end);
    std::size_t side = row.begin;
    bool sideCompares = false;
    for (const std::size_t sign : row.signs) {
        if (!isEquality(sign)) {
            sideCompares = true;
            continue;
        }
        if (std::exchange(sideCompares, false)) bracket(side, sign);
        if (side != row.begin && sign != end) bracket(row.begin, sign);
        side = sign + 1;
    }
}

bool endsRow(const Token& token, const Token& next)
{
    constexpr auto looser = std::to_array<std::string_view>({"?", ":", ",", ";", "&&", "||", "=", "for", "except"});
    return token.kind == Token::Kind::End || formulas::closesBracket(token) ||
           std::ranges::count(looser, token.spelling) > 0 ||
           (token.spelling == "." && !next.spelling.starts_with("bit_"));
}

void findRowsOfComparisons(const std::vector<Token>& tokens, Insertions& insertions)
{
    std::vector<ComparisonRow> open(1);
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const Token& token = tokens[at];
        if (formulas::bracketOpenedBy(token) != nullptr) {
            open.push_back({at + 1});
        } else if (endsRow(token, tokens[std::min(at + 1, tokens.size() - 1)])) {
            bracketRow(tokens, std::exchange(open.back(), {at + 1}), at, insertions);
            if (formulas::closesBracket(token) && open.size() > 1) open.pop_back();
        } else if (token.isEquality() || token.isOrder()) {
            open.back().signs.push_back(at);
        }
    }
}

} // namespace

std::string withProductsSpeltOut(const std::string& text)
{
    return withInsertions(text, findProducts);
}

std::string respeltFormula(const std::string& text)
{
    return withInsertions(withProductsSpeltOut(text), findRowsOfComparisons);
}

} // namespace grundyscope
