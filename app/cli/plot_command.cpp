#include "app/cli/figure_options.h"
#include "app/cli/output_file.h"
#include "app/cli/render.h"
#include "app/cli/rule_options.h"
#include "app/cli/terminal.h"
#include "core/analysis/conjecture/conjecture.h"
#include "core/analysis/findings/scale_and_rays.h"
#include "core/base/limits.h"
#include "core/base/whole_number.h"
#include "core/display/view/view_range.h"
#include "core/sequence/series/derived_series.h"
#include "ui/figure/export/figure_export.h"
#include "ui/figure/scene/series_figure.h"
#include "ui/files/file_name.h"
#include "ui/files/files.h"

#include <fmt/format.h>

namespace grundyscope {
namespace {

std::optional<FractalScale> scaleToMark(const Results& results, const View& view, const Progress& progress)
{
    return view.showsScale && view.peels == 0 ? findScale(results, progress) : std::nullopt;
}

/// About what the view asks for and the figure cannot show.
Notices noticesOfFigure(const FigureSpec& spec, const Arguments& arguments, Heap lastHeap)
{
    const View& view = spec.view;
    Notices notices;
    const bool hasRoomForCurves =
        spec.grid.empty() && view.peels == 0 && (spec.derived || arguments.value("--series") != "diff");
    if (arguments.has("--curve") && !hasRoomForCurves)
        notices.push_back({"--curve draws nothing on a sweep, a peeled figure or n - g(n) alone"});
    if (arguments.has("--bounds") && !hasRoomForCurves)
        notices.push_back({"--bounds draws nothing on a sweep, a peeled figure or n - g(n) alone"});
    if (arguments.has("--changes") && (!spec.grid.empty() || view.peels > 0))
        notices.push_back({"--changes marks nothing on a sweep or a peeled figure"});
    if (view.showsScale && view.peels > 0) {
        notices.push_back({"no scale is marked on a peeled figure: use --peel 0"});
    } else if (view.showsScale) {
        const std::string reason =
            "none was found at which the picture repeats; grundyscope analyze says what does hold";
        if (spec.grid.empty() && !spec.scale) notices.push_back({"no scale is marked: " + reason});
        for (const SweptPlot& plot : spec.grid)
            if (!plot.scale)
                notices.push_back({fmt::format("no scale is marked for {}: {}", plot.name.toStdString(), reason)});
    }

    if (!view.joinsGenerations || !arguments.has("--lines")) return notices;
    if (view.peels > 0 || spec.overlaysRules())
        notices.push_back({"--lines draws nothing on a peeled figure, or over pinned rules"});
    else if (rangeWithin(view.range, lastHeap, {0, lastHeap}).size() > mostSingleDots)
        notices.push_back({fmt::format("--lines draws nothing with over {} heaps in view: choose fewer with --range",
                                       withCommas(mostSingleDots))});
    return notices;
}

FigureSpec specOfRule(const Arguments& arguments, const Study& study)
{
    FigureSpec spec{.results = resultsFrom(arguments, study), .view = study.view};
    const Results& results = *spec.results;
    spec.conjectures = study.inputs.conjectures.texts;
    spec.conjectureParameters = parametersOfConjectures(study.inputs);
    for (const std::string& curve : arguments.all("--curve")) // It names a letter with no value.
        curveValues(curve, spec.conjectureParameters, spec.results, {});
    spec.scale = scaleToMark(results, study.view, terminalProgress());
    spec.pinned = compareWithPinned(results, study.inputs.pinned, {}, scriptRunnerFrom(arguments), terminalProgress());
    if (study.view.marksChanges && !editsInForce(results.input()).empty()) {
        try {
            spec.changes = marksOfDifferences(results.g(), uneditedValuesOf(results, terminalProgress()));
        } catch (const InputError& error) {
            printMessage(fmt::format("no changes are marked, as the unedited rule fails: {}", error.what()));
        }
    }
    return spec;
}

FigureSpec specOfSweep(const Arguments& arguments, const Study& study, const Sweep& sweep)
{
    requireFewRules(sweep, limits::sweepPlots);
    FigureSpec spec{.view = study.view, .grid = std::vector<SweptPlot>(sweep.size())};
    const auto keepPlot = [&](SweptRule& rule) {
        SweptPlot& plot =
            spec.grid[rule.index()] = {QString::fromStdString(sweep.labelAt(rule.index())), rule.results()};
        plot.scale = scaleToMark(*plot.results, study.view, rule.progress());
    };
    const SweepLog log = runSweep({study.inputs.rule, sweep, study.inputs.lastHeap}, {keepPlot},
                                  scriptRunnerFrom(arguments), terminalProgress());
    if (log.firstFailure) throw inRuleFile(*log.firstFailure, arguments);
    spec.title = QString::fromStdString(sweep.describe(study.inputs.rule));
    return spec;
}

void addCurveOptions(const Arguments& arguments, Conjectures& conjectures)
{
    for (const std::string& curve : arguments.all("--curve")) {
        const ConjectureForm form = formOfConjecture(curve);
        if (form.isCondition)
            throw InputError(quote(curve) + " is a condition, not a curve; grundyscope test tests it");
        conjectures.texts.push_back(curve);
    }
    if (conjectures.texts.size() > Conjectures::mostTexts)
        throw InputError(fmt::format("a figure can have at most {} curves", Conjectures::mostTexts));
}

FigureSpec specOfDerived(const Arguments& arguments, const Study& study, SeriesChoice choice)
{
    for (const char* option : {"--color", "--peel", "--range", "--bounds", "--changes", "--lines", "--scale-marks"})
        if (arguments.has(option))
            throw InputError(fmt::format("{} is for a plot of g(n) or n - g(n), not of another series", option));
    FigureSpec spec = specOfSeries(*resultsFrom(arguments, study), choice, study.view, terminalProgress());
    if (arguments.has("--value-range")) spec.view.valueRange = study.view.valueRange;
    spec.conjectures = arguments.all("--curve");
    spec.conjectureParameters = parametersOfConjectures(study.inputs);
    return spec;
}

void plot(const Arguments& arguments)
{
    const QString path = pathFromBytes(*arguments.value("-o"));
    const FigureFormat format = figureFormatOf(path);
    auto [study, sweep] = sweptStudyFrom(arguments, limits::sweepPlots);
    study.figure.format = format;
    if (sweep && study.figure.showsValues) study.figure.showsDifference = false;
    applyFigureOptions(arguments, study);

    addCurveOptions(arguments, study.inputs.conjectures);
    refuseLosingStudy(arguments, study);
    const std::optional<SeriesChoice> derived = derivedSeriesToPlot(arguments);
    if (derived && sweep) throw InputError("a sweep plots g(n) or n - g(n), not another series");
    const FigureSpec spec = sweep     ? specOfSweep(arguments, study, *sweep)
                            : derived ? specOfDerived(arguments, study, *derived)
                                      : specOfRule(arguments, study);
    printNotices(noticesOfFigure(spec, arguments, study.inputs.lastHeap));
    writeFile(path, renderWithoutDisplay(spec, study));
}

} // namespace

Command plotCommand()
{
    std::vector<Option> options = figureOptions();
    options.insert(options.begin(), {"-o,--output", "FILE", "The figure: .png, .pdf or .svg", Option::Count::Required});
    return {.name = "plot",
            .summary = "Draw g(n) and n − g(n) to a PNG, PDF or SVG file",
            .examples = {"plot --preset max-half -n 1e6 -o half.png",
                         "plot --preset wythoff --size column -o wythoff.pdf",
                         "plot --preset max-third --peel 2 --series g -o peeled.svg",
                         "plot --max 'floor(n/k)' --set k=2..7 -o sweep.png"},
            .takesRule = true,
            .options = options,
            .run = plot};
}

} // namespace grundyscope
