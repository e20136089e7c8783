#include "ui/panels/export/terms_dialog.h"

#include "core/sequence/series/derived_series.h"
#include "ui/theme/text_size.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/screen_room.h"

#include <QClipboard>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QPushButton>
#include <QRegularExpressionValidator>

#include <sstream>

namespace grundyscope {
namespace {

constexpr int lineEntries = static_cast<int>(termSeriesNames.size()); ///< The place of the first line in the list.

QString termsAsText(const ChosenTerms& terms, const Progress& progress)
{
    std::ostringstream text;
    terms.write(text, progress);
    return QString::fromStdString(text.str());
}

/// No more than `most` heaps, so that the text is of a size to hold in memory.
ChosenTerms cutTo(Heap most, ChosenTerms terms)
{
    auto& [results, line, request] = terms;
    if (request.count || request.format == TermFormat::Summary) return terms;
    if (request.series != TermSeries::Array)
        request.last = std::min(*request.last, request.from + most - 1);
    else if (request.format != TermFormat::Latex && results->lastHeap() >= most)
        results = std::make_shared<const Results>(results->input(), results->game(),
                                                  repeatingSeries(results->g(), results->g()->indices(), most));
    return terms;
}

} // namespace

Notices ChosenTerms::write(std::ostream& out, const Progress& progress) const
{
    if (!line) return writeTerms(out, *results, request, progress);
    writeTerms(out, *line, request, progress);
    return {};
}

FigureSpec ChosenTerms::plot(const View& view, const Progress& progress) const
{
    if (!line) return specOfSeries(*results, request.choice(), view, progress);
    return {
        .results = results, .view = plainView(view, Coloring::None), .quantities = {Quantity::Value}, .alone = line};
}

TermsDialog::TermsDialog(Document& document, TermSeries series, const CalculatedPointer& line, QWidget* parent)
    : QDialog(parent), document_(document)
{
    setObjectName("termsDialog");
    setWindowTitle(tr("Sequences"));
    resizeWithinScreen(*this, {880, 520});
    makeChoosers(series, line);
    preview_->setReadOnly(true);
    preview_->setTabChangesFocus(true);
    preview_->setFont(codeFont());
    plot_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    plot_->setMinimumSize(200, 120);
    form_->addRow(makeRow({{preview_, 1}, {plot_, 1}}));
    form_->addRow(makeButtons());

    for (const JobRunner* job : {&job_, &copyJob_})
        connect(job, &JobRunner::failed, this,
                [this](const InputError& error) { preview_->setPlainText(error.what()); });
    connect(&plotJob_, &JobRunner::failed, plot_, &FigureView::clear);
    refresh();
    refreshPlot();
}

void TermsDialog::makeChoosers(TermSeries series, const CalculatedPointer& line)
{
    series_->addItems({"g(n)", "n − g(n)", tr("The losing heaps"), tr("Generations"),
                       tr("First occurrences: the heaps that bring a new value"), tr("The heaps with one value"),
                       tr("The array: by antidiagonals, or as a table in CSV and LaTeX")});
    series_->setCurrentIndex(static_cast<int>(series));
    series_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon); // A line may be very long.
    series_->setMinimumContentsLength(50);
    for (const CalculatedPointer& each : lines_) {
        series_->addItem(QString::fromStdString(each->text()).simplified());
        if (each == line) series_->setCurrentIndex(series_->count() - 1);
    }
    format_->addItems({tr("List, as in an OEIS entry"), tr("OEIS b-file"), tr("CSV"), tr("JSON"), tr("LaTeX table"),
                       tr("Summary, as JSON")});
    format_->setCurrentIndex(static_cast<int>(series == TermSeries::Array ? TermFormat::Csv : TermFormat::BFile));
    heaps_->addItem(tr("All: 0 to %1").arg(textOf(results_->lastHeap())));
    heaps_->addItem(tr("All but heap 0: 1 to %1").arg(textOf(results_->lastHeap())));
    if (inView_ != results_->g()->indices())
        heaps_->addItem(tr("In view: %1 to %2").arg(textOf(inView_.first), textOf(inView_.last)));

    value_->setRange(0, limits::lastHeap);
    value_->setValue(document_.selectedHeap() ? static_cast<int>(results_->g()->at(*document_.selectedHeap())) : 1);
    count_->setRange(0, limits::heapsBeyondN);
    count_->setSpecialValueText(tr("all up to N"));
    count_->setToolTip(
        tr("Type a number to get the first so many: beyond N, and of any size, where a theorem gives them"));
    columns_->setRange(0, 100);
    columns_->setValue(10);
    columns_->setSpecialValueText(tr("one, beside its index"));
    offset_->setValidator(new QRegularExpressionValidator(QRegularExpression("(-?[0-9]{1,9})?"), offset_));
    offset_->setPlaceholderText(tr("its own"));
    connect(offset_, &QLineEdit::textChanged, this, &TermsDialog::refresh);
    offset_->setToolTip(tr("The index that the first term is written with: in the OEIS, the offset"));

