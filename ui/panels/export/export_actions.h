#pragma once

#include "ui/document/document.h"
#include "ui/jobs/job_runner.h"
#include "ui/widgets/figure_source.h"

#include <QWidget>

namespace grundyscope {

class TermsDialog;

/// Export a figure, copy it, and export the terms. Files are drawn, encoded and written on a worker.
class ExportActions : public QObject {
    Q_OBJECT

public:
    ExportActions(Document& document, const FigureSource& plots, QWidget& parent);

    const QList<QAction*>& actions() const { return actions_; }

    /// Until the next call, Export and Copy Image act on this tab.
    void actOn(TabExport tab) { tab_ = std::move(tab); }

    void openTermsDialog(TermSeries series);

private:
    const FigureSource& figureSource() const { return tab_.figureSource != nullptr ? *tab_.figureSource : plots_; }

    /// Whether the terms are those of the inputs, and no other export is under way. If not, it says so.
    bool isReady(const FigureSource& source);

    void openFigureDialog();
    void saveFigure(QDialog& dialog);
    void copyFigure();
    void openSequences() { openTermsDialog(TermSeries::G); }
    void saveSeriesPlot(TermsDialog& dialog);
    void writeFigure(const FigureSpec& spec, const Study& study, const QString& path);
    void showFailure(const QString& reason);

    Document& document_;
    const FigureSource& plots_;
    TabExport tab_;
    QWidget& parent_;
    QList<QAction*> actions_;
    JobRunner job_;
};

} // namespace grundyscope
