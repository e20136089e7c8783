#include "core/analysis/conjecture/board_conjecture.h"

#include "core/analysis/conjecture/sides.h"
#include "core/base/whole_number.h"
#include "core/formula/board_lookup.h"
#include "core/formula/evaluator.h"
#include "core/formula/exact/big_whole.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace grundyscope {

namespace {

/// The line as an expression in the number x + columns·y of a cell.
formulas::Expression inCellNumbers(const formulas::Expression& line, int columns)
{
    using enum formulas::Operation;
    formulas::Expression result{line.text};
    formulas::rewrite(line, [&](const formulas::Node& node, formulas::Node copy) {
        if (node.operation == Variable || node.operation == Cycle)
            throw line.errorAt(node.span, "a statement is about the heaps x and y, or about n, but not both");
        if (node.letter != 'x' && node.letter != 'y') return result.add(std::move(copy));
        const formulas::NodeWriter write{result, node.span};
        const formulas::NodeIndex number = write(Variable), divisor = write.number(columns);
        return node.letter == 'x' ? write(Modulo, number, divisor) : write(Floor, write(Divide, number, divisor));
    });
    return result;
}

class BoardTrial {
public:
    BoardTrial(const ConjectureTest& test, const formulas::Syntax& syntax, const Scope& scope, const Progress& progress)
        : test_(test), syntax_(syntax), scope_(scope), progress_(progress)
    {
        const formulas::Phrase& whole = syntax_.phrases.back();
        if (!whole.isCondition)
            throw InputError(quote(test.text) + " is a number, not a condition: compare two, as in g(x, y) = g(y, x)");
        if (whole.kind == formulas::Phrase::Kind::Range)
            throw InputError("a statement on x and y has no range of a third letter");
        if (const auto& own = scope.results()->input().parameters; own.contains('x') || own.contains('y'))
            throw InputError("x and y are the two heaps here: give the rule's parameter another letter");
        if (test.from > 0) throw InputError("to leave out small heaps, end the statement as in: for x >= 3");
    }

    ConjectureVerdict run() &&
    {
        const BoardCell corner = scope_.results()->board()->corner();
        const auto cells = std::make_shared<Board>(corner, BoardRules());
        const ReadyLine ready =
            readied(inCellNumbers(formulas::expressionOf(syntax_), cells->columns()), test_.parameters);
        verdict_.restsOnObservedPeriod = ready.periodCertainty == Certainty::Observed;
        formulas::PrimeTable primes;
        const formulas::CompiledExpression compiled(ready.expression, primes, progress_);
        formulas::Evaluator evaluator(compiled, progress_);
        for (int y = 0; y <= corner.y; ++y) {
            progress_.report(y, cells->rows());
            const std::span<Board::Value> row = cells->nextRow();
            for (int x = 0; x <= corner.x; ++x) row[x] = outcomeAt({x, y}, evaluator, Heap{y} * cells->columns() + x);
            cells->finishRow();
        }
        verdict_.cells = cells;
        verdict_.isOnBoard = true;
        count();
        return std::move(verdict_);
    }

private:
    ReadyLine readied(const formulas::Expression& line, const ParameterValues& parameters) const
    {
        const bool hasDomain = syntax_.phrases.back().kind == formulas::Phrase::Kind::Domain;
        return withOutcomes(makeReady(line, hasDomain, parameters, scope_, progress_.quiet()));
    }

    ParameterValues parametersAt(BoardCell cell) const
    {
        ParameterValues all = test_.parameters;
        all['x'] = std::to_string(cell.x);
        all['y'] = std::to_string(cell.y);
        return all;
    }

    Board::Value outcomeAt(BoardCell cell, formulas::Evaluator& evaluator, Heap number)
    {
        try {
            return static_cast<Board::Value>(evaluator.walkTo(number));
        } catch (const InputError&) { // Worked out alone, a fault names the position, and not its number.
            return outcomeOf(readied(formulas::expressionOf(syntax_), parametersAt(cell)), std::nullopt,
                             fmt::format("at {}, ", nameOf(cell)), progress_);
        }
    }

