#include "app/cli/render.h"

#include "app/cli/terminal.h"
#include "ui/figure/export/figure_export.h"

#include <QApplication>
#include <QTemporaryDir>

#include <fmt/format.h>

namespace grundyscope {

// QCustomPlot is a widget, so even a figure for a file needs a QApplication.
QByteArray renderWithoutDisplay(const FigureSpec& spec, const Study& study)
{
    const QTemporaryDir runtime; // Qt complains on standard error if it has none.
    qputenv("XDG_RUNTIME_DIR", runtime.path().toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    QApplication::setDesktopSettingsAware(false);
    int count = 1;
    std::string name = "grundyscope";
    char* words = name.data();
    const QApplication application(count, &words);

    ExportDraft draft = draftExport(spec, study, terminalProgress());
    if (draft.fontPoints < study.figure.fontPoints)
        printMessage(fmt::format("the text is set at {:.2g} points, to fit the figure", draft.fontPoints));
    draft.recordAxes();
    return draft.encode();
}

} // namespace grundyscope
