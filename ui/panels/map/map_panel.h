#pragma once

#include "ui/panels/map/board_token.h"
#include "ui/panels/map/map_controls.h"
#include "ui/panels/map/map_figure_source.h"
#include "ui/panels/map/sweep_views.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/note_label.h"

#include <QWidget>

namespace grundyscope {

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
    QWidgetList pages() const { return {invitation_, picturePage_, sweepViews_}; }
    bool hasMap() const;
    bool showsPicture() const { return document_.view().map.form == MapForm::Picture; }
    void showPage();
    void showRemark();
    void askForCsv();

    Document& document_;
    MapFigureSource source_{document_};
    BoardToken token_{document_, source_};
    MapControls* controls_ = new MapControls(document_);
    NoteLabel* note_ = named(new NoteLabel, "mapNote");
    SweepViews* sweepViews_ = new SweepViews(document_);
    QWidget* invitation_ = makeInvitation();
    QWidget* picturePage_ = makePicturePage();
    JobRunner csvJob_{document_.jobs(), tr("Exporting")};
};

} // namespace grundyscope
