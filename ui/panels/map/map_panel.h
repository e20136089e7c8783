#pragma once

#include "ui/panels/map/map_figure_source.h"

#include <QWidget>

namespace grundyscope {

class MapControls;
class NoteLabel;
class SweepViews;

/// The Map tab: many rules at once, as one picture, a table or small plots.
class MapPanel : public QWidget {
    Q_OBJECT

public:
    explicit MapPanel(Document& document);

    /// What Export does here: the picture, or else the table as CSV.
    TabExport tabExport();

    /// Writes the cells or the table, whichever is shown, or says why not.
    void exportCsv(const QString& path);

signals:
    /// tabExport() may have changed.
    void formChanged();

protected:
    void showEvent(QShowEvent*) override { showPage(); }
    void hideEvent(QHideEvent*) override { source_.setActive(false); }

private:
    QWidget* makeInvitation();
    QWidget* makePicturePage();
    bool showsPicture() const { return document_.view().map.form == MapForm::Picture; }
    void showPage();
    void showRemark();
    void askForCsv();

    Document& document_;
    MapFigureSource source_;
    MapControls* controls_;
    NoteLabel* note_;
    SweepViews* sweepViews_;
    QWidget* invitation_;
    QWidget* picturePage_;
    JobRunner csvJob_;
};

} // namespace grundyscope
