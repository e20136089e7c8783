#include "ui/figure/export/figure_export.h"

#include "core/base/input_error.h"
#include "ui/figure/paint/axes.h"
#include "ui/figure/paint/math_text.h"
#include "ui/files/study_file.h"

#include <QPainter>

namespace grundyscope {
namespace {

/// Shrinks the text until the page, in units, is of a size that fits().
template <class Fits> Medium mediumThat(Fits fits, ExportDraft& draft)
{
    for (;; draft.fontPoints *= 0.9) {
        draft.pixelRatio = draft.fontPoints * draft.canvas.dpi / 72 / figureTextUnits;
        const QSizeF exact = QSizeF(draft.canvas.pixels) / draft.pixelRatio;
        const QSize size(static_cast<int>(exact.width()), static_cast<int>(exact.height()));
        if (fits(size)) return {size, draft.pixelRatio, &Colors::light(), draft.canvas.format != FigureFormat::Png};
    }
}

bool hasLeastSize(QSize size)
{
    return size.expandedTo(leastFigureSize) == size;
}

void drawInto(ExportDraft& draft, FigureSpec spec, const ExportSettings& settings, const Progress& progress)
{
    spec.quantities.clear();
    if (settings.showsValues || spec.arcs || spec.derived || spec.alone) spec.quantities.push_back(Quantity::Value);
    if (settings.showsDifference && !spec.arcs && !spec.derived) spec.quantities.push_back(Quantity::Difference);
    spec.caption.clear();
    spec.wordsHeight = 0;
    spec.zoom.reset();
    spec.build.reset();
    spec.litValue.reset();
    spec.peelLeft = 0;
    spec.heldExtents = {};

    Scene scene = composeScene(spec, Colors::light(), progress.part(0, 0.4));
    // On a page as wide as a slide, one plot over the other would make two flat strips.
    const bool isWide = 10 * draft.canvas.pixels.width() >= 17 * draft.canvas.pixels.height();
    scene.isSideBySide = isWide && !scene.isGrid && scene.plots.size() == 1 && scene.plots[0].panes.size() == 2;
    const Medium medium = mediumThat([&](QSize size) { return isLegible(layOutFigure(scene, size)); }, draft);
    Figure figure = drawFigure(std::move(scene), medium, progress.part(0.4, 1));
    draft.hasVectorDots = figure.inks[0].image.isNull();
    draft.picture = std::move(figure);
}

void drawInto(ExportDraft& draft, FoldSpec spec, const ExportSettings&, const Progress&)
{
    spec.selected.reset();
    draft.picture = FoldPicture(spec, mediumThat(hasLeastSize, draft));
}

void drawInto(ExportDraft& draft, MapSpec spec, const ExportSettings&, const Progress& progress)
{
    MapPicture picture(std::move(spec), mediumThat(hasLeastSize, draft), progress);
    draft.hasVectorDots = picture.hasVectorCells();
    draft.picture = std::move(picture);
}

} // namespace

void ExportDraft::recordAxes()
{
    if (const auto* plots = std::get_if<Figure>(&picture)) axes = Axes::record(plots->layout, *plots->colors);
}

void ExportDraft::paint(QPainter& painter) const
{
    painter.scale(pixelRatio, pixelRatio);
    if (const auto* map = std::get_if<MapPicture>(&picture)) return map->paint(painter);
    if (const auto* fold = std::get_if<FoldPicture>(&picture)) return fold->paint(painter);
    Axes::paintRecording(painter, axes);
    paintFigure(painter, std::get<Figure>(picture), false);
}

ExportDraft draftExport(AnyFigureSpec spec, const Study& study, const Progress& progress)
{
    const ExportSettings& settings = study.figure;
    const auto* plots = std::get_if<FigureSpec>(&spec);
    const auto* map = std::get_if<MapSpec>(&spec);
    if (map == nullptr && !settings.showsValues && !settings.showsDifference)
        throw InputError("the figure shows no series: choose g(n), n − g(n) or both");

    QString title = QString::fromStdString(settings.title);
    if (title.isEmpty()) title = std::visit([](const auto& kind) { return kind.title; }, spec);
    if (title.isEmpty() && plots != nullptr) title = QString::fromStdString(describe(plots->results->input()));
    if (title.isEmpty() && map != nullptr) title = QString::fromStdString(map->grid->plan().title());
    ExportDraft draft{.canvas = {settings.format, pixelsOf(settings), settings.dpi, settings.transparent, title},
                      .fontPoints = settings.fontPoints};
    if (settings.format == FigureFormat::Png) {
        Study carried = study; // It opens on the tab that has the figure.
        carried.view.tab = Tab::Plots;
        draft.canvas.texts = studyImageTexts(map != nullptr ? studyWithMap(carried, map->grid->plan()) : carried);
    }

    const auto draw = [&](auto& kind) {
        kind.title = !settings.showsTitle ? "" : settings.title.empty() ? asMathematics(title) : asPlainText(title);
        kind.showsLegend = settings.showsLegend;
        drawInto(draft, std::move(kind), settings, progress);
    };
    std::visit(draw, spec);
    return draft;
}

double pixelsIn(LengthUnit unit, int dpi)
{
    if (unit == LengthUnit::Pixel) return 1;
    return unit == LengthUnit::Inch ? dpi : dpi / (unit == LengthUnit::Centimetre ? 2.54 : 25.4);
}

QSize pixelsOf(const ExportSettings& settings)
{
    const double perUnit = pixelsIn(settings.unit, settings.dpi);
    requireFigureSize(settings.width * perUnit, settings.height * perUnit);
    return QSizeF(settings.width * perUnit, settings.height * perUnit).toSize();
}

} // namespace grundyscope
