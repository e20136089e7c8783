#include "core/analysis/map/map_fill.h"

#include "core/analysis/conjecture/ready_line.h"
#include "core/analysis/findings/findings.h"
#include "core/base/whole_number.h"
#include "core/sequence/series/summary.h"

#include <fmt/format.h>

#include <algorithm>

namespace grundyscope {
namespace {

CellState stateOfCertainty(Certainty certainty)
{
    return certainty == Certainty::Proved ? CellState::Exact : CellState::Observed;
}

/// The period of one rule, and how much is known of it.
struct PeriodOfRule {
    CellState state = CellState::NotFound;
    Period period{}; ///< If the state has a number.
};

/// The period that `analyze` gives, but it stops at a proof, and computes the terms up to N only if it finds none.
PeriodOfRule periodOf(SweptRule& rule)
{
    // As far as a single run looks at the least, whatever its N.
    constexpr Heap heapsForProof = Heap{1} << 20;
    const HeapGame& game = rule.game();
    const Progress& progress = rule.progress();
    if (const auto proved = game.theory().provedPeriod(heapsForProof, progress)) return {CellState::Exact, *proved};

    const Findings findings = findPeriod(*rule.results(), progress);
    if (!findings.period) return {findings.theorems.period ? CellState::RuledOut : CellState::NotFound};
    return {stateOfCertainty(findings.period->certainty), *findings.period};
}

std::string restOfPeriod(const Period& period, MapQuantity shown)
{
    const std::string rest =
        shown == MapQuantity::Period ? "from heap " + withCommas(period.start) : "period " + withCommas(period.length);
    return period.saltus == 0 ? rest : fmt::format("{}, rising by {} each time", rest, withCommas(period.saltus));
}

CellState fillRowOfHeaps(std::span<CellNumber> row, MapQuantity shown, SweptRule& rule)
{
    const Results& results = *rule.results();
    const SeriesPointer series =
        shown == MapQuantity::Generation ? generationsOf(*results.g(), rule.progress()) : results.g();
    std::vector<Term> terms(row.size());
    series->read(0, terms);

    Term largest = 1; // While all values are 0, so is the relative one.
    std::ranges::transform(terms, row.begin(), [&](Term term) {
        largest = std::max(largest, term);
        if (shown == MapQuantity::Relative) return CellNumber::ofReal(static_cast<double>(term) / largest);
        return CellNumber{shown == MapQuantity::Zeros ? Term{term == 0} : term};
    });
    return CellState::Exact;
}

CellState fillCellOfRule(CellNumber& cell, MapQuantity shown, SweptRule& rule)
{
    if (shown == MapQuantity::Period || shown == MapQuantity::Start) {
        const auto [state, period] = periodOf(rule);
        cell = {shown == MapQuantity::Period ? period.length : period.start};
        return state;
    }

    const Results& results = *rule.results();
    if (shown == MapQuantity::Scale) {
        const std::optional<FractalScale> scale = findScale(results, rule.progress());
        if (!scale) return CellState::NotFound;
        cell = CellNumber::ofReal(scale->factor);
        return stateOfCertainty(scale->certainty);
    }
    const Summary summary = summarize(*results.g(), results.g()->indices(), rule.progress());
    cell = {shown == MapQuantity::Largest ? summary.largest : summary.zeros};
    return CellState::Exact;
}

CellState fillCellOfVerdict(CellNumber& cell, const RuleVerdict& tested)
{
    cell = {tested.outcome == RuleOutcome::Holds ? 1 : 0};
    return tested.isTested() ? stateOfCertainty(tested.verdict.certainty) : CellState::NotFound;
}

CellState fillRowOfVerdicts(std::span<CellNumber> row, const SweptConjecture& conjecture, SweptRule& rule,
                            const ScriptRunner& runScript)
{
    std::ranges::fill(row, skippedCell);
    const RuleVerdict tested =
        testOnRule(conjecture, rule, runScript, [row](Heap n, bool holds) { row[n] = {holds ? 1 : 0}; });
    if (!tested.isTested()) return CellState::NotFound;
    if (tested.verdict.hasNoN) std::ranges::fill(row, CellNumber{tested.outcome == RuleOutcome::Holds ? 1 : 0});
    return tested.verdict.restsOnObservedPeriod ? CellState::Observed : CellState::Exact;
}

CellState fillCellsOf(MapGrid& grid, SweptRule& rule, const ScriptRunner& runScript)
{
    const MapPlan& plan = grid.plan();
    const auto index = static_cast<Heap>(rule.index());

    const bool isTest = plan.shown == MapQuantity::Holds;
    const std::span<CellNumber> row = grid.rowToFill(index % grid.rows());
    if (plan.kind() == MapKind::HeapsByLetter)
        return isTest ? fillRowOfVerdicts(row, plan.tested, rule, runScript) : fillRowOfHeaps(row, plan.shown, rule);
    CellNumber& cell = row[index / grid.rows()];
    return isTest ? fillCellOfVerdict(cell, testOnRule(plan.tested, rule, runScript))
                  : fillCellOfRule(cell, plan.shown, rule);
}

} // namespace

void fillMapOfPair(MapGrid& grid, const ResultsPointer& results, const ScriptRunner& runScript,
                   const Progress& progress)
{
    BoardPointer outcomes;
    if (const SweptConjecture& tested = grid.plan().tested; grid.plan().shown == MapQuantity::Holds) {
        outcomes = testConjecture(tested.testOn(*results), tested.scopeOf(results, runScript), progress).cells;
        if (!outcomes) throw InputError("only a statement on x and y can color the board", {.source = statementKey});
    }
    const BoardPointer& board = results->board();
    grid.setBoard(grid.plan().rules.rule.variant == board->rules().variant ? board : board->rules().withoutPass,
                  outcomes);
    grid.finishRule(0, CellState::Exact);
}

SweepLog fillMap(MapGrid& grid, const ScriptRunner& runScript, const Progress& progress)
{
    const SweptRules& rules = grid.plan().rules;
    if (rules.rule.hasTwoHeaps()) {
        fillMapOfPair(grid, computeResults(rules.rule, rules.lastHeap, runScript, progress), runScript, progress);
        return {};
    }
    if (grid.plan().kind() == MapKind::Board) {
        const HeapGamePointer game = makeGame({rules.rule, rules.lastHeap, runScript}, progress);
        const auto last = static_cast<int>(rules.lastHeap);
        grid.setBoard(game->offers().board->boardUpTo({last, last}, Variant::Normal, progress), nullptr);
        grid.finishRule(0, CellState::Exact);
        return {};
    }
    const SweepWork work{[&](SweptRule& rule) { grid.finishRule(rule.index(), fillCellsOf(grid, rule, runScript)); },
                         [&](std::size_t index, const InputError&) { grid.finishRule(index, CellState::Failed); }};
    SweepLog log = runSweep(rules, work, runScript, progress);
    if (log.firstFailure && log.failures == rules.sweep.size()) throw InputError(*log.firstFailure);
    return log;
}

RuleGlance glanceAt(const MapPlan& plan, std::size_t rule, const ScriptRunner& runScript, const Progress& progress)
{
    constexpr Heap fewestPlotted = 40;
    constexpr Heap mostPlotted = 20'000;
    try {
        SweptRule swept(plan.rules, rule, runScript, progress);
        if (plan.shown == MapQuantity::Holds) {
            const RuleVerdict tested = testOnRule(plan.tested, swept, runScript);
            return {tested.isTested() ? describe(tested.verdict) : tested.reason, swept.results()};
        }
        const bool showsPeriod = plan.shown == MapQuantity::Period || plan.shown == MapQuantity::Start;
        const auto [state, period] = showsPeriod ? periodOf(swept) : PeriodOfRule();
        if (!hasNumber(state)) return {{}, swept.results()};

        RuleGlance glance{restOfPeriod(period, plan.shown)};
        const Heap enough = std::min(period.start, mostPlotted) + 2 * std::min(period.length, mostPlotted);
        const Heap plotted =
            state == CellState::Exact ? std::clamp(enough, fewestPlotted, mostPlotted) : plan.rules.lastHeap;
        glance.results = computeResults(plan.rules.sweep.ruleAt(plan.rules.rule, rule), plotted, runScript, progress);
        return glance;
    } catch (const InputError& error) {
        return {error.what()};
    }
}

} // namespace grundyscope
