#include "ui/panels/export/export_actions.h"

#include "ui/files/files.h"
#include "ui/panels/export/figure_dialog.h"
#include "ui/panels/export/terms_dialog.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/file_dialogs.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMessageBox>

namespace grundyscope {

ExportActions::ExportActions(Document& document, const FigureSource& plots, QWidget& parent)
    : QObject(&parent), document_(document), plots_(plots), parent_(parent), job_(document.jobs(), tr("Exporting"))
{
    actions_ = {
        makeAction(this, "export", tr("&Export…"), tr("Save what the tab in view shows: a figure as PNG, PDF or SVG"),
                   Qt::CTRL | Qt::Key_E, [this] { openFigureDialog(); }),
        makeAction(this, "copyImage", tr("Cop&y Image"), tr("Copy the plots, as they would be exported"),
                   Qt::CTRL | Qt::SHIFT | Qt::Key_C, [this] { copyFigure(); }),
        makeAction(this, "exportTerms", tr("Export Ter&ms…"),
                   tr("Plot, copy or save g, the losing heaps or another series, as a b-file, CSV, LaTeX and more"),
                   Qt::CTRL | Qt::SHIFT | Qt::Key_E,
                   [this] { openTermsDialog(TermSeries::G, document_.lines().alone()); })};
    connect(&document.messages(), &Messages::lineExportWanted, this,
            [this](std::size_t index) { openTermsDialog(TermSeries::G, document_.lines().at(index).sequence()); });

    job_.markAsExport();
    connect(&job_, &JobRunner::failed, this, [this](const InputError& error) { showFailure(error.what()); });
    connect(&job_, &JobRunner::cancelled, this, [this] { say(tr("The export was cancelled.")); });
}

bool ExportActions::isReady(const FigureSource& source)
{
    document_.typing().flush();
    if (job_.isBusy())
        say(tr("Another export is still being written."));
    else if (!source.isComplete())
        say(tr("Nothing was exported: the picture does not show this rule yet."));
    return !job_.isBusy() && source.isComplete();
}

bool ExportActions::takeFormat(const QString& path, Study& study)
{
    try {
        if (!path.isEmpty()) study.figure.format = figureFormatOf(path);
        return !path.isEmpty();
    } catch (const InputError& error) {
        showFailure(error.what());
        return false;
    }
}

void ExportActions::openFigureDialog()
{
    if (tab_.instead) return tab_.instead();
    document_.typing().flush();
    auto* dialog = new FigureDialog(document_, sourceInView(), &parent_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &FigureDialog::saveWanted, this, [this, dialog] { saveFigure(*dialog); });
    connect(dialog, &FigureDialog::copyWanted, this, &ExportActions::copyFigure);
    dialog->open();
}

void ExportActions::saveFigure(QDialog& dialog)
{
    if (!isReady(sourceInView())) return;
    const QString ending = endingOf(document_.study().figure.format);
    const QString path = askFileToWrite(&dialog, dialog.windowTitle(),
                                        QString("%1 (*.%2)").arg(ending.toUpper(), ending), "figure." + ending);
    Study study = document_.study();
    if (!takeFormat(path, study)) return;
    dialog.accept();
    document_.setExportSettings(study.figure);
    writeFigure(sourceInView().spec(), study, path);
}

void ExportActions::saveSeriesPlot(TermsDialog& dialog)
{
    const QString path =
        askFileToWrite(&dialog, tr("Export the Plot"), tr("Figures (*.pdf *.png *.svg)"), "series.pdf");
    Study study = document_.study();
    if (!takeFormat(path, study)) return;
    job_.start(
        [terms = dialog.chosen(), view = study.view](const Progress& progress) { return terms.plot(view, progress); },
        [this, study, path](const FigureSpec& spec) { writeFigure(spec, study, path); });
}

void ExportActions::writeFigure(const AnyFigureSpec& spec, const Study& study, const QString& path)
{
    startFigureJob(
        job_, spec, study,
        [path](const ExportDraft& draft, const Progress& progress) {
            const QByteArray bytes = draft.encode();
            progress.check();
            writeFile(path, bytes);
            return tr("Exported %1").arg(path);
        },
        [this](const QString& done) { say(done); });
}

void ExportActions::copyFigure()
{
    if (!isReady(sourceInView())) return;
    Study study = document_.study();
    study.figure.format = FigureFormat::Png;
    startFigureJob(
        job_, sourceInView().spec(), study, [](const ExportDraft& draft, const Progress&) { return draft.image(); },
        [this](const QImage& image) {
            QGuiApplication::clipboard()->setImage(image);
            say(tr("Copied the figure, %1 × %2 pixels.").arg(image.width()).arg(image.height()));
        });
}

void ExportActions::openTermsDialog(TermSeries series, const CalculatedPointer& line)
{
    if (!isReady(plots_)) return;
    auto* dialog = new TermsDialog(document_, series, line, &parent_);
    connect(dialog, &TermsDialog::plotWanted, this, [this, dialog] { saveSeriesPlot(*dialog); });
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &TermsDialog::saveWanted, this, [this, dialog] {
        const QString path = askFileToWrite(dialog, dialog->windowTitle(), {}, "terms." + dialog->fileEnding());
        if (path.isEmpty()) return;
        job_.start(
            [path, terms = dialog->chosen()](const Progress& progress) {
                Notices notices;
                writeFile(path, [&](std::ostream& out) { notices = terms.write(out, progress); });
                return notices;
            },
            [this, path](const Notices& notices) {
                say(tr("Exported %1").arg(path));
                if (!notices.empty()) emit document_.messages().noticed(notices);
            });
        dialog->accept();
    });
    dialog->open();
}

void ExportActions::showFailure(const QString& reason)
{
    auto* box = new QMessageBox(QMessageBox::Warning, tr("Export"), tr("Nothing was exported: %1").arg(reason),
                                QMessageBox::Ok, &parent_);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setModal(true);
    box->show();
}

} // namespace grundyscope