    form_->addRow(tr("&Series"), series_);
    form_->addRow(tr("&Value"), value_);
    form_->addRow(tr("How &many"), count_);
    form_->addRow(tr("&Heaps"), heaps_);
    form_->addRow(tr("&Format"), format_);
    form_->addRow(tr("First inde&x"), offset_);
    form_->addRow(tr("&In a row"), columns_);
    for (QComboBox* box : {series_, format_, heaps_})
        connect(box, &QComboBox::currentIndexChanged, this, &TermsDialog::refresh);
    for (QSpinBox* box : {value_, count_, columns_}) connect(box, &QSpinBox::valueChanged, this, &TermsDialog::refresh);
    connect(series_, &QComboBox::currentIndexChanged, this, &TermsDialog::refreshPlot);
    connect(value_, &QSpinBox::valueChanged, this, &TermsDialog::refreshPlot);
}

QWidget* TermsDialog::makeButtons()
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    const auto add = [&](const char* name, const QString& text, const std::function<void()>& act) {
        QPushButton* button = named(buttons->addButton(text, QDialogButtonBox::ActionRole), name);
        connect(button, &QPushButton::clicked, this, act);
        return button;
    };
    compare_ = add("compareSeries", tr("Compare &with a File…"), [this] {
        const SeriesChoice choice = chosen().request.choice();
        accept();
        emit document_.messages().comparisonWanted(choice);
    });
    add("exportSeriesPlot", tr("Export the &Plot…"), [this] { emit plotWanted(); });
    add("copySeries", tr("C&opy"), [this] { copy(); });
    buttons->addButton(tr("&Export…"), QDialogButtonBox::AcceptRole)->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &TermsDialog::saveWanted);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    return buttons;
}

ChosenTerms TermsDialog::chosen() const
{
    const int entry = series_->currentIndex();
    const CalculatedPointer line = entry < lineEntries ? nullptr : lines_[entry - lineEntries];
    TermRequest request{.series = line ? TermSeries::G : static_cast<TermSeries>(entry),
                        .format = static_cast<TermFormat>(format_->currentIndex()),
                        .last = results_->lastHeap(),
                        .value = static_cast<Term>(value_->value())};
    if (request.choice().listsHeaps() && count_->value() > 0) request.count = count_->value();
    if (request.format == TermFormat::Latex && columns_->value() > 0) request.columns = columns_->value();
    if (request.format == TermFormat::BFile && !offset_->text().isEmpty()) request.offset = offset_->text().toInt();
    if (request.count || request.series == TermSeries::Array) return {results_, line, request};

    HeapRange heaps = heaps_->currentIndex() == 2 ? inView_ : HeapRange{heaps_->currentIndex(), results_->lastHeap()};
    if (line) heaps = {std::max(heaps.first, line->indices().first), std::min(heaps.last, line->indices().last)};
    request.from = heaps.first;
    request.last = heaps.last;
    return {results_, line, request};
}

QString TermsDialog::fileEnding() const
{
    constexpr std::array endings{"txt", "txt", "csv", "json", "tex", "json"};
    return endings.at(format_->currentIndex());
}

void TermsDialog::refresh()
{
    const ChosenTerms terms = chosen();
    const TermRequest& whole = terms.request;
    compare_->setEnabled(!terms.line);
    form_->setRowVisible(offset_, whole.format == TermFormat::BFile);
    form_->setRowVisible(value_, whole.series == TermSeries::Heaps);
    form_->setRowVisible(count_, whole.choice().listsHeaps());
    form_->setRowVisible(heaps_, !whole.count && whole.series != TermSeries::Array);
    form_->setRowVisible(columns_, whole.format == TermFormat::Latex);

    constexpr Heap previewedTerms = 100;
    const Heap previewedHeaps = nameOfIndex(whole.choice()) == "n" ? previewedTerms : 10'000;
    const ChosenTerms start = cutTo(previewedHeaps, terms);
    const bool isCut = start.results != results_ || start.request.last != whole.last;
    job_.start([start](const Progress& progress) { return termsAsText(start, progress); },
               [this, isCut, previewedHeaps](const QString& text) {
                   constexpr qsizetype longest = 20'000;
                   preview_->setPlainText(
                       text.size() > longest ? text.left(longest) + tr("… (the preview stops here)")
                       : isCut ? text + tr("… (the preview stops after %1 heaps)").arg(textOf(previewedHeaps))
                               : text);
               });
}

void TermsDialog::refreshPlot()
{
    plotJob_.start(
        [terms = chosen(), view = document_.view()](const Progress& progress) { return terms.plot(view, progress); },
        [this](FigureSpec spec) { plot_->setSpec(std::move(spec)); });
}

void TermsDialog::copy()
{
    constexpr Heap mostCopiedTerms = 100'000; // More text stalls the programs that it is pasted into.
    copyJob_.start(
        [copied = chosen()](const Progress& progress) {
            const TermRequest& whole = copied.request;
            const Heap terms = whole.count ? *whole.count
                               : !whole.choice().listsHeaps()
                                   ? *whole.last - whole.from + 1
                                   : seriesOf(*copied.results, whole.choice(), progress)->size();
            const bool isShort = whole.format == TermFormat::Summary ||
                                 (whole.series == TermSeries::Array && whole.format == TermFormat::Latex);
            if (terms > mostCopiedTerms && !isShort)
                throw InputError("Nothing was copied: over 100,000 terms are too many. Export them instead.");
            return termsAsText(copied, progress);
        },
        [this](const QString& text) {
            QGuiApplication::clipboard()->setText(text);
            emit document_.messages().status(tr("Copied the series"));
        });
}

} // namespace grundyscope
