#pragma once

#include "core/display/view/view_range.h"
#include "core/io/sequences/term_writer.h"
#include "ui/document/document.h"
#include "ui/figure/paint/figure_view.h"
#include "ui/widgets/controls.h"

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace grundyscope {

/// What the dialog has chosen, for a job to write or draw.
struct ChosenTerms {
    ResultsPointer results;
    CalculatedPointer line; ///< If there is one, it stands in place of the request's series.
    TermRequest request;

    Notices write(std::ostream& out, const Progress& progress) const;
    FigureSpec plot(const View& view, const Progress& progress) const;
};

/// Any series of the rule or sequence of a line, as text and as a plot, to copy, export or compare with a file.
class TermsDialog : public QDialog {
    Q_OBJECT

public:
    /// Requires a document with results. It opens on `line`, if there is one.
    TermsDialog(Document& document, TermSeries series, const CalculatedPointer& line, QWidget* parent);

    ChosenTerms chosen() const;
    QString fileEnding() const;

signals:
    void saveWanted();
    void plotWanted(); ///< To be exported.

private:
    void makeChoosers(TermSeries series, const CalculatedPointer& line);
    QWidget* makeButtons();
    void refresh();
    void refreshPlot();
    void copy();

    Document& document_;
    ResultsPointer results_{document_.results()};
    HeapRange inView_{rangeWithin(document_.view().range, results_->lastHeap(), results_->g()->indices())};
    std::vector<CalculatedPointer> lines_{document_.lines().sequences()};
    QFormLayout* form_ = new QFormLayout(this);
    QComboBox* series_ = named(new QComboBox, "series");
    QComboBox* format_ = named(new QComboBox, "format");
    QComboBox* heaps_ = named(new QComboBox, "heaps");
    QSpinBox* value_ = named(new QSpinBox, "value");
    QSpinBox* count_ = named(new QSpinBox, "count");
    QSpinBox* columns_ = named(new QSpinBox, "columns");
    QLineEdit* offset_ = named(new QLineEdit, "offset");
    QAbstractButton* compare_ = nullptr;
    QPlainTextEdit* preview_ = new QPlainTextEdit;
    FigureView* plot_ = new FigureView(document_.jobs());
    JobRunner job_{document_.jobs(), tr("Writing the preview")};
    JobRunner plotJob_{document_.jobs(), tr("Reading the series")};
    JobRunner copyJob_{document_.jobs(), tr("Copying")};
};

} // namespace grundyscope
