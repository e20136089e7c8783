#pragma once

#include "ui/document/document.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/figure_source.h"
#include "ui/widgets/note_label.h"

#include <QDialog>

namespace grundyscope {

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
    QLabel* preview_ = named(new QLabel, "preview");
    NoteLabel* note_ = named(new NoteLabel, "exportNote");
    QList<QPushButton*> buttons_;
    JobRunner job_{document_.jobs(), tr("Drawing the preview")};
};

} // namespace grundyscope
