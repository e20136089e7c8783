#include "ui/panels/lines/line_row.h"

#include "core/base/text.h"
#include "core/base/whole_number.h"
#include "core/formula/syntax/typesetting.h"
#include "ui/figure/scene/scene.h"
#include "ui/theme/icons.h"
#include "ui/theme/text_size.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/name_completion.h"
#include "ui/widgets/spelling_buttons.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPainter>
#include <QToolButton>

#include <fmt/ranges.h>

namespace grundyscope {
namespace {

constexpr int swatchWidth = 14;

/// "From n = 1: 14, 36, 1, … (41 terms)".
QString openingOf(const Calculated& sequence)
{
    constexpr std::size_t mostShown = 60;
    const std::span terms = sequence.terms();
    const std::span shown = terms.first(std::min(terms.size(), mostShown));
    return QString::fromStdString(fmt::format("From n = {}: {}{} ({})", withCommas(sequence.indices().first),
                                              fmt::join(shown, ", "), shown.size() < terms.size() ? ", …" : "",
                                              counted(std::ssize(terms), "term")));
}

} // namespace

LineRow::LineRow(Document& document, std::size_t index)
    : document_(document),
      index_(index),
      field_(new TypedField(document, QString("conjecture%1").arg(index + 1), tr("Line %1").arg(index + 1))),
      reading_(new ReadingLabel(
          field_->objectName() + "Reading",
          [](const std::string& text) { return formulas::typeset(text, formulas::Grammar::Statement); })),
      verdict_(named(new NoteLabel, field_->objectName() + "Verdict")),
      proof_(new ProofView(field_->objectName() + "Proof"))
{
    field_->setToolTip(
        tr("<p><b>A condition</b> is tested up to N, and then proved or refuted if that can be done. It may end in "
           "<tt>for n >= 3</tt>, or in "
           "<tt>for m = 0..n</tt>.</p><p><b>A formula</b> with <tt>g(n)</tt> in it is a sequence. One without, such as "
           "<tt>sqrt(n)</tt>, is a curve.</p><p>Ctrl+Space lists the names.</p>"));
    constexpr int keyPause = 25;
    field_->setPause(keyPause);
    field_->follow(text());
    completeNames(*field_, formulas::nameGuideOfLines(), tr("Any other letter gets a slider."));
    setFocusProxy(field_);
    layOut();
    connectLinks();

    connect(field_, &QLineEdit::textEdited, &typing_, qOverload<>(&QTimer::start));
    connect(field_, &TypedField::drafted, this, &LineRow::write);
    connect(field_, &TypedField::settled, this, [this](const std::string& typed) {
        document_.edit(tr("change a line"), [&](Inputs& inputs) { write(inputs, typed); }, field_->objectName());
    });
    connect(field_, &QLineEdit::editingFinished, this, [this] {
        rest();
        document_.endGesture();
    });
    connect(field_, &QLineEdit::returnPressed, this, [this] {
        document_.typing().flush();
        showsNextFailure_ = true;
        present();
    });
    connect(&document.typing(), &Typing::flushWanted, this, &LineRow::rest);
    connect(&document, &Document::inputsChanged, this, [this](const Inputs& before) {
        const std::vector<std::string>& earlier = before.conjectures.texts;
        if (text() != (index_ < earlier.size() ? earlier[index_] : "")) field_->follow(text());
        if (before.rule.hasTwoHeaps() != document_.inputs().rule.hasTwoHeaps()) present();
    });
    connect(&document.lines(), &Lines::changed, this, [this](std::size_t changed) {
        if (changed != index_) return;
        if (show_->isChecked()) document_.setHighlight(std::nullopt);
        present();
    });
    present();
}

void LineRow::layOut()
{
    remove_ = named(new QToolButton, field_->objectName() + "Remove", tr("Remove the line"), tr("Remove this line"));
    remove_->setIcon(themedIcon("trash3"));
    remove_->setAutoRaise(true);
    remove_->setFocusPolicy(Qt::TabFocus);
    verdict_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    reading_->setIndent(6);
    verdict_->setIndent(6);
    QLayout* under = makeColumn({reading_, verdict_, new SpellingButtons(*field_), proof_}, 1);
    setLayout(
        makeColumn({makeRow({{field_, 1}, copyProof_, openProof_, show_, alone_, export_, remove_}, 2), under}, 1));
    followTextSize(*this, [this] { setContentsMargins(scaledWithText(swatchWidth), 0, 0, 0); });
}

void LineRow::connectLinks()
{
    const auto number = static_cast<Heap>(index_ + 1);
    show_->setCheckable(true);
    alone_->setCheckable(true);
    connect(show_, &QAbstractButton::clicked, this,
            [this](bool shows) { shows ? showFailures() : document_.setHighlight(std::nullopt); });
    connect(&document_, &Document::highlightChanged, this, [this] { show_->setChecked(false); });
    connect(alone_, &QAbstractButton::clicked, this, [this, number](bool isAlone) {
        if (document_.highlight()) document_.setHighlight(std::nullopt);
        document_.changeView([&](View& view) {
            view.aloneLine = isAlone ? std::optional(number) : std::nullopt;
            view.peels = 0;
        });
        if (isAlone) emit document_.messages().tabWanted(Tab::Plots);
    });
    connect(&document_, &Document::viewChanged, this,
            [this, number] { alone_->setChecked(document_.view().aloneLine == number); });
    alone_->setChecked(document_.view().aloneLine == number);
    connect(export_, &QAbstractButton::clicked, this, [this] { emit document_.messages().lineExportWanted(index_); });
    openProof_->setCheckable(true);
    connect(openProof_, &QAbstractButton::toggled, this, &LineRow::presentProof);
    connect(copyProof_, &QAbstractButton::clicked, this, &LineRow::copyProof);
    connect(remove_, &QToolButton::clicked, this, &LineRow::remove);
}

std::string LineRow::text() const
{
    const std::vector<std::string>& texts = document_.inputs().conjectures.texts;
    return index_ < texts.size() ? texts[index_] : "";
}

/// An emptied text keeps its place unless it is the last, so that no other moves under the cursor.
void LineRow::write(Inputs& inputs, const std::string& typed) const
{
    std::vector<std::string>& texts = inputs.conjectures.texts;
    texts.resize(std::max(texts.size(), index_ + 1));
    texts[index_] = typed;
    while (!texts.empty() && trimmed(texts.back()).empty()) texts.pop_back();
    if (!typing_.isActive()) matchLettersOfLines(inputs);
}

void LineRow::rest()
{
    typing_.stop();
    if (field_->text().toStdString() != text()) return; // It is about to settle, with its letters.
    document_.edit(tr("change a line"), matchLettersOfLines, field_->objectName());
    present();
}

void LineRow::remove()
{
    document_.typing().flush();
    document_.changeView([this](View& view) {
        if (view.aloneLine == static_cast<Heap>(index_ + 1)) view.aloneLine.reset();
        if (view.aloneLine > static_cast<Heap>(index_)) --*view.aloneLine;
        if (view.map.testedLine == static_cast<int>(index_ + 1)) view.map.testedLine.reset();
        if (view.map.testedLine > static_cast<int>(index_)) --*view.map.testedLine;
    });
    document_.edit(tr("remove a line"), [this](Inputs& inputs) {
        std::vector<std::string>& texts = inputs.conjectures.texts;
        if (index_ < texts.size()) texts.erase(texts.begin() + static_cast<std::ptrdiff_t>(index_));
        matchLettersOfLines(inputs);
    });
}

void LineRow::present()
{
    const Lines::State& state = document_.lines().at(index_);
    const ConjectureVerdict* verdict = state.verdict();
    const bool isBusy = document_.lines().isBusy(index_), isBlank = trimmed(text()).empty();
    field_->setPlaceholderText(index_ > 0 ? tr("Another line")
                               : document_.inputs().rule.hasTwoHeaps()
                                   ? tr("Test a guess, g(x, y) = g(y, x), or calculate, g(n, n)")
                                   : tr("Test a guess, g(2n+1) = g(n), or calculate, g(n+1) − g(n)"));
    const bool isMidWord = state.fault && typing_.isActive();
    remove_->setVisible(index_ < document_.inputs().conjectures.texts.size());
    field_->markFault(state.fault && !isMidWord ? std::optional(state.fault->place()) : std::nullopt);
    if (!isMidWord && !isBusy) reading_->showReadingOf(text());
    presentProof();
    update();

    // The row keeps its height and its links between two keys.
    if (isMidWord || (isBusy && !isBlank))
        return verdict_->setNote(state.outcome && !isMidWord ? verdict_->text() : "…");
    show_->setVisible(verdict != nullptr && (verdict->failures || verdict->failingCell));
    for (QWidget* link : {alone_, export_}) link->setVisible(state.sequence() != nullptr);
    if (state.fault) {
        verdict_->warn(QString::fromStdString(state.fault->reason()));
    } else if (verdict != nullptr) {
        const QString words = QString::fromStdString(describe(*verdict));
        verdict_->setNote(document_.lines().isProving(index_) ? tr("%1 Looking for a proof…").arg(words) : words,
                          verdict->fails() ? NoteLabel::Tone::Warning : NoteLabel::Tone::Faint);
    } else if (const DrawnAsCurve* curve = state.curve()) {
        verdict_->setNote(
            curve->whyNoSequence.empty()
                ? tr("Drawn as a curve over g(n).")
                : tr("Drawn as a curve. It is no sequence: %1.").arg(QString::fromStdString(curve->whyNoSequence)));
    } else {
        verdict_->setNote(state.sequence() ? openingOf(*state.sequence()) : QString());
    }
    if (!std::exchange(showsNextFailure_, false) || state.fault || isBlank) return;
    if (verdict != nullptr && (verdict->failures || verdict->failingCell)) showFailures();
}

/// The link stays checked while there is no proof, so the next one opens by itself.
void LineRow::presentProof()
{
    const ConjectureVerdict* verdict = document_.lines().at(index_).verdict();
    const bool isProved = verdict != nullptr && verdict->proof, isOpen = isProved && openProof_->isChecked();
    openProof_->setVisible(isProved);
    copyProof_->setVisible(isOpen);
    if (isOpen) proof_->present(*verdict->proof);
    if (isOpen == showsProof()) return;
    proof_->setVisible(isOpen);
    emit proofToggled();
}

void LineRow::copyProof()
{
    const ConjectureVerdict* verdict = document_.lines().at(index_).verdict();
    if (verdict == nullptr || !verdict->proof) return;
    QGuiApplication::clipboard()->setText(QString::fromStdString(verdict->proof->latex()));
    emit document_.messages().status(tr("Copied the proof as LaTeX"));
}

void LineRow::showFailures()
{
    const ConjectureVerdict* failed = document_.lines().at(index_).verdict();
    if (failed != nullptr && failed->failingCell) {
        document_.changeView([this](View& view) {
            view.map.testedLine = static_cast<int>(index_ + 1);
            view.map.form = MapForm::Picture;
            view.map.zoom.reset();
        });
        emit document_.messages().tabWanted(Tab::Map);
    }
    if (failed == nullptr || !failed->failures) return show_->setChecked(false);
    const QString name = failed->countsLosingHeaps ? tr("zeros(n) where it fails") : tr("n where it fails");
    document_.changeView([](View& view) { view.aloneLine.reset(); });
    document_.setHighlight(Highlight{name, failed->failures});
    show_->setChecked(true);
    document_.selectHeap(failed->firstMarked);
}

/// A dot in the color that the line has in the plot; or beside a proof, the dot of a proved finding.
void LineRow::paintEvent(QPaintEvent*)
{
    const Lines::State& state = document_.lines().at(index_);
    const bool isProved = state.verdict() != nullptr && state.verdict()->proof;
    if (!state.sequence() && state.curve() == nullptr && !isProved) return;
    const Colors& colors = Colors::of(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(isProved ? colors.generations[2] : colorOfLine(index_, colors));
    const double radius = scaledWithText(4);
    const double height =
        isProved ? verdict_->y() + verdict_->fontMetrics().height() / 2.0 : field_->geometry().center().y() + 1;
    painter.drawEllipse(QPointF(radius + 1, height), radius, radius);
}

} // namespace grundyscope
