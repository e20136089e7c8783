#include "app/cli/figure_file.h"
#include "app/cli/terminal.h"
#include "core/analysis/conjecture/line.h"
#include "core/analysis/findings/findings.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/whole_number.h"
#include "core/display/view/view_range.h"
#include "core/sequence/series/derived_series.h"
#include "ui/files/files.h"

#include <fmt/format.h>

namespace grundyscope {
namespace {

struct PlotOptions : RuleOptions {
    using RuleOptions::RuleOptions;
    const OptionText& output = outputFile("The figure: .png, .pdf or .svg", Need::Required, FileKind::Png);
    const OptionText& series = text(
        "--series", "g,diff",
        "g(n), n − g(n) or both (default: both, but g alone for a sweep or beside a mere diagonal); or one of zeros, "
        "first, heaps, generation, array");
    const OptionText& expression = text("--expr", "F", "A formula in n in place of g, such as 'g(n) - unedited(n)'");
    const OptionText& against = text("--against", "FILE", "A b-file or a list, which the formulas call a(n)");
    const OptionNumber& from = number("--from", "A", "Start the formula of --expr at n = A", 0, limits::lastHeap);
    const OptionNumber& count = number("--count", "K", "Take only K terms of it", 1, limits::lastHeap);
    const OptionNumber& value = number("--value", "V", "The value for --series heaps", 0, limits::lastHeap);
    const std::optional<Coloring>& color = choice<Coloring>("--color", "COLORING", "What the colors show", coloringKeys,
                                                            {"auto", "generation", "ramp", "zeros", "rare", "none"});
    const Flag& shadows = flag("--shadows", "In the column of each heap, shade the values that its moves reach");
    const Flag& lines = flag("--lines", "Draw a thin line along each generation");
    const Flag& noLines = flag("--no-lines", "No such lines, where the preset or study has them", {"--lines"});
    const Flag& scaleMarks = flag("--scale-marks", "Frame the copies of the picture, and lay one over the next");
    const OptionNumber& peels =
        number("--peel", "K", "Delete the first occurrence of each value, K times over", 0, limits::peels);
    const std::vector<std::string>& curves = texts("--curve", "F", "Draw a formula in n as a curve; may be repeated");
    const Flag& log = flag("--log", "Logarithmic axes", {"--log-x", "--log-y"});
    const Flag& logX = flag("--log-x", "A logarithmic n axis alone");
    const Flag& logY = flag("--log-y", "A logarithmic value axis alone");
    const Flag& linear = flag("--linear", "Linear axes, where the preset or study has logarithmic ones",
                              {"--log", "--log-x", "--log-y"});
    const OptionText& range = text("--range", "A:B", "Show only the heaps A to B");
    const OptionText& valueRange =
        text("--value-range", "A:B", "Let the value axis go from A to B; either may be left out");
    const Flag& bounds = flag("--bounds", "Draw min(n) and max(n) over g(n)");
    const Flag& changes =
        flag("--changes", "Mark the heaps whose value the edits changed; --changes=false leaves the marks out");
    const PageOptions page{*this};
};

void applySeries(const std::string& list, ExportSettings& settings)
{
    settings.showsValues = settings.showsDifference = false;
    for (const QString& item : QString::fromStdString(list).toLower().split(',')) {
        const QString name = item.trimmed();
        if (name != "g" && name != "diff")
            throw InputError("--series takes g, diff or g,diff for a plot, or one of zeros, first, heaps, generation "
                             "and array, not " +
                             quote(name.toStdString()));
        (name == "g" ? settings.showsValues : settings.showsDifference) = true;
    }
}

void applyView(const PlotOptions& options, View& view, Heap lastHeap)
{
    view.coloring = options.color.value_or(view.coloring);
    view.peels = static_cast<int>(options.peels.value_or(view.peels));
    if (const OptionText& range = options.range) view.range = parseHeapRange(*range, lastHeap);
    // One axis that is named makes the other linear, whatever the preset or study has.
    const bool namesAxes = options.logX || options.logY || options.linear;
    view.logHeaps = options.logX.over(options.log.over(view.logHeaps && !namesAxes));
    view.logValues = options.logY.over(options.log.over(view.logValues && !namesAxes));
    if (const OptionText& range = options.valueRange) {
        view.valueRange = parseValueRange(*range);
        view.differenceRange = {};
    }
    view.joinsGenerations = options.lines.over(!options.noLines.over(!view.joinsGenerations));
    // In the window they come and go with the zoom. Here only a study brings that with it.
    if (options.shadows.state || !options.studyPath()) view.showsShadows = static_cast<bool>(options.shadows);
    view.showsScale = options.scaleMarks.over(view.showsScale);
    view.showsBounds = options.bounds.over(view.showsBounds);
    view.marksChanges = options.changes.over(view.marksChanges);
}

/// None if --series asks for g, n − g or both.
std::optional<SeriesChoice> derivedSeriesToPlot(const PlotOptions& options)
{
    const std::optional<TermSeries> series = enumNamed<TermSeries>(options.series.value_or("g"), termSeriesNames);
    if (series > TermSeries::Difference) return seriesChoiceOf(series, options.value);
    if (options.value) throw InputError("--value goes with --series heaps");
    return std::nullopt;
}

std::optional<FractalScale> scaleToMark(const Results& results, const View& view, const Progress& progress)
{
    return view.showsScale && view.peels == 0 ? findScale(results, progress) : std::nullopt;
}

/// About what the view asks for and the figure cannot show.
Notices noticesOfFigure(const FigureSpec& spec, const PlotOptions& options, Heap lastHeap)
{
    const View& view = spec.view;
    Notices notices;
    if (options.bounds && spec.results->game()->offers().bounds == nullptr)
        notices.push_back({"--bounds draws nothing, as this game has no min and max"});
    if (spec.alone && (options.bounds || options.shadows))
        notices.push_back({"--bounds and --shadows draw nothing, as the study puts a sequence in place of g(n)"});
    if (options.changes && (!spec.grid.empty() || view.peels > 0))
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

    if (!view.joinsGenerations || !options.lines) return notices;
    if (view.peels > 0 || spec.overlaysRules())
        notices.push_back({"--lines draws nothing on a peeled figure, or over pinned rules"});
    else if (rangeWithin(view.range, lastHeap, {0, lastHeap}).size() > mostSingleDots)
        notices.push_back({fmt::format("--lines draws nothing with over {} heaps in view: choose fewer with --range",
                                       withCommas(mostSingleDots))});
    return notices;
}

/// They follow the first `index` lines. A fault in one is the command's.
void addCurves(FigureSpec& spec, const PlotOptions& options, std::size_t index)
{
    for (const std::string& curve : options.curves) {
        curveValues(curve, spec.lineParameters, *spec.scope, {});
        spec.lines.push_back({index++, curve});
    }
}

/// The study's own lines, of which a wrong one is left out, and then those of --curve and --expr.
void addLinesOfStudy(FigureSpec& spec, const PlotOptions& options, const Study& study)
{
    const std::vector<std::string>& texts = study.inputs.conjectures.texts;
    const std::size_t count = texts.size() - options.curves.size() - (options.expression ? 1 : 0);
    for (std::size_t index = 0; index < count; ++index) {
        try {
            if (trimmed(texts[index]).empty() || formOfLine(texts[index]).isCondition) continue;
            const LineOutcome outcome = workOutLine(texts[index], spec.lineParameters, *spec.scope, terminalProgress());
            const auto* sequence = std::get_if<CalculatedPointer>(&outcome);
            spec.lines.push_back({index, texts[index], sequence != nullptr ? *sequence : nullptr});
            if (study.view.aloneLine == static_cast<Heap>(index + 1)) spec.alone = spec.lines.back().sequence;
        } catch (const InputError& error) {
            printNotices({{fmt::format("line {} of the study is not drawn: {}", index + 1, error.reason())}});
        }
    }
    addCurves(spec, options, count);
    if (options.expression)
        spec.alone = expressionFrom({*options.expression, spec.lineParameters, options.from.value_or(0), options.count},
                                    *spec.scope);
}

FigureSpec specOfRule(const PlotOptions& options, const Study& study)
{
    FigureSpec spec{.results = resultsFrom(options, study), .view = study.view};
    const Results& results = *spec.results;
    spec.scope = std::make_shared<const Scope>(spec.results, surroundingsFrom(options, study, options.against));
    spec.lineParameters = parametersOfLines(study.inputs);
    addLinesOfStudy(spec, options, study);
    spec.scale = scaleToMark(results, study.view, terminalProgress());
    spec.pinned = spec.scope->comparePinned(terminalProgress());
    if (study.view.marksChanges && !editsInForce(results.input()).empty()) {
        try {
            spec.changes = marksOfDifferences(results.g(), uneditedValuesOf(results, terminalProgress()));
        } catch (const InputError& error) {
            printMessage(fmt::format("no changes are marked, as the unedited rule fails: {}", error.what()));
        }
    }
    return spec;
}

FigureSpec specOfSweep(const PlotOptions& options, const Study& study, const Sweep& sweep)
{
    requireFewRules(sweep, limits::sweepPlots);
    FigureSpec spec{.view = study.view, .grid = std::vector<SweptPlot>(sweep.size())};
    const auto keepPlot = [&](SweptRule& rule) {
        SweptPlot& plot =
            spec.grid[rule.index()] = {QString::fromStdString(sweep.labelAt(rule.index())), rule.results()};
        plot.scale = scaleToMark(*plot.results, study.view, rule.progress());
    };
    const SweepLog log = runSweep({study.inputs.rule, sweep, study.inputs.lastHeap}, {keepPlot},
                                  scriptRunnerFrom(options), terminalProgress());
    if (log.firstFailure) throw inRuleFile(*log.firstFailure, options);
    spec.title = QString::fromStdString(sweep.describe(study.inputs.rule));
    return spec;
}

void addCurveOptions(const PlotOptions& options, Conjectures& conjectures)
{
    for (const std::string& curve : options.curves) {
        if (formOfLine(curve).isCondition)
            throw InputError(quote(curve) + " is a condition, not a curve; grundyscope test tests it");
        conjectures.texts.push_back(curve);
    }
    if (options.expression) conjectures.texts.push_back(*options.expression);
    if (conjectures.texts.size() > Conjectures::mostTexts)
        throw InputError(fmt::format("a figure can have at most {} curves", Conjectures::mostTexts));
}

FigureSpec specOfDerived(const PlotOptions& options, const Study& study, SeriesChoice choice)
{
    const ResultsPointer results = resultsFrom(options, study);
    FigureSpec spec = specOfSeries(*results, choice, study.view, terminalProgress());
    if (options.valueRange) spec.view.valueRange = study.view.valueRange;
    spec.scope = std::make_shared<const Scope>(results, surroundingsFrom(options, study, options.against));
    spec.lineParameters = parametersOfLines(study.inputs);
    addCurves(spec, options, 0);
    return spec;
}

/// Refuses `own`, and the options that only a plot of g(n) can follow. `reason` has {} for the option.
void refuseOptionsOfG(const PlotOptions& options, const char* own, fmt::format_string<const char*&> reason)
{
    for (const char* name :
         {own, "--color", "--peel", "--bounds", "--changes", "--lines", "--scale-marks", "--shadows"})
        if (options.isGiven(name)) throw InputError(fmt::format(reason, name));
}

/// Curves, bounds and shadows need the dots of g(n) at their heaps.
void refuseWhatTheFigureHides(const PlotOptions& options, const Study& study, bool isSweep)
{
    const bool liesOverG = options.bounds || !options.curves.empty();
    if (!liesOverG && !options.shadows) return;
    const std::string overG = options.bounds ? "--bounds" : "--curve", any = options.shadows ? "--shadows" : overG;
    if (study.view.peels > 0) throw InputError(any + " is not for a peeled figure: leave it out, or use --peel 0");
    if (!study.figure.showsValues && !options.expression)
        throw InputError(any + " is not for n - g(n) alone: leave it out, or use --series g,diff");
    if (isSweep && liesOverG) throw InputError(overG + " is not for a sweep: leave it out, or plot one rule");
    if (options.shadows && !isSweep && !study.inputs.pinned.empty() && !study.view.stacksPinned)
        throw InputError("--shadows is for a plot of one rule, and the study lays pinned rules over it");
}

void plot(const PlotOptions& options)
{
    const FigureFormat format = figureFormatOf(pathFromBytes(*options.output));
    std::vector<std::string> formulas = options.curves;
    if (options.expression) formulas.push_back(*options.expression);
    auto [study, sweep] = sweptStudyFrom(options, limits::sweepPlots, formulas);
    const std::optional<SeriesChoice> derived = derivedSeriesToPlot(options);
    if (!options.expression && (options.from || options.count))
        throw InputError("--from and --count go with --expr; --range chooses the heaps of a plot");
    if (sweep && (derived || options.expression))
        throw InputError("a sweep plots g(n) or n - g(n), not another series");
    if (options.expression) refuseOptionsOfG(options, "--series", "{} is for a plot of g(n), not of --expr");
    if (derived) refuseOptionsOfG(options, "--range", "{} is for a plot of g(n) or n - g(n), not of another series");
    if (study.inputs.rule.hasTwoHeaps() && !options.expression && (!options.studyFile || study.view.tab == Tab::Map))
        throw InputError(
            "two heaps have a board, which map draws; to plot a line of it, name one, as in --expr 'g(n, 2)'");
    study.figure.format = format;
    if (sweep && study.figure.showsValues) study.figure.showsDifference = false;
    applyView(options, study.view, study.inputs.lastHeap);
    if (options.series && !derived) {
        applySeries(*options.series, study.figure);
        study.view.keepsDiagonal = study.figure.showsDifference;
    }
    applyPageOptions(options.page, study.figure);

    addCurveOptions(options, study.inputs.conjectures);
    if (options.expression) {
        if (study.inputs.rule.hasTwoHeaps()) study.view.tab = Tab::Plots;
        study.view.aloneLine = std::ssize(study.inputs.conjectures.texts);
        study.view.peels = 0;
    }
    if (!derived) refuseWhatTheFigureHides(options, study, sweep.has_value());
    refuseLosingStudy(options, *options.output, study);
    const FigureSpec spec = sweep     ? specOfSweep(options, study, *sweep)
                            : derived ? specOfDerived(options, study, *derived)
                                      : specOfRule(options, study);
    printNotices(noticesOfFigure(spec, options, study.inputs.lastHeap));
    writeFigure(*options.output, spec, study);
}

} // namespace

const Command plotCommand{.name = "plot",
                          .summary = "Draw g(n) and n − g(n) to a PNG, PDF or SVG file",
                          .examples = {"plot --preset max-half -n 1e6 -o half.png",
                                       "plot --preset wythoff --size column -o wythoff.pdf",
                                       "plot --preset max-third --peel 2 --series g -o peeled.svg",
                                       "plot --max 'floor(n/k)' --set k=2..7 -o sweep.png"},
                          .declare = declareCommand<PlotOptions, plot>};

} // namespace grundyscope
