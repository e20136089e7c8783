#include "app/cli/figure_options.h"

#include "app/cli/series_options.h"
#include "core/base/input_error.h"
#include "core/base/limits.h"
#include "core/base/whole_number.h"
#include "core/display/view/value_range.h"
#include "core/display/view/view_range.h"
#include "core/io/studies/study_json_names.h"
#include "ui/figure/export/figure_export.h"
#include "ui/figure/export/ready_sizes.h"

#include <QRegularExpression>

namespace grundyscope {
namespace {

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

void applySize(const std::string& text, ExportSettings& settings)
{
    const QString size = QString::fromStdString(text).toLower().remove(' ');
    const auto* ready = std::ranges::find(readySizes, size, [](const ReadySize& each) { return QString(each.id); });
    if (ready != readySizes.end()) {
        ready->applyTo(settings);
        return;
    }

    const auto parts = QRegularExpression(R"(^([\d.,_e^]+)(px|cm|in|mm)?[x×]([\d.,_e^]+)(px|cm|in|mm)?$)").match(size);
    const QString unit = parts.captured(4);
    if (!parts.hasMatch() || (parts.capturedLength(2) > 0 && parts.captured(2) != unit))
        throw InputError(
            "--size takes WxH in pixels, as in 1200x800, or 8.6x6cm, 89x60mm, 6x4in, column, page or slide, not " +
            quote(text));
    const auto& units = studyNames::lengthUnits;
    settings.unit =
        static_cast<LengthUnit>(std::ranges::find(units, unit.isEmpty() ? "px" : unit.toStdString()) - units.begin());
    const auto lengthOf = [&](const QString& side) -> double {
        if (settings.unit == LengthUnit::Pixel)
            return parseWholeNumber(side.toStdString(), "a side of --size, in pixels,", 1, limits::figurePixels);
        bool isNumber = false;
        const double length = side.toDouble(&isNumber);
        if (!isNumber) throw InputError("--size takes lengths such as 8.6, not " + quote(side.toStdString()));
        return length;
    };
    settings.width = lengthOf(parts.captured(1));
    settings.height = lengthOf(parts.captured(3));
}

void applyResolution(const Arguments& arguments, ExportSettings& settings)
{
    if (const auto text = arguments.value("--dpi")) {
        const int dpi =
            static_cast<int>(parseWholeNumber(*text, "--dpi", ExportSettings::leastDpi, ExportSettings::mostDpi));
        // With no size given, more dpi means a sharper figure, not a smaller one.
        if (!arguments.has("--size") && settings.unit == LengthUnit::Pixel) {
            settings.width = std::round(settings.width * dpi / settings.dpi);
            settings.height = std::round(settings.height * dpi / settings.dpi);
        }
        settings.dpi = dpi;
    }
    if (const auto text = arguments.value("--font-size")) {
        settings.fontPoints = QString::fromStdString(*text).toDouble();
        const bool isFit = settings.fontPoints >= ExportSettings::leastFontPoints &&
                           settings.fontPoints <= ExportSettings::mostFontPoints;
        if (!isFit)
            throw InputError("--font-size takes " + withCommas(ExportSettings::leastFontPoints) + " to " +
                             withCommas(ExportSettings::mostFontPoints) + " points, not " + quote(*text));
    }
}

/// One axis that is named makes the other linear, whatever the preset or study has.
void applyLogAxes(const Arguments& arguments, View& view)
{
    const bool namesAxes = arguments.has("--log-x") || arguments.has("--log-y") || arguments.has("--linear");
    view.logHeaps = arguments.switched("--log-x", arguments.switched("--log", view.logHeaps && !namesAxes));
    view.logValues = arguments.switched("--log-y", arguments.switched("--log", view.logValues && !namesAxes));
}

void applyView(const Arguments& arguments, View& view, Heap lastHeap)
{
    if (const auto color = arguments.value("--color"))
        view.coloring =
            static_cast<Coloring>(std::ranges::find(studyNames::colorings, *color) - studyNames::colorings.begin());
    if (const auto peels = arguments.value("--peel"))
        view.peels = static_cast<int>(parseWholeNumber(*peels, "--peel", 0, limits::peels));
    if (const auto range = arguments.value("--range")) view.range = parseHeapRange(*range, lastHeap);
    applyLogAxes(arguments, view);
    if (const auto range = arguments.value("--value-range")) {
        view.valueRange = parseValueRange(*range);
        view.differenceRange = {};
    }
    view.joinsGenerations = arguments.switched("--lines", !arguments.switched("--no-lines", !view.joinsGenerations));
    view.showsScale = arguments.switched("--scale-marks", view.showsScale);
    view.showsBounds = arguments.switched("--bounds", view.showsBounds);
    view.marksChanges = arguments.switched("--changes", view.marksChanges);
}

} // namespace

std::vector<Option> figureOptions()
{
    std::vector<Option> options{
        {"--series", "g,diff",
         "g(n), n − g(n) or both (default: both, but g alone for a sweep or beside a mere diagonal); or one of zeros, "
         "first, heaps, generation, array"},
        {"--value", "V", "The value for --series heaps"},
        {"--color",
         "COLORING",
         "What the colors show",
         Option::Count::Optional,
         {"generation", "ramp", "zeros", "rare", "none"}},
        {"--lines", "", "Draw a thin line along each generation"},
        flagExcluding("--no-lines", "No such lines, where the preset or study has them", {"--lines"}),
        {"--scale-marks", "", "Frame the copies of the picture, and lay one over the next"},
        {"--peel", "K", "Delete the first occurrence of each value, K times over"},
        {"--curve", "F", "Draw a formula in n as a curve; may be repeated", Option::Count::Many},
        flagExcluding("--log", "Logarithmic axes", {"--log-x", "--log-y"}),
        {"--log-x", "", "A logarithmic n axis alone"},
        {"--log-y", "", "A logarithmic value axis alone"},
        flagExcluding("--linear", "Linear axes, where the preset or study has logarithmic ones",
                      {"--log", "--log-x", "--log-y"}),
        {"--range", "A:B", "Show only the heaps A to B"},
        {"--value-range", "A:B", "Let the value axis go from A to B; either may be left out"},
        {"--bounds", "", "Draw min(n) and max(n) over g(n)"},
        {"--changes", "", "Mark the heaps whose value the edits changed; --changes=false leaves the marks out"}};
    std::ranges::move(pageOptions(), std::back_inserter(options));
    return options;
}

std::optional<SeriesChoice> derivedSeriesToPlot(const Arguments& arguments)
{
    const auto* name = std::ranges::find(termSeriesNames, arguments.value("--series").value_or("g"));
    const bool isDerived = name != termSeriesNames.end() && *name != "g" && *name != "diff";
    if (!isDerived && arguments.has("--value")) throw InputError("--value goes with --series heaps");
    return isDerived ? std::optional(seriesChoiceFrom(arguments)) : std::nullopt;
}

std::vector<Option> pageOptions()
{
    return {{"--size", "WxH", "In pixels; or 8.6x6cm, 89x60mm, 6x4in, column, page or slide (default 1800x1200)"},
            {"--dpi", "D", "Pixels an inch (default 200)"},
            {"--font-size", "POINTS", "The size of the text (default 10)"},
            {"--title", "TEXT", "The title (default: the rule)"},
            flagExcluding("--no-title", "Leave the title out", {"--title"}),
            {"--no-legend", "", "Leave the legend out"},
            {"--transparent", "", "No white background"}};
}

void applyFigureOptions(const Arguments& arguments, Study& study)
{
    applyView(arguments, study.view, study.inputs.lastHeap);

    ExportSettings& settings = study.figure;
    if (const auto series = arguments.value("--series"); series && !derivedSeriesToPlot(arguments)) {
        applySeries(*series, settings);
        study.view.keepsDiagonal = settings.showsDifference;
    }
    applyPageOptions(arguments, settings);
}

void applyPageOptions(const Arguments& arguments, ExportSettings& settings)
{
    if (const auto size = arguments.value("--size")) applySize(*size, settings);
    applyResolution(arguments, settings);
    pixelsOf(settings);

    if (const auto title = arguments.value("--title")) {
        settings.title = *title;
        settings.showsTitle = !title->empty();
    }
    settings.showsTitle = !arguments.switched("--no-title", !settings.showsTitle);
    settings.showsLegend = !arguments.switched("--no-legend", !settings.showsLegend);
    settings.transparent = arguments.switched("--transparent", settings.transparent);
}

} // namespace grundyscope
