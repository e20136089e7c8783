#pragma once

#include "core/display/view/view_range.h"
#include "core/io/sequences/term_writer.h"
#include "ui/document/document.h"
#include "ui/figure/paint/figure_view.h"
#include "ui/widgets/controls.h"

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace grundyscope {

/// Any series of the rule, as text and as a plot, to copy, export or compare with a file.
class TermsDialog : public QDialog {
    Q_OBJECT

public:
    /// Requires a document with results.
    TermsDialog(Document& document, TermSeries series, QWidget* parent);

    const ResultsPointer& results() const { return results_; }
    TermRequest request() const;
    QString fileEnding() const;

signals:
    void saveWanted();
    void plotWanted(); ///< To be exported.

private:
    void makeChoosers(TermSeries series);
    QWidget* makeButtons();
    void refresh();
    void refreshPlot();
    void copy();

    Document& document_;
    ResultsPointer results_{document_.results()};
    HeapRange inView_{rangeWithin(document_.view().range, results_->lastHeap(), results_->g()->indices())};
    QFormLayout* form_ = new QFormLayout(this);
    QComboBox* series_ = named(new QComboBox, "series");
    QComboBox* format_ = named(new QComboBox, "format");
    QComboBox* heaps_ = named(new QComboBox, "heaps");
    QSpinBox* value_ = named(new QSpinBox, "value");
    QSpinBox* count_ = named(new QSpinBox, "count");
    QSpinBox* columns_ = named(new QSpinBox, "columns");
    QPlainTextEdit* preview_ = new QPlainTextEdit;
    FigureView* plot_ = new FigureView(document_.jobs());
    JobRunner job_{document_.jobs(), tr("Writing the preview")};
    JobRunner plotJob_{document_.jobs(), tr("Reading the series")};
    JobRunner copyJob_{document_.jobs(), tr("Copying")};
};

} // namespace grundyscope
