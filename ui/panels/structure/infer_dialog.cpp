#include "ui/panels/structure/infer_dialog.h"

#include "core/io/sequences/sequence_reader.h"
#include "ui/files/files.h"
#include "ui/panels/structure/finding_card.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/screen_room.h"

#include <QDialogButtonBox>
#include <QFileInfo>

namespace grundyscope {

QString chooseSequenceFile(QWidget* parent, const QString& title)
{
    return askFileToOpen(parent, title, QObject::tr("Sequences (*.txt *.csv)"));
}

InferDialog::InferDialog(Document& document, QWidget* parent) : QDialog(parent), document_(document)
{
    setObjectName("inferDialog");
    setWindowTitle(tr("Rule from a Sequence"));
    resizeWithinScreen(*this, {520, 330});

    terms_->setPlaceholderText("1, 1, 2, 1, 3, 2, 4, 1, 5, 3, 6, 2, 7, 4, 8, 1");
    terms_->setTabChangesFocus(true);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    use_ = buttons->addButton(tr("&Use This Rule"), QDialogButtonBox::AcceptRole);
    named(use_, "useRule", {}, tr("Replace the rule and N, as one step that Undo takes back"));
    use_->setEnabled(false);
    QPushButton* open = buttons->addButton(tr("&Open a b-file…"), QDialogButtonBox::ResetRole);
    named(open, "openSequence", {}, tr("Read the terms from an OEIS b-file or a list in a file"));
    open->setAutoDefault(false);

    QLabel* introduction = makeProseLabel("introduction");
    introduction->setText(tr("Paste a sequence, and get a table of min and max whose values it is. The first term "
                             "stands for heap 0, and all are lowered so that it is 0."));
    setLayout(makeColumn({introduction, {terms_, 1}, verdict_, buttons}, usualSpacing, dialogMargins));
    use_->setDefault(true);

    connect(terms_, &QPlainTextEdit::textChanged, this, &InferDialog::inferFromText);
    connect(buttons, &QDialogButtonBox::accepted, this, &InferDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(open, &QPushButton::clicked, this, [this] {
        if (const QString path = chooseSequenceFile(this, tr("Open a Sequence")); !path.isEmpty()) openFile(path);
    });
    connect(&job_, &JobRunner::cancelled, this, [this] { verdict_->setNote(tr("Cancelled.")); });
    connect(&job_, &JobRunner::failed, this, [this](const InputError& error) { verdict_->warn(error.what()); });
}

void InferDialog::openFile(const QString& path)
{
    terms_->clear();
    terms_->setPlaceholderText(tr("The terms of %1. Paste here to use others.").arg(QFileInfo(path).fileName()));
    infer(
        [path](const Progress& progress) {
            return parseFile(path,
                             [&](std::string_view text) { return inferRule(parseSequence(text, progress), progress); });
        },
        QFileInfo(path).fileName() + ": ");
}

void InferDialog::inferFromText()
{
    const QString text = terms_->toPlainText();
    infer([text](const Progress& progress) { return inferRule(parseSequence(text.toStdString(), progress), progress); },
          {});
    if (!text.trimmed().isEmpty()) return;
    job_.abandon();
    verdict_->setNote({});
}

void InferDialog::infer(std::function<InferredRule(const Progress&)> findRule, const QString& source)
{
    inference_.reset();
    use_->setEnabled(false);
    job_.start(
        [findRule = std::move(findRule)](const Progress& progress) {
            const InferredRule rule = findRule(progress);
            Inference inference{describe(rule), {}, rule.lastHeap()};
            if (rule.maxFormula.empty())
                inference.rule.edits = rule.editsOnPlainNim();
            else
                inference.rule.setFormula(Bound::Max, rule.maxFormula);
            return inference;
        },
        [this, source](Inference inference) {
            const QString words = QString::fromStdString(inference.description);
            verdict_->setNote(source + words.left(1).toUpper() + words.mid(1) + '.');
            inference_ = std::move(inference);
            use_->setEnabled(true);
        });
}

void InferDialog::accept()
{
    if (!inference_) return;
    document_.typing().flush();
    document_.edit(tr("take the rule of a sequence"), [this](Inputs& inputs) {
        inputs.rule = inference_->rule;
        inputs.lastHeap = inference_->lastHeap;
    });
    document_.changeView([this](View& view) {
        view.range.reset();
        // Nearly every value differs from that of plain Nim, so marking those would only hide the dots.
        if (!inference_->rule.edits.empty()) view.marksChanges = false;
    });
    QDialog::accept();
}

} // namespace grundyscope
