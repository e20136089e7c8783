#pragma once

#include "ui/jobs/job_runner.h"
#include "ui/panels/sweep/sweep_job.h"

#include <QDialog>
#include <QTimer>

class QComboBox;
class QLineEdit;
class QListWidget;
class QTableView;

namespace grundyscope {

class Document;
class FindingsModel;
class NoteLabel;

/// The document's rule for each value of one parameter: a table of findings and a grid of small plots.
/// It follows the rule while it is open, and a click on a row or a plot gives the document that value.
class SweepDialog : public QDialog {
    Q_OBJECT

public:
    SweepDialog(Document& document, QWidget* parent);

    /// Writes the table as it is sorted, or says why not.
    void exportCsv(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    QLayout* makeRangeRow();
    QWidget* makeViews();
    QLayout* makeFoot();

    void followRule();
    void suggestRange();
    SweepRequest typedRequest() const;
    void run();
    void present(SweepOutcome outcome);
    void fitColumns();
    void refuse(const QString& reason);
    void openValue(const std::string& value);
    void markOpenValue();

    Document& document_;
    QComboBox* letter_;
    QLineEdit* first_;
    QLineEdit* last_;
    QLineEdit* lastHeap_;
    QTableView* table_;
    QListWidget* plots_;
    NoteLabel* note_;
    QPushButton* export_;
    FindingsModel* model_;

    QTimer typingPause_;
    std::optional<SweepRequest> request_; ///< Of what is shown or on its way.
    JobRunner job_;
};

} // namespace grundyscope
