#include "ui/figure/export/figure_export.h"

#include "core/base/input_error.h"
#include "ui/figure/paint/axes.h"
#include "ui/figure/paint/math_text.h"
#include "ui/files/study_file.h"

#include <QPainter>

namespace grundyscope {
namespace {

Paint paintOf(const ExportDraft& draft)
{
    return [&draft](QPainter& painter) {
        painter.scale(draft.pixelRatio, draft.pixelRatio);
        if (draft.map) return draft.map->paint(painter);
        if (draft.fold) return draft.fold->paint(painter, Colors::light());
        Axes::paintRecording(painter, draft.axes);
        paintFigure(painter, draft.figure, false);
    };
}

void applySettings(FigureSpec& spec, const ExportSettings& settings)
{
    spec.quantities.clear();
    if (settings.showsValues) spec.quantities.push_back(Quantity::Value);
    if (settings.showsDifference) spec.quantities.push_back(Quantity::Difference);
    if (spec.quantities.empty() && !spec.map)
        throw InputError("the figure shows no series: choose g(n), n − g(n) or both");
    if (spec.arcs || spec.derived) spec.quantities = {Quantity::Value};

    if (!settings.title.empty()) spec.title = QString::fromStdString(settings.title);
    if (spec.title.isEmpty())
        spec.title = QString::fromStdString(spec.map ? spec.map->plan().title() : describe(spec.results->input()));
    spec.showsLegend = settings.showsLegend;
    spec.caption.clear();
    spec.zoom.reset();
    spec.litValue.reset();
    spec.peelLeft = 0;
    spec.heldExtents = {};
}

/// It opens on the tab that has the figure.
Study studyShowing(const FigureSpec& spec, Study study)
{
    study.view.tab = Tab::Plots;
    return spec.map ? studyWithMap(std::move(study), spec.map->plan()) : study;
}

} // namespace

void ExportDraft::recordAxes()
{
    if (!fold && !map) axes = Axes::record(figure.layout, *figure.colors);
}

QByteArray ExportDraft::encode() const
{
    return paintToBytes(canvas, paintOf(*this));
}

QImage ExportDraft::image() const
{
    return paintToImage(canvas, paintOf(*this));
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

ExportDraft draftExport(FigureSpec spec, const Study& study, const Progress& progress)
{
    const ExportSettings& settings = study.figure;
    applySettings(spec, settings);
    const QSize pixels = pixelsOf(settings);
    ExportDraft draft{.canvas = {settings.format, pixels, settings.dpi, settings.transparent, spec.title},
                      .fontPoints = settings.fontPoints};
    if (settings.format == FigureFormat::Png) draft.canvas.texts = studyImageTexts(studyShowing(spec, study));
    spec.title = !settings.showsTitle     ? QString()
                 : settings.title.empty() ? asMathematics(spec.title)
                                          : asPlainText(spec.title);

    const auto units = [&] {
        draft.pixelRatio = draft.fontPoints * settings.dpi / 72 / figureTextUnits;
        const QSizeF size = QSizeF(draft.canvas.pixels) / draft.pixelRatio;
        return QSize(static_cast<int>(size.width()), static_cast<int>(size.height()));
    };
    if (spec.map) {
        while (units().expandedTo(MapPicture::leastSize) != units()) draft.fontPoints *= 0.9;
        const MapSettings& view = spec.view.map;
        const QSize size = units();
        draft.map.emplace(MapSpec{spec.map,
                                  MapWindow::showing(view.zoom, spec.map->allCells()),
                                  view.logarithmic,
                                  spec.title,
                                  {},
                                  spec.showsLegend},
                          size, Medium{draft.pixelRatio, settings.format != FigureFormat::Png}, Colors::light(),
                          progress);
        return draft;
    }
    if (spec.fold) {
        while (units().expandedTo(FoldPicture::leastSize) != units()) draft.fontPoints *= 0.9;
        draft.fold.emplace(spec, units());
        return draft;
    }

    Scene scene = composeScene(spec, Colors::light(), progress.part(0, 0.4));
    while (!isLegible(layOutFigure(scene, units()))) draft.fontPoints *= 0.9;

    const QSize size = units();
    const Medium medium{draft.pixelRatio, settings.format != FigureFormat::Png};
    draft.figure = drawFigure(std::move(scene), size, medium, Colors::light(), progress.part(0.4, 1));
    return draft;
}

} // namespace grundyscope
