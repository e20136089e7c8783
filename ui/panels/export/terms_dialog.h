#pragma once

#include "core/io/sequences/term_writer.h"
#include "ui/document/document.h"
#include "ui/figure/paint/figure_view.h"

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
    ResultsPointer results_;
    HeapRange inView_;
    QFormLayout* form_ = new QFormLayout(this);
    QComboBox* series_ = new QComboBox;
    QComboBox* format_ = new QComboBox;
    QComboBox* heaps_ = new QComboBox;
    QSpinBox* value_ = new QSpinBox;
    QSpinBox* count_ = new QSpinBox;
    QSpinBox* columns_ = new QSpinBox;
    QPlainTextEdit* preview_ = new QPlainTextEdit;
    FigureView* plot_;
    JobRunner job_;
    JobRunner plotJob_;
    JobRunner copyJob_;
};

} // namespace grundyscope
