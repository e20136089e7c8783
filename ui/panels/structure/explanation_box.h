#pragma once

#include "ui/panels/structure/finding_card.h"
#include "ui/panels/structure/mex_chips.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/note_label.h"

#include <QWidget>

namespace grundyscope {

class Document;

/// "Why this value?" for the selected heap.
class ExplanationBox : public QWidget {
    Q_OBJECT

public:
    ExplanationBox(Document& document, QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void explain();

    Document& document_;
    QLabel* title_ = makeTitleLabel("explanationTitle");
    MexChips* chips_ = named(new MexChips, "explanationChips");
    QLabel* reason_ = makeProseLabel("explanationReason");
    NoteLabel* outcome_ = named(new NoteLabel, "explanationOutcome");
};

} // namespace grundyscope
