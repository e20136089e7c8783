#pragma once

#include "core/io/sequences/term_writer.h"
#include "ui/document/document.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QPlainTextEdit;
class QSpinBox;

namespace grundyscope {

class FigureView;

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
    QFormLayout* form_;
    QComboBox* series_;
    QComboBox* format_;
    QComboBox* heaps_;
    QSpinBox* value_;
    QSpinBox* count_;
    QSpinBox* columns_;
    QPlainTextEdit* preview_;
    FigureView* plot_;
    JobRunner job_;
    JobRunner plotJob_;
    JobRunner copyJob_;
};

} // namespace grundyscope
