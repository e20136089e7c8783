#include "ui/figure/paint/thumbnail.h"

#include "ui/figure/paint/ink.h"

#include <QPainter>

namespace grundyscope {

QImage drawThumbnail(const Results& results, const View& view, QSize size, double pixelRatio, const Colors& colors,
                     const Progress& progress)
{
    const ResultsPointer borrowed(ResultsPointer(), &results);
    const Scene scene = composeScene(
        {.results = borrowed, .view = view, .quantities = {Quantity::Value}, .showsLegend = false}, colors, progress);
    const Plot& plot = scene.plots[0];
    const PaneLayout pane = layOutPane(scene, plot.panes[0], {{}, size});

    QImage image = inkPlot(plot, scene.range, {&pane, 1}, {pixelRatio}, progress)[0].image;
    QPainter painter(&image);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
    painter.fillRect(image.rect(), colors.ground);
    painter.end();
    image.setDevicePixelRatio(pixelRatio);
    return image;
}

} // namespace grundyscope
