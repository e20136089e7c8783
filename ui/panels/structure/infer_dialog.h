#pragma once

#include "core/analysis/inverse/inferred_rule.h"
#include "core/games/rule_input.h"
#include "ui/document/document.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/note_label.h"

#include <QDialog>
#include <QPlainTextEdit>

namespace grundyscope {

/// Takes pasted terms or a b-file, says at once whether some rule gives them, and makes that rule the document's.
class InferDialog : public QDialog {
    Q_OBJECT

public:
    InferDialog(Document& document, QWidget* parent);

    void openFile(const QString& path);
    void accept() override;

private:
    struct Inference {
        std::string description;
        RuleInput rule;
        Heap lastHeap = 0;
    };

    void inferFromText();
    void infer(std::function<InferredRule(const Progress&)> findRule, const QString& source);

    Document& document_;
    QPlainTextEdit* terms_ = named(new QPlainTextEdit, "sequenceText", tr("Terms"));
    NoteLabel* verdict_ = named(new NoteLabel, "verdict");
    QPushButton* use_;
    std::optional<Inference> inference_;
    JobRunner job_{document_.jobs(), tr("Finding a rule")};
};

/// Asks for a sequence file; empty if the user cancels.
QString chooseSequenceFile(QWidget* parent, const QString& title);

} // namespace grundyscope
