#pragma once

#include "ui/document/document.h"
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

    /// It opens on `line`, if there is one.
    void openTermsDialog(TermSeries series, const CalculatedPointer& line = {});

private:
    const FigureSource& sourceInView() const { return tab_.source != nullptr ? *tab_.source : plots_; }

    /// Whether the terms are those of the inputs, and no other export is under way. If not, it says so.
    bool isReady(const FigureSource& source);

    /// Gives `study` the format that `path` ends in. False if there is no path or no such format, which it says.
    bool takeFormat(const QString& path, Study& study);

    void openFigureDialog();
    void saveFigure(QDialog& dialog);
    void copyFigure();
    void saveSeriesPlot(TermsDialog& dialog);
    void writeFigure(const AnyFigureSpec& spec, const Study& study, const QString& path);
    void say(const QString& text) { emit document_.messages().status(text); }
    void showFailure(const QString& reason);

    Document& document_;
    const FigureSource& plots_;
    TabExport tab_;
    QWidget& parent_;
    QList<QAction*> actions_;
    JobRunner job_;
};

} // namespace grundyscope
