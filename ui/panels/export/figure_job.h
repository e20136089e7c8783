#pragma once

#include "ui/figure/export/figure_export.h"
#include "ui/jobs/job_runner.h"

namespace grundyscope {

/// Takes a figure through the steps of an export: finish(draft, progress) runs on the worker,
/// and deliver(its result) on the GUI thread.
template <class Finish, class Deliver>
void startFigureJob(JobRunner& job, const FigureSpec& spec, const Study& study, const Finish& finish,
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

} // namespace grundyscope
