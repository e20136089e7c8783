#include "ui/panels/structure/conjecture_box.h"

#include "core/analysis/conjecture/conjecture.h"
#include "core/base/text.h"
#include "core/formula/syntax/typesetting.h"
#include "ui/document/document.h"
#include "ui/jobs/job_runner.h"
#include "ui/panels/rule/parameter_list.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/link_button.h"
#include "ui/widgets/note_label.h"
#include "ui/widgets/reading_label.h"
#include "ui/widgets/spelling_buttons.h"
#include "ui/widgets/typed_field.h"

#include <QGridLayout>
#include <QVBoxLayout>

namespace grundyscope {
namespace {

/// The field of one conjecture, and under it what testing it gave.
class ConjectureRow : public QWidget {
public:
    /// `index` is its place among the study's conjectures, or one past the last for the field that adds one.
    ConjectureRow(Document& document, std::size_t index) : document_(document), index_(index)
    {
        field_->setPlaceholderText(index == 0 ? tr("Test a guess: g(2n+1) = g(n)") : tr("Another guess, or a curve"));
        field_->setToolTip(
            tr("<b>A condition on n is tested on every heap.</b><p>It can use <tt>g(x)</tt>, <tt>generation(x)</tt>, "
               "<tt>zeros(j)</tt> for losing heap j, <tt>min(x)</tt> and <tt>max(x)</tt>, and end in <tt>for n >= "
               "3</tt>.</p>"
               "<p>A plain formula, such as <tt>sqrt(n)</tt>, is drawn as a curve.</p>"));
        field_->follow(text());
        setFocusProxy(field_);
        auto* grid = new QGridLayout(this);
        grid->setContentsMargins({});
        grid->setVerticalSpacing(1);
        grid->addWidget(field_, 0, 0, 1, 2);
        grid->addWidget(reading_, 1, 0, 1, 2);
        grid->addWidget(verdict_, 2, 0);
        grid->addWidget(show_, 2, 1, Qt::AlignTop);
        grid->addWidget(new SpellingButtons(*field_), 3, 0, 1, 2);
        grid->setColumnStretch(0, 1);

        connect(field_, &TypedField::drafted, this, &ConjectureRow::write);
        connect(field_, &TypedField::settled, this, [this](const std::string& typed) {
            wasJustTyped_ = typed != text();
            document_.edit(
                tr("change a conjecture"), [&](Inputs& inputs) { write(inputs, typed); }, field_->objectName());
        });
        connect(field_, &QLineEdit::editingFinished, &document, &Document::endGesture);
        show_->setCheckable(true);
        connect(show_, &QAbstractButton::clicked, this,
                [this](bool shows) { shows ? showFailures() : document_.setHighlight(std::nullopt); });
        connect(&document, &Document::inputsChanged, this, &ConjectureRow::follow);
        connect(&document, &Document::resultsChanged, this, &ConjectureRow::test);
        connect(&document, &Document::highlightChanged, this, [this] { show_->setChecked(false); });
        connect(&job_, &JobRunner::cancelled, this, [this] { verdict_->warn(tr("The test was cancelled.")); });
        connect(&job_, &JobRunner::failed, this, [this](const InputError& error) {
            field_->markFault(error.place());
            verdict_->warn(QString::fromStdString(error.reason()));
        });
        test();
    }

private:
    std::string text() const
    {
        const std::vector<std::string>& texts = document_.inputs().conjectures.texts;
        return index_ < texts.size() ? texts[index_] : "";
    }

    /// An emptied text keeps its place unless it is the last, so that no other moves under the cursor.
    void write(Inputs& inputs, const std::string& typed) const
    {
        std::vector<std::string>& texts = inputs.conjectures.texts;
        texts.resize(std::max(texts.size(), index_ + 1));
        texts[index_] = typed;
        while (!texts.empty() && trimmed(texts.back(), " ").empty()) texts.pop_back();
        matchConjectureLetters(inputs);
    }

    void follow(const Inputs& before)
    {
        const std::vector<std::string>& earlier = before.conjectures.texts;
        const bool isRetyped = text() != (index_ < earlier.size() ? earlier[index_] : "");
        if (isRetyped) field_->follow(text());
        if (isRetyped || before.conjectures.parameters != document_.inputs().conjectures.parameters) test();
    }

