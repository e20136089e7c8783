#include "app/cli/figure_options.h"
#include "app/cli/output_file.h"
#include "app/cli/render.h"
#include "app/cli/rule_options.h"
#include "app/cli/terminal.h"
#include "core/analysis/map/map_fill.h"
#include "core/io/reports/map_report.h"
#include "ui/figure/paint/canvas.h"
#include "ui/files/file_name.h"
#include "ui/files/files.h"

#include <ostream>

namespace grundyscope {
namespace {

/// Letters that --set sweeps replace those of the preset's or study's own map.
MapPlan planFrom(const Arguments& arguments, const Study& study, const std::optional<Sweep>& sweep)
{
    const MapSettings& saved = study.view.map;
    SweptRules rules;
    rules.rule = study.inputs.rule;
    rules.sweep = sweep ? *sweep : parseSweep(saved.swept, mostMapCellsASide);
    rules.lastHeap =
        sweep || arguments.has("-n") ? study.inputs.lastHeap : saved.lastHeap.value_or(study.inputs.lastHeap);
    if (!sweep && !arguments.has("-n") && !saved.swept.empty()) rules.lastHeap = planMapOf(study).rules.lastHeap;

    const auto shown = arguments.value("--show");
    if (shown)
        return planMap(rules,
                       static_cast<MapQuantity>(std::ranges::find(mapQuantityKeys, *shown) - mapQuantityKeys.begin()));
    const MapPlan plan = planMap(rules);
    const bool keepsShown = saved.shown && std::ranges::count(quantitiesOf(plan.kind()), *saved.shown) > 0;
    return keepsShown ? planMap(rules, saved.shown) : plan;
}

void drawMap(const Arguments& arguments)
{
    const QString path = pathFromBytes(arguments.value("-o").value_or(""));
    const bool isJson = arguments.has("-o") ? path.endsWith(".json", Qt::CaseInsensitive) : arguments.has("--json");
    if (!isJson && arguments.has("-o") == arguments.has("--json"))
        throw InputError("give either -o with a .png, .pdf, .svg, .csv or .json file, or --json");
    const bool isFigure = !isJson && !path.endsWith(".csv", Qt::CaseInsensitive);
    auto [study, sweep] = sweptStudyFrom(arguments, mostMapCellsASide);
    if (isFigure) study.figure.format = figureFormatOf(path);
    applyPageOptions(arguments, study.figure);
    MapSettings& settings = study.view.map;
    if (arguments.has("--log") || arguments.isSwitchedOff("--log") || arguments.has("--linear"))
        settings.logarithmic = arguments.has("--log");
    if (sweep || arguments.has("-n")) settings.zoom.reset();

    const auto grid = std::make_shared<MapGrid>(planFrom(arguments, study, sweep));
    if (isFigure) refuseLosingStudy(arguments, studyWithMap(study, grid->plan()));
    const SweepLog log = fillMap(*grid, scriptRunnerFrom(arguments), terminalProgress());
    if (log.firstFailure) printNotices({{log.failuresInWords(grid->plan().rules.sweep.size())}});

    if (isFigure)
        writeFile(path, renderWithoutDisplay({.view = study.view, .map = grid}, study));
    else
        writeOutput(arguments,
                    [&](std::ostream& out) { (isJson ? writeMapJson : writeMapCsv)(out, *grid, terminalProgress()); });
}

} // namespace

Command mapCommand()
{
    std::vector<Option> options{{"-o,--output", "FILE", "The map: .png, .pdf, .svg, .csv or .json"},
                                {"--json", "", "Print the cells as JSON instead"},
                                {"--show",
                                 "WHAT",
                                 "What the colors show: the first four for one swept letter, the others for two",
                                 Option::Count::Optional,
                                 {mapQuantityKeys.begin(), mapQuantityKeys.end()}},
                                {"--log", "", "A logarithmic color scale"},
                                flagExcluding("--linear", "A linear color scale", {"--log"})};
    std::ranges::move(pageOptions(), std::back_inserter(options));
    return {.name = "map",
            .summary = "Draw a whole family of rules in one picture",
            .examples = {"map --max 'xor(n,k)' --set k=1..512 -n 511 --show relative -o xor.png",
                         "map --max 'cycle(a,b)' --set a=1..48 --set b=1..48 -o periods.pdf",
                         "map --max '2*last' -n 100 --json"},
            .takesRule = true,
            .options = options,
            .run = drawMap};
}

} // namespace grundyscope
