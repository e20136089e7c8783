#pragma once

#include "ui/document/document.h"
#include "ui/widgets/figure_source.h"

#include <QDialog>

class QLabel;

namespace grundyscope {

class NoteLabel;

/// The export settings beside a preview that is the exported figure itself, scaled to fit.
/// The settings go to the study as they change.
class FigureDialog : public QDialog {
    Q_OBJECT

public:
    FigureDialog(Document& document, const FigureSource& source, QWidget* parent);

signals:
    void saveWanted();
    void copyWanted();

protected:
    void resizeEvent(QResizeEvent*) override { refresh(); }

private:
    void refresh();
    void refuse(const QString& reason);

    Document& document_;
    const FigureSource& source_;
    QLabel* preview_;
    NoteLabel* note_;
    QList<QPushButton*> buttons_;
    JobRunner job_;
};

} // namespace grundyscope
