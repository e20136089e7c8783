#include "ui/panels/map/sweep_views.h"

#include "core/analysis/map/map_fill.h"
#include "core/base/limits.h"
#include "core/base/whole_number.h"
#include "core/io/reports/verdict_report.h"
#include "ui/figure/paint/map_picture.h"
#include "ui/files/built_in.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layouts.h"

#include <QEvent>
#include <QHeaderView>
#include <QListWidget>
#include <QTableView>

namespace grundyscope {

namespace {

QImage drawBoardThumbnail(const ResultsPointer& pair, const Medium& medium, const Progress& progress)
{
    MapGrid grid(planMap({pair->input(), {}, pair->lastHeap()}));
    fillMapOfPair(grid, pair, {}, progress);
    return drawMapThumbnail(grid, medium, progress);
}

} // namespace

SweepViews::SweepViews(Document& document) : document_(document)
{
    makeViews();
    connect(&document, &Document::inputsChanged, this, &SweepViews::follow);
    connect(&document, &Document::viewChanged, this, &SweepViews::follow);
    connect(&document.lines(), &Lines::scopeChanged, this, &SweepViews::follow);
    connect(&job_, &JobRunner::cancelled, this, [this] { refuse(tr("Cancelled. Enter in a field starts again.")); });
    connect(&job_, &JobRunner::failed, this, [this](const InputError& error) { refuse(error.what()); });
}

void SweepViews::makeViews()
{
    table_ = makeStripedTable("sweepTable", tr("Findings for each value"), model_, 8);
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    table_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table_->horizontalHeader()->setResizeContentsPrecision(40);
    table_->horizontalHeader()->setSortIndicator(0, Qt::AscendingOrder);
    table_->setSortingEnabled(true);
    connect(model_, &QAbstractItemModel::modelReset, this, &SweepViews::markOpenRule);
    for (const auto chosen : {&QAbstractItemView::clicked, &QAbstractItemView::activated})
        connect(table_, chosen, this, [this](const QModelIndex& index) { openRule(model_->ruleAt(index.row())); });

    plots_ = named(new QListWidget, "sweepPlots", tr("A plot for each value"));
    plots_->setViewMode(QListView::IconMode);
    plots_->setMovement(QListView::Static);
    plots_->setResizeMode(QListView::Adjust);
    plots_->setIconSize({190, 120});
    plots_->setSpacing(6);
    for (const auto chosen : {&QAbstractItemView::clicked, &QAbstractItemView::activated})
        connect(plots_, chosen, this, [this](const QModelIndex& index) { openRule(index.row()); });

    notes_ = named(new NoteLabel, "sweepNotes");
    notes_->setContentsMargins(10, 6, 10, 6);
    notes_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QWidget* tablePage = makeHolder(makeColumn({{table_, 1}, notes_}, 0));
    tablePage->setFocusProxy(table_);
    addWidget(tablePage);
    addWidget(plots_);
}

void SweepViews::showEvent(QShowEvent*)
{
    request_.reset();
    follow();
}

void SweepViews::changeEvent(QEvent* event)
{
    QStackedWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) follow();
}

void SweepViews::resume()
{
    if (!job_.isBusy() && model_->rowCount() == 0) request_.reset();
    follow();
}

void SweepViews::follow()
{
    if (!isVisible()) return;
    const View& view = document_.view();
    setCurrentWidget(view.map.form == MapForm::Plots ? plots_ : table_->parentWidget());
    setFocusProxy(currentWidget());
    try {
        SweptRules rules = sweptRulesOf(document_.study());
        const Medium medium{plots_->iconSize(), devicePixelRatioF(), &Colors::of(palette())};
        const Request request{std::move(rules), plainView(view, view.coloring), medium, conjectures()};
        if (request.rules.sweep.axes.empty()) throw InputError("a table or small plots need a letter to sweep");
        requireFewRules(request.rules.sweep, limits::sweepRows);
        if (std::exchange(request_, request) == request) return markOpenRule();

        emit noted(tr("Working on %1…").arg(QString::fromStdString(counted(std::ssize(request.rules.sweep), "rule"))),
                   NoteLabel::Tone::Faint);
        model_->setTable({});
        notes_->setNote({});
        plots_->clear();
        job_.start([request, runScript = document_.scriptRunner()](
                       const Progress& progress) { return perform(request, runScript, progress); },
                   [this](Outcome outcome) { present(std::move(outcome)); });
    } catch (const InputError& error) {
        request_.reset();
        refuse(error.what());
    }
}

std::vector<SweptConjecture> SweepViews::conjectures() const
{
    const Inputs& inputs = document_.inputs();
    const std::vector<std::size_t> lines = conditionsAmongLines(inputs);
    std::vector<SweptConjecture> all;
    all.reserve(lines.size());
    for (const std::size_t line : lines) {
        all.push_back(sweptConjectureOf(inputs.conjectures.texts[line], inputs));
        all.back().file = fileOfLines(document_);
    }
    return all;
}

