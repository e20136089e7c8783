#pragma once

#include "ui/figure/paint/canvas.h"
#include "ui/figure/paint/figure.h"
#include "ui/figure/paint/fold_picture.h"
#include "ui/figure/paint/map_picture.h"
#include "ui/jobs/job_runner.h"

#include <QPicture>

#include <array>
#include <variant>

namespace grundyscope {

/// The three kinds of figure.
using AnyFigureSpec = std::variant<FigureSpec, FoldSpec, MapSpec>;

/// An export takes three steps, so that only the short middle one needs the GUI thread:
/// draftExport(), then recordAxes(), then encode() or image().
struct ExportDraft {
    std::variant<Figure, FoldPicture, MapPicture> picture{};
    Canvas canvas{};
    double pixelRatio = 1;
    double fontPoints = 0;     ///< Less than was asked for if the text had to shrink to fit.
    bool hasVectorDots = true; ///< Or cells.
    QPicture axes{};

    void recordAxes();
    void paint(QPainter& painter) const;
    QByteArray encode() const { return paintToBytes(canvas, std::bind_front(&ExportDraft::paint, this)); }
    QImage image() const { return paintToImage(canvas, std::bind_front(&ExportDraft::paint, this)); }
};

/// `spec` as `study.figure` says to export it, in light colours. A PNG carries `study`.
ExportDraft draftExport(AnyFigureSpec spec, const Study& study, const Progress& progress);

/// Takes a figure through the steps of an export: finish(draft, progress) runs on the worker,
/// and deliver(its result) on the GUI thread.
template <class Finish, class Deliver>
void startFigureJob(JobRunner& job, const AnyFigureSpec& spec, const Study& study, const Finish& finish,
                    const Deliver& deliver)
{
    job.start([spec, study](const Progress& progress) { return draftExport(spec, study, progress); },
              [&job, finish, deliver](ExportDraft draft) {
                  draft.recordAxes();
                  job.start(
                      [draft = std::move(draft), finish](const Progress& progress) { return finish(draft, progress); },
                      deliver);
              });
}

double pixelsIn(LengthUnit unit, int dpi);

/// Throws InputError if the size is empty or past the limit.
QSize pixelsOf(const ExportSettings& settings);

struct ReadySize {
    const char* id;
    const char* title;
    LengthUnit unit;
    double width;
    double height;
    int dpi;
    double fontPoints;

    void applyTo(ExportSettings& settings) const
    {
        settings.unit = unit;
        settings.width = width;
        settings.height = height;
        settings.dpi = dpi;
        settings.fontPoints = fontPoints;
    }
};

inline constexpr std::array readySizes{
    ReadySize{"column", "Journal column", LengthUnit::Centimetre, 8.6, 7.5, 600, 7},
    ReadySize{"page", "Page width", LengthUnit::Centimetre, 17, 12, 300, 9},
    ReadySize{"slide", "Slide", LengthUnit::Pixel, 1920, 1080, 144, 16},
};

} // namespace grundyscope
