#include "ui/figure/scene/series_figure.h"

namespace grundyscope {

FigureSpec specOfSeries(const Results& results, SeriesChoice choice, const View& view, const Progress& progress)
{
    const SeriesPointer series = seriesOf(results, choice, progress);
    if (series->size() == 0)
        throw InputError("there is nothing to plot: the heaps up to N give no " + nameOfTerm(choice));
    FigureSpec spec{.results = std::make_shared<const Results>(results.input(), results.game(), series),
                    .view = {.coloring = Coloring::None, .logHeaps = view.logHeaps, .logValues = view.logValues},
                    .quantities = {Quantity::Value}};
    spec.derived = choice;
    return spec;
}

} // namespace grundyscope