/// On all cores. A value that gives no terms gets a row that says why.
SweepViews::Outcome SweepViews::perform(const Request& request, const ScriptRunner& runScript, const Progress& progress)
{
    const Sweep& sweep = request.rules.sweep;
    Outcome outcome{emptyFindingsTable(sweep, false), std::vector<QImage>(std::min(sweep.size(), limits::sweepPlots))};
    FindingsTable& findings = outcome.table;
    findings.rows.resize(sweep.size());
    const std::vector<SweptConjecture>& tested = request.conjectures;
    std::vector<std::vector<RuleVerdict>> verdicts(tested.size(), std::vector<RuleVerdict>(sweep.size()));
    const auto describeRule = [&](SweptRule& rule) {
        const Results& results = *rule.results();
        FindingsTable::Row& row = findings.rows[rule.index()] = sweep.valuesAt(rule.index());
        if (!results.board())
            row = briefFindingsRow(row,
                                   {findStructure(results, builtInKnownRules(), rule.progress(), ScaleSearch::Skip)});
        row.resize(findings.columns.size()); // The findings of one heap say nothing of a board.
        if (rule.index() < outcome.plots.size())
            outcome.plots[rule.index()] = results.board()
                                              ? drawBoardThumbnail(rule.results(), request.medium, rule.progress())
                                              : drawThumbnail(results, request.view, request.medium, rule.progress());
        for (std::size_t line = 0; RuleVerdict& verdict : testAllOnRule(tested, rule, runScript))
            verdicts[line++][rule.index()] = std::move(verdict);
    };
    const auto describeFailure = [&](std::size_t index, const InputError& error) {
        findings.rows[index] = problemRow(findings, sweep.valuesAt(index), error.what());
        for (std::vector<RuleVerdict>& ofLine : verdicts) ofLine[index] = RuleVerdict::ofError(error);
    };
    runSweep(request.rules, {describeRule, describeFailure}, runScript, progress);
    for (std::size_t line = 0; line < tested.size(); ++line)
        insertVerdicts(findings, findings.letters + line, tested[line].text, request.rules, verdicts[line]);
    return outcome;
}

void SweepViews::present(Outcome outcome)
{
    const Sweep& sweep = request_->rules.sweep;
    plots_->clear();
    for (std::size_t index = 0; index < outcome.plots.size(); ++index) {
        QPixmap plot = QPixmap::fromImage(outcome.plots[index]);
        if (plot.isNull()) (plot = QPixmap(plots_->iconSize())).fill(Qt::transparent);
        QIcon icon(plot);
        icon.addPixmap(plot, QIcon::Selected); // A tint would falsify its colours.
        const QString label = QString::fromStdString(sweep.labelAt(index));
        plots_->addItem(
            new QListWidgetItem(icon, outcome.plots[index].isNull() ? tr("%1: no terms").arg(label) : label));
    }
    QStringList notes;
    for (const std::string& note : notesUnder(outcome.table)) notes << QString::fromStdString(note);
    notes_->setNote(notes.join('\n'), NoteLabel::Tone::Notice);
    model_->setTable(std::move(outcome.table));
    fitColumns();
    QString note = tr("Click a row or a plot to open that rule, or a heading to sort.");
    if (sweep.size() > outcome.plots.size()) note += tr(" The first %1 rules are plotted.").arg(outcome.plots.size());
    emit noted(note, NoteLabel::Tone::Faint);
}

void SweepViews::fitColumns()
{
    constexpr int widest = 220;
    const std::vector<FindingsTable::Row> rows = table().rows;
    for (int column = 0; column < model_->columnCount(); ++column) {
        const bool isEmpty = std::ranges::all_of(rows, [column](const auto& row) { return row[column].empty(); });
        table_->setColumnHidden(column, isEmpty);
        if (isEmpty) continue;
        table_->resizeColumnToContents(column);
        table_->setColumnWidth(column, std::min(table_->columnWidth(column) + 10, widest));
    }
}

void SweepViews::refuse(const QString& reason)
{
    job_.abandon();
    model_->setTable({});
    notes_->setNote({});
    plots_->clear();
    emit noted(reason, NoteLabel::Tone::Warning);
}

void SweepViews::openRule(std::size_t rule)
{
    if (!request_) return;
    const Sweep sweep = request_->rules.sweep;
    openSweptRule(document_, sweep, rule, tr("set %1").arg(QString::fromStdString(sweep.labelAt(rule))));
}

void SweepViews::markOpenRule()
{
    table_->clearSelection();
    plots_->clearSelection();
    const std::optional<std::size_t> open =
        request_ ? request_->rules.sweep.indexOf(document_.inputs().rule) : std::nullopt;
    if (!open) return;
    for (int row = 0; row < model_->rowCount(); ++row)
        if (model_->ruleAt(row) == *open)
            table_->selectionModel()->select(model_->index(row, 0),
                                             QItemSelectionModel::Select | QItemSelectionModel::Rows);
    if (std::cmp_less(*open, plots_->count())) plots_->setCurrentRow(static_cast<int>(*open));
}

} // namespace grundyscope