    void test()
    {
        job_.abandon();
        failed_.reset();
        show_->hide();
        field_->markFault(std::nullopt);
        reading_->showReadingOf(text());
        if (show_->isChecked()) document_.setHighlight(std::nullopt);
        const bool isBlank = trimmed(text(), " ").empty();
        verdict_->setNote(isBlank || !document_.results() ? QString() : tr("Testing…"));
        if (isBlank || !document_.results()) return;

        job_.start(
            [test = ConjectureTest{text(), parametersOfConjectures(document_.inputs()), 0, FailureSearch::All},
             results = document_.results()](const Progress& progress) -> std::optional<ConjectureVerdict> {
                if (formOfConjecture(test.text).isCondition) return testConjecture(test, results, progress);
                curveValues(test.text, test.parameters, results, {}, progress); // It names what cannot be drawn.
                return std::nullopt;
            },
            [this](const std::optional<ConjectureVerdict>& verdict) {
                if (verdict) present(*verdict);
                if (!verdict) verdict_->setNote(tr("Drawn as a curve over g(n)."));
                wasJustTyped_ = false;
            });
    }

    void present(const ConjectureVerdict& verdict)
    {
        const QString words = tr("It %1.").arg(QString::fromStdString(describe(verdict)));
        if (!verdict.counterexample) return verdict_->setNote(words + tr(" Observed, not proved."));
        verdict_->warn(words);
        failed_ = verdict;
        show_->show();
        if (wasJustTyped_) showFailures();
    }

    void showFailures()
    {
        const QString name = failed_->countsLosingHeaps ? tr("zeros(n) where it fails") : tr("n where it fails");
        document_.setHighlight(Highlight{name, failed_->failures});
        show_->setChecked(true);
        document_.selectHeap(failed_->firstMarked);
    }

    Document& document_;
    std::size_t index_;
    TypedField* field_ = new TypedField(document_, QString("conjecture%1").arg(index_ + 1), tr("Conjecture"));
    ReadingLabel* reading_ = new ReadingLabel(field_->objectName() + "Reading", [](const std::string& text) {
        return formulas::typeset(text, formulas::Grammar::Statement);
    });
    NoteLabel* verdict_ = named(new NoteLabel, field_->objectName() + "Verdict");
    /// Checked while the document's highlight is this row's.
    QAbstractButton* show_ = new LinkButton("showFailures", tr("Show"), tr("Light up each n at which it fails"));
    std::optional<ConjectureVerdict> failed_;
    bool wasJustTyped_ = false; ///< Only then does a counterexample take the selection.
    JobRunner job_{document_.jobs(), tr("Testing the conjecture"), JobRunner::Turn::AfterPlot};
};

} // namespace

ConjectureBox::ConjectureBox(Document& document) : ShortColumn(10), document_(document)
{
    setObjectName("conjectures");
    column().setContentsMargins(10, 3, 10, 6);
    column().setSpacing(5);
    column().addWidget(new ParameterList(document, ParameterOwner::Conjectures, widget()));
    fillBackground(*widget(), QPalette::Base);
    connect(&document.messages(), &Messages::conjecturesOffered, this, &ConjectureBox::take);
    connect(&document, &Document::inputsChanged, this, &ConjectureBox::followRows);
    followRows();
}

void ConjectureBox::followRows()
{
    const std::size_t needed = std::min(document_.inputs().conjectures.texts.size() + 1, Conjectures::mostTexts);
    while (rows_.size() < needed) {
        auto* row = new ConjectureRow(document_, rows_.size());
        column().insertWidget(static_cast<int>(rows_.size()), row);
        rows_.push_back(row);
    }
    for (std::size_t index = 0; index < rows_.size(); ++index) rows_[index]->setVisible(index < needed);
}

void ConjectureBox::take(const std::vector<std::string>& texts)
{
    document_.typing().flush();
    document_.edit(tr("take a finding as a conjecture"), [&](Inputs& inputs) {
        std::vector<std::string>& own = inputs.conjectures.texts;
        for (const std::string& text : texts)
            if (std::ranges::count(own, text) == 0 && own.size() < Conjectures::mostTexts) own.push_back(text);
    });
    const std::vector<std::string>& own = document_.inputs().conjectures.texts;
    if (const auto last = std::ranges::find(own, texts.back()); last != own.end())
        rows_[last - own.begin()]->setFocus();
    else
        emit document_.messages().status(tr("A study holds %1 conjectures at most.").arg(Conjectures::mostTexts));
}

} // namespace grundyscope
