#pragma once

#include "app/cli/rule_options.h"
#include "ui/figure/export/figure_export.h"

// What plot and map share: the page that a figure stands on, and its file.

namespace grundyscope {

struct PageOptions {
    Options& of;

    const OptionText& size =
        of.text("--size", "WxH", "In pixels; or 8.6x6cm, 89x60mm, 6x4in, column, page or slide (default 1800x1200)");
    const OptionNumber& dpi =
        of.number("--dpi", "D", "Pixels an inch (default 200)", ExportSettings::leastDpi, ExportSettings::mostDpi);
    const OptionText& fontSize = of.text("--font-size", "POINTS", "The size of the text (default 10)");
    const OptionText& title = of.text("--title", "TEXT", "The title (default: the rule)");
    const Flag& noTitle = of.flag("--no-title", "Leave the title out", {"--title"});
    const Flag& noLegend = of.flag("--no-legend", "Leave the legend out");
    const Flag& transparent = of.flag("--transparent", "No white background");
};

/// Lays them over the study's own settings. Throws InputError for a figure that cannot be made.
void applyPageOptions(const PageOptions& options, ExportSettings& settings);

/// Throws InputError if `output` is the PNG of --study, and a figure that carries `drawn` would lose part of its study.
void refuseLosingStudy(const RuleOptions& options, const std::string& output, const Study& drawn);

/// Writes the figure as `study.figure` says to export it. It needs no display.
void writeFigure(const std::string& output, const AnyFigureSpec& spec, const Study& study);

} // namespace grundyscope
