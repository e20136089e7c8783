#pragma once

#include "ui/document/document.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/note_label.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace grundyscope {

/// Above the board: the heaps as text, the ready positions, normal or misère, the opponent, and who starts.
class SetupBar : public QWidget {
    Q_OBJECT

public:
    explicit SetupBar(Document& document);

signals:
    /// The user has done here, and wants to play.
    void finished();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeReadyPositions();
    void setUpChoices();
    void showPosition();
    void showHeaps();

    /// Returns false if the text is at fault.
    bool commitHeaps();

    Document& document_;
    QLineEdit* heaps_ = named(new QLineEdit, "heaps", tr("Heaps"));
    NoteLabel* fault_ = named(new NoteLabel, "heapsFault");
    QCheckBox* serial_ = named(new QCheckBox(tr("Serial")), "serial", {},
                               tr("Serial Nim: only the first heap that has a move may be played"));
    QComboBox* ending_ = new QComboBox;
    QComboBox* opponent_ = new QComboBox;
    QComboBox* starter_ = new QComboBox;
    QAction* misere_ = nullptr;
    QAction* opponentStarts_ = nullptr;
};

} // namespace grundyscope
