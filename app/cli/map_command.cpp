#include "app/cli/figure_file.h"
#include "app/cli/output_file.h"
#include "app/cli/terminal.h"
#include "core/analysis/map/map_fill.h"
#include "core/io/reports/map_report.h"
#include "ui/figure/paint/canvas.h"
#include "ui/files/files.h"

#include <ostream>

namespace grundyscope {
namespace {

struct MapOptions : RuleOptions {
    using RuleOptions::RuleOptions;
    const OptionText& output = outputFile("The map: .png, .pdf, .svg, .csv or .json", Need::Optional, FileKind::Png);
    const Flag& json = flag("--json", "Print the cells as JSON instead");
    const std::optional<MapQuantity>& shown = choice<MapQuantity>(
        "--show", "WHAT", "What the colors show: the first four for one swept letter, the others for two",
        mapQuantityKeys);
    const OptionText& statement =
        text("--test", "STATEMENT", "Show where a conjecture holds and where it fails, in place of --show");
    const Flag& log = flag("--log", "A logarithmic color scale");
    const Flag& linear = flag("--linear", "A linear color scale", {"--log"});
    const PageOptions page{*this};
};

/// Letters that --set sweeps replace those of the preset's or study's own map.
MapPlan planFrom(const MapOptions& options, const Study& study, const std::optional<Sweep>& sweep)
{
    const MapSettings& saved = study.view.map;
    const Inputs& inputs = study.inputs;
    SweptRules rules{inputs.rule, sweep.value_or(Sweep()), inputs.lastHeap};
    const bool followsSaved = !sweep && !inputs.rule.hasTwoHeaps();
    if (followsSaved) rules.sweep = parseSweep(saved.swept, mostMapCellsASide);
    if (followsSaved && !options.lastHeap)
        rules.lastHeap =
            saved.swept.empty() ? saved.lastHeap.value_or(inputs.lastHeap) : planMapOf(study).rules.lastHeap;

    if (options.shown && options.statement)
        throw InputError("--show and --test each say what the colors show: choose one");
    if (options.shown) return planMap(rules, options.shown);
    if (options.statement) return planMapOfConjecture(rules, sweptConjectureOf(*options.statement, inputs));
    return planMapOf(study, rules);
}

void drawMap(const MapOptions& options)
{
    const QString path = pathFromBytes(options.output.value_or(""));
    const bool isJson = options.output ? path.endsWith(".json", Qt::CaseInsensitive) : options.json.over(false);
    if (!isJson && options.output.has_value() == options.json.over(false))
        throw InputError("give either -o with a .png, .pdf, .svg, .csv or .json file, or --json");
    const bool isFigure = !isJson && !path.endsWith(".csv", Qt::CaseInsensitive);
    std::vector<std::string> formulas;
    if (options.statement) formulas.push_back(*options.statement);
    auto [study, sweep] = sweptStudyFrom(options, mostMapCellsASide, formulas);
    if (isFigure) study.figure.format = figureFormatOf(path);
    applyPageOptions(options.page, study.figure);
    MapSettings& settings = study.view.map;
    if (options.log.state || options.linear) settings.logarithmic = options.log.over(false);
    if (sweep || options.lastHeap) settings.zoom.reset();

    const auto grid = std::make_shared<MapGrid>(planFrom(options, study, sweep));
    if (isFigure) refuseLosingStudy(options, *options.output, studyWithMap(study, grid->plan()));
    const SweepLog log = fillMap(*grid, scriptRunnerFrom(options), terminalProgress());
    if (log.firstFailure) printNotices({{log.failuresInWords(grid->plan().rules.sweep.size())}});

    if (isFigure)
        writeFigure(*options.output, specOfMap(grid, settings), study);
    else
        writeOutput(options.output,
                    [&](std::ostream& out) { (isJson ? writeMapJson : writeMapCsv)(out, *grid, terminalProgress()); });
}

} // namespace

const Command mapCommand{.name = "map",
                         .summary = "Draw a whole family of rules, or the board of two heaps, in one picture",
                         .examples = {"map --max 'xor(n,k)' --set k=1..512 -n 511 --show relative -o xor.png",
                                      "map --max 'cycle(a,b)' --set a=1..48 --set b=1..48 -o periods.pdf",
                                      "map --takes a,b --set a=1..30 --set b=1..30 --test 'period = a + b' -o sum.png",
                                      "map --max '2*last' -n 100 --json",
                                      "map --moves '(x-t, y); (x, y-t); (x-t, y-t)' -n 255 -o wythoff.png"},
                         .declare = declareCommand<MapOptions, drawMap>};

} // namespace grundyscope