    void count()
    {
        const Board& cells = *verdict_.cells;
        std::optional<BoardCell> least;
        const auto forEachTested = [&](auto visit) {
            for (int y = 0; y < cells.rows(); ++y) {
                progress_.check();
                for (int x = 0; x < cells.columns(); ++x)
                    if (cells.valueOf({x, y}) != CellSkipped) visit(BoardCell{x, y});
            }
        };
        forEachTested([&](BoardCell cell) {
            ++verdict_.testedInAll;
            if (cells.valueOf(cell) != CellFails) return;
            ++verdict_.failureCount;
            least = std::min(cell, least.value_or(cell));
        });
        if (verdict_.testedInAll == 0)
            throw Untested("no position tests it: each is excluded, or asks for a heap outside 0..N",
                           {.source = statementKey});
        forEachTested([&](BoardCell cell) { verdict_.tested += cell <= least.value_or(cell) ? 1 : 0; });
        if (!least) return;
        verdict_.counterexample = least->x;
        verdict_.failingCell = least;
        verdict_.certainty = verdict_.restsOnObservedPeriod ? Certainty::Observed : Certainty::Proved;
        verdict_.sides =
            sidesAt(0, syntax_, syntax_.phrases.size() - 1, parametersAt(*least), scope_, progress_.quiet());
    }

    const ConjectureTest& test_;
    const formulas::Syntax& syntax_;
    const Scope& scope_;
    const Progress& progress_;
    ConjectureVerdict verdict_;
};

} // namespace

std::shared_ptr<const formulas::LookupTable> boardTableOf(const Results& results)
{
    const BoardPointer& board = results.board();
    if (!board) throw InputError("g takes two numbers only in a game on two heaps");
    const HeapRange indices{0, board->corner().x + formulas::boardStride * board->corner().y};
    const auto lookUp = [board, end = static_cast<double>(indices.last)](std::span<const double> cells,
                                                                         double* entries) {
        for (const double cell : cells) {
            if (std::isnan(cell) || cell < 0 || cell > end) {
                *entries++ = std::isnan(cell) ? cell : 0;
                continue;
            }
            const auto x = static_cast<int>(static_cast<Heap>(cell) % formulas::boardStride);
            const auto y = static_cast<int>(static_cast<Heap>(cell) / formulas::boardStride);
            *entries++ = x < board->columns() ? static_cast<double>(board->valueOf({x, y})) : -1;
        }
    };
    return std::make_shared<const formulas::LookupTable>(
        formulas::LookupTable{indices, {-1, std::numeric_limits<Board::Value>::max()}, lookUp, true});
}

bool isAboutBoard(const formulas::Syntax& line, const Results& results)
{
    const std::string& ranging = line.phrases.back().name;
    return results.board() && std::ranges::any_of(line.phrases, [&](const formulas::Phrase& phrase) {
               return phrase.kind == formulas::Phrase::Kind::Letter && (phrase.name == "x" || phrase.name == "y") &&
                      phrase.name != ranging;
           });
}

ConjectureVerdict testOnBoard(const ConjectureTest& test, const formulas::Syntax& syntax, const Scope& scope,
                              const Progress& progress)
{
    return BoardTrial(test, syntax, scope, progress).run();
}

std::string describeOnBoard(const ConjectureVerdict& verdict)
{
    const std::string tested = counted(verdict.testedInAll, "position") + " tested.";
    if (!verdict.failingCell) return "It holds for all " + tested + " That is observed, not proved.";
    return fmt::format("It fails at (x, y) = {}{}{}. It fails for {} of the {}{}", nameOf(*verdict.failingCell),
                       verdict.sides.empty() ? "" : ", where ", verdict.sides, withCommas(verdict.failureCount), tested,
                       verdict.restsOnObservedPeriod ? " The period is observed, not proved." : "");
}

} // namespace grundyscope
