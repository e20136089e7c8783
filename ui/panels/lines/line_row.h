#pragma once

#include "ui/document/document.h"
#include "ui/panels/lines/proof_view.h"
#include "ui/widgets/delay.h"
#include "ui/widgets/link_button.h"
#include "ui/widgets/note_label.h"
#include "ui/widgets/reading_label.h"
#include "ui/widgets/typed_field.h"

class QToolButton;

namespace grundyscope {

/// The field of one line, and under it how that was read and what came of it.
class LineRow : public QWidget {
    Q_OBJECT

public:
    /// `index` is its place among the study's lines, or one past the last for the field that adds one.
    LineRow(Document& document, std::size_t index);

    bool showsProof() const { return !proof_->isHidden(); }

signals:
    void proofToggled();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void layOut();
    void connectLinks();
    std::string text() const;
    void write(Inputs& inputs, const std::string& typed) const;
    void rest();
    void remove();
    void present();
    void presentProof();
    void copyProof();
    void showFailures();

    Document& document_;
    std::size_t index_;
    TypedField* field_;
    ReadingLabel* reading_;
    NoteLabel* verdict_;
    /// Checked while the document's highlight is this row's.
    QAbstractButton* show_ = new LinkButton("showFailures", tr("Show"), tr("Light up each n at which it fails"));
    QAbstractButton* alone_ =
        new LinkButton("showAlone", tr("Alone"), tr("Put it in place of g: in the plot, in Structure and in Export"));
    QAbstractButton* export_ =
        new LinkButton("exportLine", tr("Export…"), tr("Write its terms as a b-file, a list, CSV or LaTeX"));
    QAbstractButton* openProof_ = new LinkButton("showProof", tr("Proof"), tr("Read why it holds for all n"));
    QAbstractButton* copyProof_ =
        new LinkButton("copyProof", tr("Copy as LaTeX"), tr("Copy the proposition, its lemmas and its proof"));
    ProofView* proof_;
    QToolButton* remove_ = nullptr;
    /// While it runs the text may be half typed, so it gets no sliders, and its faults go unsaid.
    Delay typing_{600, [this] { rest(); }};
    bool showsNextFailure_ = false;
};

} // namespace grundyscope
