#pragma once

#include "ui/panels/map/map_view.h"
#include "ui/panels/structure/mex_chips.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/note_label.h"

#include <QComboBox>

namespace grundyscope {

/// Beside a board: the position in focus, why the selected one has its value, the lines through it, and play.
class BoardBar : public QWidget {
    Q_OBJECT

public:
    BoardBar(Document& document, const MapFigureSource& source, BoardToken& token, MapView& view);

private:
    QWidget* makeLineLinks();
    void plotLine(const std::string& text);
    void refresh();
    QString wordsOnCell(std::optional<MapCell> cell) const;

    Document& document_;
    const MapFigureSource& source_;
    BoardToken& token_;
    const MapView& view_;
    QLabel* name_ = named(new QLabel, "boardCell");
    NoteLabel* pointed_ = named(new NoteLabel, "boardPointed");
    NoteLabel* reason_ = named(new NoteLabel, "boardReason");
    MexChips* chips_ = new MexChips(tr("at"));
    QWidget* lineLinks_ = makeLineLinks();
    QComboBox* opponent_ = named(new QComboBox, "boardOpponent", tr("Opponent"), tr("Who plays the other side"));
    QPushButton* pass_ =
        makeQuietButton("boardPass", tr("Pass"), tr("Use the one pass of this game"), [this] { token_.pass(); });
    QPushButton* play_ = makeQuietButton("boardPlay", tr("Play"),
                                         tr("Play from the selected position: the players move one token in turn"),
                                         [this] { token_.setPlaying(!token_.isPlaying()); });
};

} // namespace grundyscope
